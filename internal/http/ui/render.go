package ui

import (
	"bytes"
	"net/http"
	"reflect"
	"strconv"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
)

func render(c echo.Context, name, title, section string, page any) error {
	return write(c, http.StatusOK, name, frame{Title: title, Section: section, User: server.User(c.Request().Context()), Page: page})
}

// drawing is a page's data, and its main part as drawn from that.
type drawing struct {
	page any
	main piece
}

type drawingKey struct {
	name string
	of   any
}

// lastDrawn holds about 20 KB a page.
var lastDrawn, _ = lru.New[drawingKey, drawing](250) // fails only for a size below 1

// renderAgain is render for a page that is often asked for unchanged. Its data is read afresh as always,
// and the last drawing of the same thing is sent only if that came from equal data, so it is never stale.
func renderAgain(c echo.Context, name, title, section string, page, of any) error {
	key := drawingKey{name, of}
	last, ok := lastDrawn.Get(key)
	if !ok || !reflect.DeepEqual(last.page, page) {
		main, err := draw(name, page)
		if err != nil {
			return err
		}
		last = drawing{page, main}
		lastDrawn.Add(key, last)
	}
	return send(c, http.StatusOK, frame{Title: title, Section: section, User: server.User(c.Request().Context())}, last.main)
}

// RenderError draws a page that says what went wrong.
func RenderError(c echo.Context, status int, message string) error {
	titles := map[int]string{
		http.StatusNotFound:           "Nothing here",
		http.StatusConflict:           "Not just yet",
		http.StatusServiceUnavailable: "Back in a moment",
	}
	title, ok := titles[status]
	if !ok {
		title = "That didn't work"
	}
	return write(c, status, "error", frame{Title: title, User: server.User(c.Request().Context()), Page: struct{ Title, Message string }{title, message}})
}

// write renders in full before sending, so that a failure is an error page and not half of another.
func write(c echo.Context, status int, name string, f frame) error {
	main, err := draw(name, f.Page)
	if err != nil {
		return err
	}
	return send(c, status, f, main)
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowBuffer() *bytes.Buffer {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}

func draw(name string, page any) (piece, error) {
	s, err := loadSite()
	if err != nil {
		return piece{}, err
	}
	body := borrowBuffer()
	defer buffers.Put(body)
	if err := s.pages[name].Execute(body, page); err != nil {
		return piece{}, err
	}
	return newPiece(bytes.Clone(body.Bytes())), nil
}

func send(c echo.Context, status int, f frame, main piece) error {
	s, err := loadSite()
	if err != nil {
		return err
	}
	pieces, err := s.around(f, main)
	if err != nil {
		return err
	}
	return sendPieces(c, status, pieces...)
}

func sendPieces(c echo.Context, status int, pieces ...piece) error {
	header, body := c.Response().Header(), borrowBuffer()
	defer buffers.Put(body)
	if server.AcceptsGzip(c.Request()) {
		header.Set(echo.HeaderContentEncoding, "gzip")
		joinGzip(body, pieces)
	} else {
		joinPlain(body, pieces)
	}
	header.Set(echo.HeaderContentLength, strconv.Itoa(body.Len()))
	return c.HTMLBlob(status, body.Bytes())
}
