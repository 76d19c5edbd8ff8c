package picture

import (
	"bytes"
	"slices"
)

const (
	gifHeaderSize      = 13
	gifFrameHeaderSize = 10

	gifExtension = 0x21
	gifFrame     = 0x2C
	gifTrailer   = 0x3B
)

// gifExtensions are how the extensions that draw a GIF begin.
var gifExtensions = [][]byte{
	[]byte("\x21\xF9"),                // a frame's delay and transparency
	[]byte("\x21\xFF\x0BNETSCAPE2.0"), // the loop count
	[]byte("\x21\xFF\x0BANIMEXTS1.0"), // the loop count, by another name
	[]byte("\x21\xFF\x0BICCRGBG1012"), // the color profile
}

// stripGIF keeps a frame that is cut short, because browsers draw as much of it as there is.
func stripGIF(data []byte) []byte {
	size := min(gifHeaderSize+paletteSize(data[10]), len(data))
	stripped, rest := append(make([]byte, 0, len(data)), data[:size]...), data[size:]
	for ; len(rest) > 0; rest = rest[size:] {
		var keep bool
		switch {
		case rest[0] == gifFrame && len(rest) >= gifFrameHeaderSize:
			// One byte, the LZW code size, comes between the palette and the pixels.
			size, keep = endOfSubBlocks(rest, gifFrameHeaderSize+paletteSize(rest[9])+1), true
		case rest[0] == gifExtension:
			size = endOfSubBlocks(rest, 2)
			keep = slices.ContainsFunc(gifExtensions, func(start []byte) bool { return bytes.HasPrefix(rest, start) })
		default:
			return append(stripped, gifTrailer)
		}
		if keep {
			stripped = append(stripped, rest[:size]...)
		}
	}
	return stripped
}

// paletteSize returns the length of the color table that a header's flags announce.
func paletteSize(flags byte) int {
	if flags&0x80 == 0 {
		return 0
	}
	return 3 << (flags&7 + 1)
}

// endOfSubBlocks skips length-prefixed blocks from an offset, through the empty block that ends them.
func endOfSubBlocks(data []byte, at int) int {
	for at < len(data) && data[at] != 0 {
		at += 1 + int(data[at])
	}
	return min(at+1, len(data))
}
