package api

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	fastjson "github.com/go-json-experiment/json/v1"
	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/problem"
)

// trustedLength is how much room a request's Content-Length can claim before its body arrives.
const trustedLength = 16 << 10

// formats reads JSON with the Go team's faster encoding/json, since huma reads each body twice.
var formats = map[string]huma.Format{
	echo.MIMEApplicationJSON: {Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: fastjson.Unmarshal},
	"json":                   {Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: fastjson.Unmarshal},
}

// readBody reads the body whole, so that its faults are reported in our words. Unless it is raw,
// it accepts JSON as people send it: empty for {}, after a byte order mark, or under curl's
// default Content-Type. Ignoring that header is safe because the server refuses writes from other sites.
func readBody(r *http.Request, raw bool) error {
	buffer := bytes.NewBuffer(make([]byte, 0, min(max(r.ContentLength, 0), trustedLength)+bytes.MinRead))
	_, err := buffer.ReadFrom(r.Body)
	body := buffer.Bytes()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return err
	}
	if err != nil {
		return echo.NewHTTPError(http.StatusBadRequest, "The request's body did not arrive whole. Send it again.")
	}
	if raw && len(body) == 0 {
		return problem.New(problem.Invalid, "The file is empty. Send one that has something in it, as the request's body.")
	}
	if raw {
		r.Body = io.NopCloser(bytes.NewReader(body))
		return nil
	}
	// encoding/json would silently replace what it cannot read.
	if !utf8.Valid(body) {
		return echo.NewHTTPError(http.StatusBadRequest, "The request's body is not UTF-8. Convert it and send it again.")
	}
	if body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\uFEFF"))); len(body) == 0 {
		body = []byte("{}")
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	r.Header.Set(echo.HeaderContentType, echo.MIMEApplicationJSON)
	return nil
}
