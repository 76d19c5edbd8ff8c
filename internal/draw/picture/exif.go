package picture

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const (
	exifHeader     = "Exif\x00\x00"
	tagOrientation = 0x0112
	upright        = 1
	firstSideways  = 5 // orientations 5 to 8 turn the picture by a quarter
)

// orientationIn reads the first directory of a TIFF structure. Without a valid orientation there, the picture is upright.
func orientationIn(tiff []byte) uint16 {
	const entrySize = 12
	if len(tiff) < 8 {
		return upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(tiff[4:]))
	if start+2 > int64(len(tiff)) {
		return upright
	}
	entries := tiff[start+2:]
	for n := order.Uint16(tiff[start:]); n > 0 && len(entries) >= entrySize; n, entries = n-1, entries[entrySize:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == tagOrientation && value >= 1 && value <= 8 {
			return value
		}
	}
	return upright
}

// orientationOnly returns a TIFF structure that holds nothing but an orientation.
func orientationOnly(orientation uint16) []byte {
	return []byte{
		'M', 'M', 0, 42, 0, 0, 0, 8, // big-endian, with the directory at 8
		0, 1, // one entry:
		0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, byte(orientation), 0, 0, // orientation, one short
		0, 0, 0, 0, // no further directory
	}
}

// stripExif reduces the Exif chunk of a PNG or WebP to its orientation. It returns nil if the picture is upright.
// Some programs start the chunk with JPEG's header. That is kept, because it decides whether some viewers turn the picture.
func stripExif(chunk []byte) []byte {
	tiff := bytes.TrimPrefix(chunk, []byte(exifHeader))
	orientation := orientationIn(tiff)
	if orientation == upright {
		return nil
	}
	return slices.Concat(chunk[:len(chunk)-len(tiff)], orientationOnly(orientation))
}
