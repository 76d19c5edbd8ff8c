package ui

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/rules/schedule"
	"caseload.example/caseload.git/internal/service/account"
)

// unzip reads one gzip member, and checks its sum and that nothing follows.
func unzip(t *testing.T, packed *bytes.Buffer) string {
	t.Helper()
	reader, err := gzip.NewReader(packed)
	if err != nil {
		t.Fatal(err)
	}
	reader.Multistream(false)
	plain, err := io.ReadAll(reader)
	if err != nil || packed.Len() > 0 {
		t.Fatalf("%v, with %d bytes left", err, packed.Len())
	}
	return string(plain)
}

func TestPiecesJoinIntoOneGzipMember(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var all []piece
	for _, size := range []int{0, 1, maxStored, maxStored + 1, 5000, 70_000, 300_000} {
		noise := make([]byte, size)
		for i := range noise {
			noise[i] = byte(random.Uint32())
		}
		all = append(all, newPiece(noise), newPiece(bytes.Repeat([]byte("<p>key "), size)[:size]))
	}
	for range 40 {
		pieces := make([]piece, random.IntN(6))
		for i := range pieces {
			pieces[i] = all[random.IntN(len(all))]
		}
		var plain, packed bytes.Buffer
		joinPlain(&plain, pieces)
		joinGzip(&packed, pieces)
		if got := unzip(t, &packed); got != plain.String() {
			t.Fatalf("%d bytes came back as %d others", plain.Len(), len(got))
		}
	}
}

func reply(t *testing.T, acceptEncoding string, handle func(echo.Context) error) *httptest.ResponseRecorder {
	t.Helper()
	request, recorder := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", acceptEncoding)
	if err := handle(echo.New().NewContext(request, recorder)); err != nil {
		t.Fatal(err)
	}
	return recorder
}

type errorPage struct{ Title, Message string }

func TestTheLayoutIsFilledForEachUserWithTextAsText(t *testing.T) {
	for title, escaped := range map[string]string{`</title>"`: "&lt;/title&gt;&#34;", mainHole: mainHole} {
		user := account.User{ID: uuid.New()}
		handle := func(c echo.Context) error {
			return write(c, http.StatusOK, "error", frame{Title: title, Section: "settings", User: user, Page: errorPage{Message: "The message."}})
		}
		page := reply(t, "gzip;q=0, identity", handle).Body.String()
		if packed := unzip(t, reply(t, "br, GZIP; q=0.5", handle).Body); packed != page {
			t.Errorf("compressed, the page is %s", packed)
		}
		for _, want := range []string{user.ID.String(), escaped, "The message."} {
			if strings.Count(page, want) != 1 {
				t.Errorf("%q is not once in %s", want, page)
			}
		}
	}
}

func TestAPageIsDrawnAgainOnlyWhenItsDataChanges(t *testing.T) {
	key := drawingKey{"error", t}
	drawn := func(message string) *byte {
		body := reply(t, "", func(c echo.Context) error {
			return renderAgain(c, key.name, "", "", &errorPage{Message: message}, key.of)
		}).Body
		if !strings.Contains(body.String(), message) {
			t.Errorf("%q is not in %s", message, body)
		}
		last, _ := lastDrawn.Get(key)
		return &last.main.plain[0]
	}
	if first, same, changed := drawn("First."), drawn("First."), drawn("Second."); first != same || same == changed {
		t.Errorf("drawn again when equal: %t; when changed: %t", first != same, same != changed)
	}
}

func TestASharedPartFollowsItsValueAndKeepsTextAsText(t *testing.T) {
	s, err := loadSite()
	if err != nil {
		t.Fatal(err)
	}
	for _, days := range []int{2, 3, 2} {
		part, err := s.shared("coming-row", standingRow{ID: "a", Title: "<b>", Status: schedule.Solid, DueIn: days})
		if err != nil || !strings.Contains(string(part), "&lt;b&gt;") || !strings.Contains(string(part), fmt.Sprintf("in %d days", days)) {
			t.Errorf("due in %d days: %s, %v", days, part, err)
		}
	}
}
