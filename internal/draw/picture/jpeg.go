package picture

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const (
	markerJFIF    = 0xE0 // the first of the sixteen application segments
	markerExif    = 0xE1 // also XMP
	markerProfile = 0xE2
	markerAdobe   = 0xEE
	markerLastApp = 0xEF
	markerComment = 0xFE
	markerScan    = 0xDA

	tagOrientation = 0x0112
	firstSideways  = 5 // orientations 5 to 8 turn the picture by a quarter
)

var (
	exifHeader = []byte("Exif\x00\x00")
	endOfImage = []byte{0xFF, 0xD9}
)

// stripJPEG drops the metadata, and anything after the image, such as a motion photo's video.
// It keeps the orientation, by which browsers turn the picture.
func stripJPEG(data []byte) (stripped []byte, orientation uint16, complete bool) {
	stripped, rest := slices.Clone(data[:2]), data[2:]
	for len(rest) >= 4 {
		if rest[0] != 0xFF || isPadding(rest[1]) {
			rest = rest[1:]
			continue
		}
		marker, size := rest[1], 2+int(binary.BigEndian.Uint16(rest[2:]))
		if marker == markerScan {
			// Compressed data escapes its 0xFF bytes, so the first end marker is the image's.
			pixels, _, complete := bytes.Cut(rest, endOfImage)
			return slices.Concat(stripped, pixels, endOfImage), orientation, complete
		}
		if size < 4 || size > len(rest) {
			break
		}
		tiff, isExif := bytes.CutPrefix(rest[4:size], exifHeader)
		switch {
		case marker == markerExif && isExif && orientation == 0:
			orientation = orientationIn(tiff)
			stripped = append(stripped, exifSegment(orientation)...)
		case !isMetadata(marker):
			stripped = append(stripped, rest[:size]...)
		}
		rest = rest[size:]
	}
	return nil, 0, false
}

// isPadding reports whether a marker has no length field: a fill byte, an escaped 0xFF or a restart marker.
func isPadding(marker byte) bool {
	return marker == 0xFF || marker == 0 || marker >= 0xD0 && marker <= 0xD7
}

// isMetadata reports whether a segment is a comment or application data.
// The JFIF, ICC profile and Adobe segments are not, because decoders need them for the colors.
func isMetadata(marker byte) bool {
	return marker == markerComment || marker > markerJFIF && marker <= markerLastApp && marker != markerProfile && marker != markerAdobe
}

// orientationIn reads the first directory of a TIFF structure. Without a valid orientation there, it is 1: upright.
func orientationIn(tiff []byte) uint16 {
	const entrySize = 12
	if len(tiff) < 8 {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(tiff[4:]))
	if start+2 > int64(len(tiff)) {
		return 1
	}
	entries := tiff[start+2:]
	for n := order.Uint16(tiff[start:]); n > 0 && len(entries) >= entrySize; n, entries = n-1, entries[entrySize:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == tagOrientation && value >= 1 && value <= 8 {
			return value
		}
	}
	return 1
}

func exifSegment(orientation uint16) []byte {
	tiff := []byte{
		'M', 'M', 0, 42, 0, 0, 0, 8, // big-endian, with the directory at 8
		0, 1, // one entry:
		0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, byte(orientation), 0, 0, // orientation, one short
		0, 0, 0, 0, // no further directory
	}
	return slices.Concat([]byte{0xFF, markerExif, 0, byte(2 + len(exifHeader) + len(tiff))}, exifHeader, tiff)
}
