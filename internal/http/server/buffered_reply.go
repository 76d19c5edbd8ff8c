package server

import (
	"bytes"
	"maps"
	"net/http"

	"github.com/labstack/echo/v4"
)

// bufferedKey is the echo context key of the request's *bufferedReply.
const bufferedKey = "server.held"

// bufferedReply is a reply that has been written but not sent.
type bufferedReply struct {
	header    http.Header
	status    int
	body      bytes.Buffer
	lateError error // an error after the handler wrote its reply, such as a failed commit
}

func (h *bufferedReply) Header() http.Header         { return h.header }
func (h *bufferedReply) WriteHeader(status int)      { h.status = status }
func (h *bufferedReply) Write(p []byte) (int, error) { return h.body.Write(p) }

// bufferIdempotentReplies buffers the reply to a write that has an Idempotency-Key. Such a write's transaction commits
// after the handler has written its reply. If the commit fails, the client must get the error and not that reply.
func bufferIdempotentReplies(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, response := c.Request(), c.Response()
		if r.Method == http.MethodGet || r.Header.Get("Idempotency-Key") == "" || isTransfer(c) {
			return next(c)
		}
		buffered, err := runBuffered(c, next)
		if err != nil || buffered.status == 0 {
			return err
		}
		clear(response.Header())
		maps.Copy(response.Header(), buffered.header)
		response.WriteHeader(buffered.status)
		_, _ = buffered.body.WriteTo(response) // fails only if the client has gone
		return nil
	}
}

// runBuffered runs next with its reply buffered. It leaves the real response unwritten, even after a panic.
func runBuffered(c echo.Context, next echo.HandlerFunc) (*bufferedReply, error) {
	response := c.Response()
	writer, buffered := response.Writer, &bufferedReply{header: response.Header().Clone()}
	response.Writer = buffered
	c.Set(bufferedKey, buffered)
	defer func() {
		response.Writer, response.Committed, response.Size = writer, false, 0
		c.Set(bufferedKey, nil)
	}()
	if err := next(c); err != nil {
		return nil, err
	}
	return buffered, buffered.lateError
}
