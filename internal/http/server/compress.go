package server

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"
)

// withGzip fails only for options out of range. A reply under 256 bytes gains nothing from compression.
var withGzip, _ = gzhttp.NewWrapper(gzhttp.MinSize(256), gzhttp.EnableZstd(false))

// compress gzips replies. Echo's own middleware holds a megabyte for each request under way, even for a one-line reply.
func compress(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		if isEvents(c) || isTransfer(c) {
			return next(c)
		}
		response, direct := c.Response(), c.Response().Writer
		defer func() { response.Writer = direct }()
		withGzip(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			response.Writer = w
			err = next(c)
		}))(direct, c.Request())
		return err
	}
}
