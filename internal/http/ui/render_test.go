package ui

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/must"
)

func TestTheLayoutKeepsTextAsText(t *testing.T) {
	recorder := httptest.NewRecorder()
	c := echo.New().NewContext(httptest.NewRequest(http.MethodGet, "/", nil), recorder)
	must.Do(t, render(c, "error", `</title>"`, "", struct{ Title, Message string }{Message: "<b>The message."}))
	for _, want := range []string{"<title>&lt;/title&gt;&#34;", "&lt;b&gt;The message."} {
		if strings.Count(recorder.Body.String(), want) != 1 {
			t.Errorf("%q is not once in %s", want, recorder.Body)
		}
	}
}
