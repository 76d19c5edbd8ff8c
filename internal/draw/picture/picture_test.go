package picture

import (
	"bytes"
	"image"
	"image/png"
	"reflect"
	"slices"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/draw/picture/picturetest"
	"caseload.example/caseload.git/internal/problem"
)

func TestAPhotoKeepsItsOrientationAndLosesItsLocation(t *testing.T) {
	p, err := Read(append(picturetest.Photo(), "a video"...))
	if err != nil || p.Width != 20 || p.Height != 40 || p.MediaType != "image/jpeg" {
		t.Fatalf("got %d by %d %s, %v", p.Width, p.Height, p.MediaType, err)
	}
	if bytes.Contains(p.Data, []byte(picturetest.Location)) || bytes.Contains(p.Data, []byte("a video")) {
		t.Error("the metadata is still there")
	}
	if _, _, err := image.Decode(bytes.NewReader(p.Data)); err != nil {
		t.Errorf("it no longer decodes: %v", err)
	}
	if again, err := Read(p.Data); err != nil || again.Width != 20 || !bytes.Equal(again.Data, p.Data) {
		t.Errorf("reading it again changes it: %v", err)
	}
}

func TestOnlyWhatDrawsAnImageIsKept(t *testing.T) {
	for name, pair := range picturetest.Pairs() {
		for _, file := range []string{pair.Tagged, pair.Clean} {
			if p, err := Read([]byte(file)); err != nil || string(p.Data) != pair.Clean {
				t.Errorf("%s: %v\n got %.150q\nwant %.150q", name, err, p.Data, pair.Clean)
			}
		}
		// Go has no decoder for an animated WebP.
		if _, _, err := image.Decode(strings.NewReader(pair.Clean)); err != nil && name != "animated WebP" {
			t.Errorf("%s does not decode: %v", name, err)
		}
	}
}

func TestAnImageThatIsCutShortLeaksNothing(t *testing.T) {
	for name, pair := range picturetest.Pairs() {
		for size := range len(pair.Tagged) {
			if p, _ := Read([]byte(pair.Tagged[:size])); bytes.Contains(p.Data, []byte(picturetest.Location)) {
				t.Fatalf("the first %d bytes of the %s keep their metadata", size, name)
			}
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	var drawing bytes.Buffer
	if err := png.Encode(&drawing, image.NewGray(image.Rect(0, 0, 4, 4))); err != nil {
		t.Fatal(err)
	}
	if p, err := Read(drawing.Bytes()); err != nil || p.MediaType != "image/png" {
		t.Fatalf("a whole PNG gave %q, %v", p.MediaType, err)
	}
	photo := string(picturetest.Photo())
	for data, cause := range map[string]string{
		"":                                    "empty",
		"%PDF-1.7":                            "not an image",
		"\x00\x00\x00\x18ftypheic":            "HEIC",
		`<?xml?><svg onload="alert(1)"/>`:     "SVG",
		photo[:len(photo)-5]:                  "cut short",
		drawing.String()[:drawing.Len()-12]:   "cut short",
		"GIF89a\xff\xff\xff\xff\x00\x00\x00":  "megapixels",
		photo + strings.Repeat("x", MaxBytes): "15 MB",
	} {
		if _, err := Read([]byte(data)); problem.KindOf(err) == 0 || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.20q gave %v, want %q", data, err, cause)
		}
	}
}

// FuzzRead holds that a refusal is fit to show, and that what is stored reads as itself, which a restore relies on.
func FuzzRead(f *testing.F) {
	f.Add(picturetest.Photo())
	for _, pair := range picturetest.Pairs() {
		f.Add([]byte(pair.Tagged))
	}
	f.Add(slices.Insert(picturetest.Photo(), 2, 0xFF, 0, 0xFF, 0xD0))
	f.Add([]byte("GIF89a\x01\x00\x01\x00\x00\x00\x00;"))
	f.Add([]byte("RIFF\x12\x00\x00\x00WEBPVP8L\x05\x00\x00\x00\x2f\x00\x00\x00\x00\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := Read(data)
		if err != nil {
			if problem.KindOf(err) == 0 {
				t.Fatal(err)
			}
			return
		}
		if p.Width <= 0 || p.Height <= 0 || p.Width*p.Height > maxPixels {
			t.Errorf("accepted %d by %d", p.Width, p.Height)
		}
		if again, err := Read(p.Data); err != nil || !reflect.DeepEqual(again, p) {
			t.Errorf("%d by %d in %d bytes reads back as %d by %d in %d, %v", p.Width, p.Height, len(p.Data), again.Width, again.Height, len(again.Data), err)
		}
	})
}
