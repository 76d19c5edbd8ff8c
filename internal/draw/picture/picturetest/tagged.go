package picturetest

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color/palette"
	"image/gif"
	"image/jpeg"
	"image/png"
)

// Pair is one image with and without metadata. Tagged has Location everywhere that its format allows.
type Pair struct{ Tagged, Clean string }

// Exif that says to turn the picture by a quarter: as a camera writes it, and with nothing else in it.
const (
	cameraExif  = "II*\x00\x08\x00\x00\x00" + "\x01\x00" + "\x12\x01\x03\x00\x01\x00\x00\x00\x06\x00\x00\x00" + "\x00\x00\x00\x00" + Location
	minimalExif = "MM\x00*\x00\x00\x00\x08" + "\x00\x01" + "\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00" + "\x00\x00\x00\x00"
)

// Pairs returns images in every accepted format, with color profiles, orientation and animation.
func Pairs() map[string]Pair {
	pairs := map[string]Pair{}
	for name, build := range map[string]func(exif string, private func(string) string) string{
		"JPEG": buildJPEG, "PNG": buildPNG, "GIF": buildGIF, "WebP": buildWebP, "animated WebP": buildAnimatedWebP,
	} {
		pairs[name] = Pair{
			Tagged: build(cameraExif, func(s string) string { return s }) + Location,
			Clean:  build(minimalExif, func(string) string { return "" }),
		}
	}
	return pairs
}

func buildJPEG(exif string, private func(string) string) string {
	segment := func(marker byte, body string) string {
		return string(binary.BigEndian.AppendUint16([]byte{0xFF, marker}, uint16(2+len(body)))) + body
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 20)), nil) // a buffer never fails
	plain := file.String()
	return plain[:2] + segment(0xE0, "JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"+private(Location)) + private(segment(0xE0, "JFXX\x00"+Location)) +
		segment(0xE1, "Exif\x00\x00"+exif) + private(segment(0xE1, "http://ns.adobe.com/xap/1.0/\x00"+Location)) +
		segment(0xE2, "ICC_PROFILE\x00\x01\x01colors") + private(segment(0xE2, "MPF\x00"+Location)+segment(0xEB, Location)+segment(0xEE, Location)) +
		segment(0xEE, "Adobe\x00\x64\x00\x00\x00\x00\x00"+private(Location)) +
		plain[2:len(plain)-2] + private(segment(0xFE, Location+"\xFF\xD9")) + "\xFF\xD9"
}

func buildPNG(exif string, private func(string) string) string {
	chunk := func(name, body string) string {
		data := append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), name+body...)
		return string(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data[4:])))
	}
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 40, 20), palette.Plan9)) // a buffer never fails
	plain := file.String()
	const header, end = 33, 12
	oneFrame := chunk("acTL", "\x00\x00\x00\x01\x00\x00\x00\x00") +
		chunk("fcTL", "\x00\x00\x00\x00"+"\x00\x00\x00\x28\x00\x00\x00\x14"+"\x00\x00\x00\x00\x00\x00\x00\x00"+"\x00\x01\x00\x01\x00\x00")
	return plain[:header] + chunk("gAMA", "\x00\x00\xB1\x8F") + chunk("eXIf", exif) + private(chunk("tEXt", "Comment\x00"+Location)) + oneFrame +
		plain[header:len(plain)-end] + private(chunk("iTXt", Location)+chunk("zTXt", Location)+chunk("caBX", Location)) + plain[len(plain)-end:]
}

func buildGIF(_ string, private func(string) string) string {
	frame := image.NewPaletted(image.Rect(0, 0, 40, 20), palette.Plan9)
	var file bytes.Buffer
	_ = gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame, frame}, Delay: []int{10, 20}, LoopCount: 3}) // a buffer never fails
	text := string(rune(len(Location))) + Location + "\x00"
	return file.String()[:file.Len()-1] + private("\x21\xFE"+text+"\x21\xFF\x0BXMP DataXMP"+text) + ";"
}

// onePixel is a lossless WebP bitstream.
const onePixel = "\x2F\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xFE\x07"

func buildWebP(exif string, private func(string) string) string {
	flags := "\x28" // a color profile and Exif
	if private("XMP") != "" {
		flags = "\x2C"
	}
	return riffChunk("RIFF", "WEBP"+riffChunk("VP8X", flags+string(make([]byte, 9)))+riffChunk("ICCP", "colors")+riffChunk("VP8L", onePixel)+
		riffChunk("EXIF", exif)+private(riffChunk("XMP ", Location)+riffChunk("note", Location)))
}

func buildAnimatedWebP(_ string, private func(string) string) string {
	frame := riffChunk("ANMF", string(make([]byte, 12))+"\x64\x00\x00\x00"+riffChunk("VP8L", onePixel)+private(riffChunk("note", Location)))
	return riffChunk("RIFF", "WEBP"+riffChunk("VP8X", "\x02"+string(make([]byte, 9)))+riffChunk("ANIM", "\x00\x00\x00\x00\x03\x00")+frame+frame)
}

func riffChunk(name, body string) string {
	return string(binary.LittleEndian.AppendUint32([]byte(name), uint32(len(body)))) + body + "\x00"[:len(body)%2]
}
