package picture

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const (
	jpegStart = "\xFF\xD8"
	jpegEnd   = "\xFF\xD9"

	markerFirstCoding = 0xC0 // from here to markerJFIF: frame headers, tables and scans
	markerEnd         = 0xD9
	markerScan        = 0xDA
	markerJFIF        = 0xE0
	markerExif        = 0xE1 // also XMP
	markerProfile     = 0xE2 // also the index of a multi-picture file
	markerAdobe       = 0xEE

	jfifFields  = 12 // the bytes before the thumbnail's width and height
	adobeFields = 12
)

// stripJPEG also drops anything after the image, such as a motion photo's video.
func stripJPEG(data []byte) (stripped []byte, orientation uint16, complete bool) {
	stripped = append(make([]byte, 0, len(data)), jpegStart...)
	rest := data[len(jpegStart):]
	for {
		rest = rest[nextMarker(rest):]
		if len(rest) < 4 || rest[1] == markerEnd {
			break
		}
		marker, size := rest[1], 2+int(binary.BigEndian.Uint16(rest[2:]))
		if size < 4 || size > len(rest) {
			break
		}
		body := rest[4:size]
		switch {
		case marker == markerScan:
			complete = complete || bytes.Contains(rest, []byte(jpegEnd))
			size += nextMarker(rest[size:]) // the compressed pixels follow the scan's header
			stripped = append(stripped, rest[:size]...)
		case marker >= markerFirstCoding && marker < markerJFIF, marker == markerProfile && bytes.HasPrefix(body, []byte("ICC_PROFILE\x00")):
			stripped = append(stripped, rest[:size]...)
		case marker == markerJFIF && bytes.HasPrefix(body, []byte("JFIF\x00")) && len(body) >= jfifFields:
			stripped = appendSegment(stripped, marker, slices.Concat(body[:jfifFields], []byte{0, 0}))
		case marker == markerAdobe && bytes.HasPrefix(body, []byte("Adobe")): // says whether the colors are RGB, YCbCr or CMYK
			stripped = appendSegment(stripped, marker, body[:min(len(body), adobeFields)])
		case marker == markerExif && bytes.HasPrefix(body, []byte(exifHeader)) && orientation == 0:
			orientation = orientationIn(body[len(exifHeader):])
			stripped = appendSegment(stripped, marker, append([]byte(exifHeader), orientationOnly(orientation)...))
		}
		rest = rest[size:]
	}
	return append(stripped, jpegEnd...), orientation, complete
}

// nextMarker returns the offset of the next segment or of the image's end, or else len(data).
// It passes over fill bytes, escaped 0xFF bytes and restart markers, which compressed pixels can contain.
func nextMarker(data []byte) int {
	for i := 0; i+1 < len(data); i++ {
		if next := data[i+1]; data[i] == 0xFF && next != 0xFF && next != 0 && (next < 0xD0 || next > 0xD7) {
			return i
		}
	}
	return len(data)
}

func appendSegment(to []byte, marker byte, body []byte) []byte {
	return append(binary.BigEndian.AppendUint16(append(to, 0xFF, marker), uint16(2+len(body))), body...)
}
