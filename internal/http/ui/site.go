package ui

import (
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"strings"
	"sync"

	"caseload.example/caseload.git/web"
)

// site is the embedded templates and assets, made ready once.
type site struct {
	assets    *assets
	templates *template.Template
}

// loadSite puts every template in one set, so that pages share the partials and do not each hold a copy.
var loadSite = sync.OnceValues(func() (*site, error) {
	assets, err := loadAssets(web.FS)
	if err != nil {
		return nil, err
	}
	s := &site{assets: assets}
	parse := func(patterns ...string) (*template.Template, error) {
		return template.New("").Funcs(functions).Funcs(template.FuncMap{"asset": assets.url}).ParseFS(web.FS, patterns...)
	}
	if s.templates, err = parse("templates/layout.html", "templates/partials/*.html"); err != nil {
		return nil, err
	}
	files, err := fs.Glob(web.FS, "templates/pages/*.html")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		page, err := parse(file)
		if err != nil {
			return nil, err
		}
		if err := s.addPage(strings.TrimSuffix(path.Base(file), ".html"), page); err != nil {
			return nil, err
		}
	}
	return s, nil
})

// pageTemplate is the name under which the set holds a page's "main" template.
func pageTemplate(page string) string { return "page " + page }

func (s *site) addPage(page string, defined *template.Template) error {
	for _, t := range defined.Templates() {
		name := t.Name()
		switch {
		case t.Tree == nil || name == page+".html":
			continue
		case name == "main":
			name = pageTemplate(page)
		case s.templates.Lookup(name) != nil:
			return fmt.Errorf("%s.html defines %q, and so does another template", page, name)
		}
		if _, err := s.templates.AddParseTree(name, t.Tree); err != nil {
			return err
		}
	}
	return nil
}
