package server

import (
	"compress/gzip"
	"net/http"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"
)

// minGzipBytes is about a packet. A smaller reply gains nothing from compression.
const minGzipBytes = 1400

// AcceptsGzip reports whether the client takes gzip, for a handler that has its reply compressed already.
func AcceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get(echo.HeaderAcceptEncoding), ",") {
		if name, quality, _ := strings.Cut(coding, ";"); strings.EqualFold(strings.TrimSpace(name), "gzip") {
			_, number, _ := strings.Cut(quality, "=")
			q, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
			return err != nil || q > 0
		}
	}
	return false
}

// compress packs the replies that handlers have not. Echo's own middleware
// holds a megabyte for each request under way, even one whose reply is a line.
func compress(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		if isStatic(c) || isEvents(c) || isTransfer(c) {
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

// This fails only for options out of range.
var withGzip, _ = gzhttp.NewWrapper(gzhttp.MinSize(minGzipBytes), gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false))
