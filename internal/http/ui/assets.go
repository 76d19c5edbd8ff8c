package ui

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/tdewolff/minify/v2/js"
)

// stylesheet is all the files of static/css, joined.
const stylesheet = "app.css"

// The mime package is not used, because on Windows it trusts the registry, which can call JavaScript plain text.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
}

// assets are served under a hash of them all, so browsers can cache them permanently and modules can import each other by plain names.
type assets struct {
	version string
	files   map[string][]byte
}

func loadAssets(files fs.FS) (*assets, error) {
	contents, hash := map[string][]byte{}, sha256.New()
	err := fs.WalkDir(files, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := readMinified(files, name)
		hash.Write(data)
		if name = strings.TrimPrefix(name, "static/"); path.Ext(name) == ".css" {
			name = stylesheet
		}
		contents[name] = append(contents[name], data...)
		return err
	})
	return &assets{version: hex.EncodeToString(hash.Sum(nil)[:6]), files: contents}, err
}

// readMinified leaves out a script's comments, which hold its types and are a third of its weight.
func readMinified(files fs.FS, name string) ([]byte, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil || path.Ext(name) != ".js" {
		return data, err
	}
	var small bytes.Buffer
	if err := js.Minify(nil, &small, bytes.NewReader(data), nil); err != nil {
		return nil, fmt.Errorf("minify %s: %w", name, err)
	}
	return small.Bytes(), nil
}

func (a *assets) url(name string) string { return "/static/" + a.version + "/" + name }

func (a *assets) serve(c echo.Context) error {
	name := c.Param("*")
	file, ok := a.files[name]
	if !ok {
		return echo.ErrNotFound
	}
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-cache")
	if c.Param("version") == a.version {
		header.Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
	}
	return c.Blob(http.StatusOK, contentTypes[path.Ext(name)], file)
}
