package browser

import (
	"testing"

	"caseload.example/caseload.git/internal/draw/picture/picturetest"
)

// pasteFile pastes as the system does. Headless Chromium has no clipboard that holds files.
func (p *tab) pasteFile(name string, content []byte) {
	p.t.Helper()
	read[bool](p, `(() => {
		const clipboardData = new DataTransfer();
		clipboardData.items.add(new File([Uint8Array.fromBase64(%s)], %s));
		return document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true, cancelable: true}));
	})()`, content, name)
}

func TestAPastedPhotoShowsTheRightWayUp(t *testing.T) {
	p := start(t, sample(t)).designSample()
	p.expectFailed("422")
	p.click("#tab-architecture", "")
	p.seeCount(".images[data-mounted]", 1)

	p.pasteFile("notes.png", []byte("not really"))
	p.see(".images .error", "notes.png: This file is not an image")

	p.pasteFile("photo.jpg", picturetest.Photo())
	p.seeCount(".image img", 1)
	size := read[string](p, `((img) => {
		img.scrollIntoView();
		return img.naturalWidth ? img.naturalWidth + " by " + img.naturalHeight : null;
	})(document.querySelector('.image img'))`)
	if size != "20 by 40" {
		t.Errorf("the photo shows as %s", size)
	}
}
