package api_test

import (
	"net/http"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/draw/picture"
	"caseload.example/caseload.git/internal/draw/picture/picturetest"
)

func TestImages(t *testing.T) {
	app := apptest.Start(t, apptest.Options{})
	var s struct {
		ID     string
		Images []struct{ ID string }
	}
	app.API(t, "POST /sessions", `{"case": "order-checkout"}`, &s)
	session, photo := "/api/v1/sessions/"+s.ID, string(picturetest.Photo())

	app.Do(t, "POST "+session+"/images", "<html>").Expect(t, http.StatusUnprocessableEntity, "not an image")
	app.Do(t, "POST "+session+"/images", photo+strings.Repeat("x", picture.MaxBytes)).Expect(t, http.StatusRequestEntityTooLarge, "15 MB")
	for _, file := range []string{photo, photo + strings.Repeat("x", 3<<20)} {
		app.Do(t, "POST "+session+"/images", file).Decode(t, &s)
		if len(s.Images) != 1 {
			t.Fatalf("one photo is stored as %v", s.Images)
		}
	}
	image := session + "/images/" + s.Images[0].ID
	reply := app.Do(t, "GET "+image, nil)
	if reply.Expect(t, http.StatusOK, "!"+picturetest.Location); reply.Header.Get("Content-Type") != "image/jpeg" {
		t.Errorf("it is served as %s", reply.Header.Get("Content-Type"))
	}
	app.Do(t, "DELETE "+image, nil).Expect(t, http.StatusOK, `"images":[]`)
	app.Do(t, "GET "+image, nil).Expect(t, http.StatusNotFound)

	app.Do(t, "POST "+session+"/hand-in", nil)
	app.Do(t, "POST "+session+"/images", photo).Expect(t, http.StatusConflict, "frozen")

	app.API(t, "POST /sessions", `{"case": "order-checkout", "on_paper": true}`, &s)
	app.API(t, "POST /sessions/"+s.ID+"/hand-in", nil, nil)
	app.Do(t, "POST /api/v1/sessions/"+s.ID+"/images", photo).Expect(t, http.StatusOK, `"width":20`)
}
