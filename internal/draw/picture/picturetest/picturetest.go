// Package picturetest makes images for tests.
package picturetest

import (
	"bytes"
	"image"
	"image/jpeg"
	"slices"
)

// Location stands for the private metadata in a Photo.
const Location = "taken at home"

// Photo returns a JPEG as a phone held upright saves it: 40 by 20 pixels, with little-endian Exif that says to turn it.
func Photo() []byte {
	var plain bytes.Buffer
	_ = jpeg.Encode(&plain, image.NewGray(image.Rect(0, 0, 40, 20)), nil) // a buffer never fails
	exif := "Exif\x00\x00" + cameraExif
	return slices.Concat(plain.Bytes()[:2], []byte{0xFF, 0xE1, 0, byte(2 + len(exif))}, []byte(exif), plain.Bytes()[2:])
}
