// Package picture checks an uploaded image and strips its metadata. It never decodes the pixels, so a huge one costs no memory.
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

// Read accepts a PNG, JPEG, GIF or WebP, recognized by its content, and strips it.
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
	p := Picture{MediaType: "image/" + format, Width: config.Width, Height: config.Height}
	var orientation uint16
	var complete bool
	if p.Data, orientation, complete = strip(data); orientation >= firstSideways {
		p.Width, p.Height = p.Height, p.Width
	}
	// A damaged file can lose its header to the stripping.
	kept, _, err := image.DecodeConfig(bytes.NewReader(p.Data))
	if !complete || err != nil || kept.Width != config.Width || kept.Height != config.Height {
		return Picture{}, problem.New(problem.Invalid, "This image is cut short or damaged. Save it again, and send the new copy.")
	}
	return p, nil
}

// Strip keeps only what draws an image: its pixels, colors, orientation and animation.
// It refuses nothing, so it suits images that are already stored. Stripping twice changes nothing.
func Strip(data []byte) []byte {
	stripped, _, _ := strip(data)
	return stripped
}

// strip reports only a JPEG's orientation, because browsers disagree on whether to turn the other formats.
func strip(data []byte) (stripped []byte, orientation uint16, complete bool) {
	switch {
	case bytes.HasPrefix(data, []byte(jpegStart)):
		return stripJPEG(data)
	case bytes.HasPrefix(data, []byte(pngStart)):
		return stripPNG(data), 0, bytes.Contains(data, []byte("IEND"))
	case bytes.HasPrefix(data, []byte("GIF")) && len(data) >= gifHeaderSize:
		return stripGIF(data), 0, true
	case bytes.HasPrefix(data, []byte("RIFF")) && len(data) >= webpHeaderSize:
		return stripWebP(data), 0, true
	}
	return nil, 0, false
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
