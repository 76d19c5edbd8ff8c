// Package picture checks an uploaded image. It never decodes the pixels, so a huge one costs no memory.
package picture

import (
	"bytes"
	"image"
	_ "image/gif" // each registers its format with image.DecodeConfig
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/webp"

	"caseload.example/caseload.git/internal/problem"
)

const (
	// MaxBytes is the size limit of an image.
	MaxBytes  = 15 << 20
	maxPixels = 120e6 // above a phone camera's resolution, but too few to freeze a browser
)

// Picture is an image that is safe to store and show.
type Picture struct {
	Data          []byte
	MediaType     string
	Width, Height int // as shown, the right way up
}

// Read accepts a PNG, JPEG, GIF or WebP, recognized by its content.
// It strips all metadata from a JPEG, such as the location, except the orientation.
func Read(data []byte) (Picture, error) {
	if len(data) > MaxBytes {
		return Picture{}, problem.New(problem.TooLarge, "An image can be %d MB at most. Send a smaller copy.", MaxBytes>>20)
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width == 0 || config.Height == 0 {
		return Picture{}, unreadableError(data)
	}
	if float64(config.Width)*float64(config.Height) > maxPixels {
		return Picture{}, problem.New(problem.TooLarge, "This image is %d by %d pixels, and the limit is %.0f megapixels. Send a smaller copy.",
			config.Width, config.Height, maxPixels/1e6)
	}
	p := Picture{Data: data, MediaType: "image/" + format, Width: config.Width, Height: config.Height}
	complete := true
	switch format {
	case "png":
		complete = bytes.Contains(data, []byte("IEND"))
	case "jpeg":
		var orientation uint16
		if p.Data, orientation, complete = stripJPEG(data); orientation >= firstSideways {
			p.Width, p.Height = p.Height, p.Width
		}
	}
	if !complete {
		return Picture{}, problem.New(problem.Invalid, "This image is cut short or damaged. Save it again, and send the new copy.")
	}
	return p, nil
}

func unreadableError(data []byte) error {
	head := data[:min(len(data), 1024)]
	switch {
	case len(data) == 0:
		return problem.New(problem.Invalid, "This file is empty. Choose a PNG, JPEG, GIF or WebP image.")
	case bytes.Contains(head, []byte("ftyphei")), bytes.Contains(head, []byte("ftypmif1")):
		return problem.New(problem.Invalid, "This is a HEIC photo, which most browsers can't show. Export it as JPEG.")
	case bytes.Contains(head, []byte("<svg")):
		return problem.New(problem.Invalid, "This is an SVG, which can hold scripts. Export it as PNG.")
	}
	return problem.New(problem.Invalid, "This file is not an image that Caseload can read. Use PNG, JPEG, GIF or WebP.")
}
