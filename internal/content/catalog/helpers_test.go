package catalog_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/content/catalog/catalogtest"
)

const (
	caseYAML   = "cases/sample/case.yaml"
	textMD     = "cases/sample/text.md"
	figureYAML = "cases/sample/figure.yaml"
	twistYAML  = "cases/sample/twists/rush/case.yaml"
	twistMD    = "cases/sample/twists/rush/text.md"
	rubricYAML = "rubrics/sample.yaml"
)

// content is the sample case's files, for a test to change.
type content map[string]string

func sample(t testing.TB) content { return contentOf(t, catalogtest.FS()) }

func contentOf(t testing.TB, fsys fs.FS) content {
	t.Helper()
	files := content{}
	check(t, fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(fsys, name)
		files[name] = string(data)
		return err
	}))
	return files
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (c content) replace(t testing.TB, name, old, with string) content {
	t.Helper()
	if !strings.Contains(c[name], old) {
		t.Fatalf("%s does not hold %q", name, old)
	}
	c[name] = strings.Replace(c[name], old, with, 1)
	return c
}

func (c content) fs() fs.FS {
	fsys := fstest.MapFS{}
	for name, text := range c {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func (c content) dir(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	check(t, os.CopyFS(dir, c.fs()))
	return dir
}

func (c content) load(t testing.TB) *catalog.Case {
	t.Helper()
	loaded, err := catalog.LoadFS(c.fs())
	check(t, err)
	return loaded.Cases()[0]
}

// lint names files as the content does.
func (c content) lint(t testing.TB) catalog.Report {
	t.Helper()
	dir := c.dir(t)
	report := catalog.Lint(dir)
	for _, list := range []catalog.Problems{report.Problems, report.Warnings} {
		for i, p := range list {
			list[i].File = filepath.ToSlash(strings.TrimPrefix(p.File, dir+string(filepath.Separator)))
		}
	}
	return report
}

func variant(t testing.TB, c *catalog.Case, twist string, draw catalog.Draw) *catalog.Variant {
	t.Helper()
	v, err := c.Variant(twist, draw)
	check(t, err)
	return v
}

func wantIn(t testing.TB, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("missing %q in:\n%s", part, got)
		}
	}
}
