package picture

import (
	"encoding/binary"
	"hash/crc32"
)

const (
	pngStart   = "\x89PNG\r\n\x1a\n"
	pngFraming = 12 // a chunk's length, name and checksum
)

// stripPNG stops at the end chunk, or at a chunk that is cut short.
func stripPNG(data []byte) []byte {
	stripped := append(make([]byte, 0, len(data)), pngStart...)
	for rest := data[len(pngStart):]; len(rest) >= pngFraming; {
		size, name := pngFraming+int64(binary.BigEndian.Uint32(rest)), string(rest[4:8])
		if name == "IEND" || size > int64(len(rest)) {
			break
		}
		switch name {
		case "IHDR", "PLTE", "IDAT", "tRNS", "pHYs", "CgBI", // pixels; CgBI marks Apple's pixel order
			"iCCP", "sRGB", "gAMA", "cHRM", "cICP", "mDCV", "cLLI", "sBIT", "bKGD", // colors
			"acTL", "fcTL", "fdAT": // animation
			stripped = append(stripped, rest[:size]...)
		case "eXIf":
			if exif := stripExif(rest[8 : size-4]); exif != nil {
				stripped = appendPNGChunk(stripped, name, exif)
			}
		}
		rest = rest[size:]
	}
	return appendPNGChunk(stripped, "IEND", nil)
}

func appendPNGChunk(to []byte, name string, body []byte) []byte {
	checked := append([]byte(name), body...)
	to = append(binary.BigEndian.AppendUint32(to, uint32(len(body))), checked...)
	return binary.BigEndian.AppendUint32(to, crc32.ChecksumIEEE(checked))
}
