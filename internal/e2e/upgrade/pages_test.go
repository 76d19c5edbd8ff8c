package upgrade

import (
	"html"
	"image/png"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
)

func (r release) expectPages(t *testing.T, app *apptest.App) {
	for _, page := range []string{"/", "/cases", "/prompts", "/questions", "/attempts", "/tracker", "/drills", "/drills/all", "/learn", "/notes", "/settings"} {
		openPage(t, app, page)
	}
	for name, id := range r.Sessions {
		t.Run("pages of "+name, func(t *testing.T) { openAttempt(t, app.Client, id).expectPages(app) })
	}
}

// expectPages opens the session's page and the earlier steps that it links to.
func (a *attempt) expectPages(app *apptest.App) {
	t := a.t
	shown := openPage(t, app, a.path())
	steps := map[string]bool{}
	for _, link := range regexp.MustCompile(`href="(`+a.path()+`/[a-z]+)"`).FindAllStringSubmatch(shown, -1) {
		steps[link[1]] = true
	}
	for step := range steps {
		shown += openPage(t, app, step)
	}
	// A pause hides the design.
	if text := a.Answers["requirements"].Text; !strings.Contains(shown, a.Title) || !a.Paused && !strings.Contains(shown, text) {
		t.Errorf("the session's pages lack %q or %q", a.Title, text)
	}
	for _, image := range a.Images {
		file := app.Do(t, "GET /api/v1"+a.path()+"/images/"+image.ID, nil)
		decoded, err := png.Decode(strings.NewReader(file.Body))
		must.Do(t, err)
		if size := decoded.Bounds().Size(); size.X != image.Width || size.Y != image.Height {
			t.Errorf("the image is %v, want %d by %d", size, image.Width, image.Height)
		}
	}
}

func openPage(t *testing.T, app *apptest.App, page string) string {
	t.Helper()
	reply := app.Do(t, "GET "+page, nil)
	if reply.Status != http.StatusOK || !strings.Contains(reply.Body, "</html>") {
		t.Errorf("GET %s: %d %.500s", page, reply.Status, reply.Body)
	}
	return html.UnescapeString(reply.Body)
}
