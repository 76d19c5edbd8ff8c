package server

import (
	"bytes"
	"maps"
	"net/http"

	"github.com/labstack/echo/v4"
)

// heldKey holds, in the echo context, the reply that is being held back.
const heldKey = "server.held"

// heldReply is a reply that has been written but not sent.
type heldReply struct {
	header    http.Header
	status    int
	body      bytes.Buffer
	overruled error // what went wrong after it was written
}

func (h *heldReply) Header() http.Header         { return h.header }
func (h *heldReply) WriteHeader(status int)      { h.status = status }
func (h *heldReply) Write(p []byte) (int, error) { return h.body.Write(p) }

// holdKeyedReplies lets a write that has an Idempotency-Key run in one transaction with its key. That commits
// after the handler has written its reply, so the reply is held back, and gives way to the error if the commit fails.
func holdKeyedReplies(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, response := c.Request(), c.Response()
		if r.Method == http.MethodGet || r.Header.Get("Idempotency-Key") == "" || isTransfer(c) {
			return next(c)
		}
		held, err := hold(c, next)
		if err != nil || held.status == 0 {
			return err
		}
		clear(response.Header())
		maps.Copy(response.Header(), held.header)
		response.WriteHeader(held.status)
		_, _ = held.body.WriteTo(response) // fails only if the client has gone
		return nil
	}
}

// hold runs next, and leaves the response as if nothing had been written, even after a panic.
func hold(c echo.Context, next echo.HandlerFunc) (*heldReply, error) {
	response := c.Response()
	writer, held := response.Writer, &heldReply{header: response.Header().Clone()}
	response.Writer = held
	c.Set(heldKey, held)
	defer func() {
		response.Writer, response.Committed, response.Size = writer, false, 0
		c.Set(heldKey, nil)
	}()
	if err := next(c); err != nil {
		return nil, err
	}
	return held, held.overruled
}
