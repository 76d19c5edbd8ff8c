package picture

import (
	"encoding/binary"
	"iter"
	"slices"
)

const (
	webpHeaderSize      = 12
	webpFrameHeaderSize = 16

	// Flags of the VP8X chunk, which lists what the file holds.
	webpHasXMP  = 0x04
	webpHasExif = 0x08
)

// stripWebP also drops anything past the length that the header gives.
func stripWebP(data []byte) []byte {
	end := min(max(8+int64(binary.LittleEndian.Uint32(data[4:])), webpHeaderSize), int64(len(data)))
	stripped := append(make([]byte, 0, len(data)), data[:webpHeaderSize]...)
	flagsAt, gone := 0, byte(webpHasXMP|webpHasExif)
	for name, body := range riffChunks(data[webpHeaderSize:end]) {
		switch name {
		case "VP8X":
			if flagsAt == 0 && len(body) > 0 {
				flagsAt = len(stripped) + 8
				stripped = appendRIFFChunk(stripped, name, body)
			}
		case "VP8 ", "VP8L", "ALPH", "ICCP", "ANIM":
			stripped = appendRIFFChunk(stripped, name, body)
		case "ANMF":
			stripped = appendRIFFChunk(stripped, name, stripWebPFrame(body))
		case "EXIF":
			if exif := stripExif(body); exif != nil {
				stripped = appendRIFFChunk(stripped, name, exif)
				gone &^= webpHasExif
			}
		}
	}
	if flagsAt > 0 {
		stripped[flagsAt] &^= gone
	}
	binary.LittleEndian.PutUint32(stripped[4:], uint32(len(stripped)-8))
	return stripped
}

// stripWebPFrame strips one frame of an animation, which holds chunks of its own.
func stripWebPFrame(frame []byte) []byte {
	stripped := slices.Clone(frame[:min(webpFrameHeaderSize, len(frame))])
	for name, body := range riffChunks(frame[len(stripped):]) {
		if name == "VP8 " || name == "VP8L" || name == "ALPH" {
			stripped = appendRIFFChunk(stripped, name, body)
		}
	}
	return stripped
}

// riffChunks yields each chunk's name and body. The last body may be cut short.
func riffChunks(data []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for rest := data; len(rest) >= 8; {
			end := int(min(8+int64(binary.LittleEndian.Uint32(rest[4:])), int64(len(rest))))
			if !yield(string(rest[:4]), rest[8:end]) {
				return
			}
			rest = rest[min(end+end%2, len(rest)):]
		}
	}
}

// appendRIFFChunk pads the body to an even length, as RIFF requires.
func appendRIFFChunk(to []byte, name string, body []byte) []byte {
	to = append(binary.LittleEndian.AppendUint32(append(to, name...), uint32(len(body))), body...)
	return append(to, make([]byte, len(body)%2)...)
}
