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
	maxPixels = 120e6 // more than a phone takes, less than would freeze a browser
)

// Picture is an image fit to store and show.
type Picture struct {
	Data          []byte
	MediaType     string
	Width, Height int // as shown, the right way up
}

// Read accepts a PNG, JPEG, GIF or WebP by its content. A JPEG loses its metadata, such as where it was taken, but for which way is up.
func Read(data []byte) (Picture, error) {
	if len(data) > MaxBytes {
		return Picture{}, problem.New(problem.TooLarge, "An image can be %d MB at most. Send a smaller copy.", MaxBytes>>20)
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width == 0 || config.Height == 0 {
		return Picture{}, refusal(data)
	}
	if float64(config.Width)*float64(config.Height) > maxPixels {
		return Picture{}, problem.New(problem.TooLarge, "This image is %d by %d pixels, and the limit is %.0f megapixels. Send a smaller copy.",
			config.Width, config.Height, maxPixels/1e6)
	}
	p := Picture{Data: data, MediaType: "image/" + format, Width: config.Width, Height: config.Height}
	whole := true
	switch format {
	case "png":
		whole = bytes.Contains(data, []byte("IEND"))
	case "jpeg":
		var orientation uint16
		if p.Data, orientation, whole = stripJPEG(data); orientation >= firstSideways {
			p.Width, p.Height = p.Height, p.Width
		}
	}
	if !whole {
		return Picture{}, problem.New(problem.Invalid, "This image is cut short or damaged. Save it again, and send the new copy.")
	}
	return p, nil
}

func refusal(data []byte) error {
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
