package catalog

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/content/formula"
	"caseload.example/caseload.git/internal/content/markdown"
	"caseload.example/caseload.git/internal/text/source"
)

// text is rendered content whose placeholders are not filled in yet. A nil text is empty.
type text struct {
	at           source.Pos
	template     *markdown.Template
	placeholders []*expression
}

// expression is a formula or a placeholder.
type expression struct {
	*formula.Formula
	kind    string // how to format a placeholder; "" for {{name}}, which uses that number's kind
	written string
	from    source.Pos // where to start searching for written, to find its line
}

func (e *expression) at() source.Pos { return e.from.Find(e.written) }

var callPattern = regexp.MustCompile(`(?s)^(\w+)\s*\((.*)\)$`)

func newText(content string, mode markdown.Mode, at source.Pos, log *source.Log) *text {
	if content == "" {
		return nil
	}
	template, err := markdown.Compile(content, mode)
	if errors.Is(err, markdown.ErrUnclosed) {
		log.Add(at.Find(unclosed(content)), `Close it with }}, or write \{{ for the braces themselves.`, "%v", err)
	} else if err != nil {
		log.Add(at, "Shorten it.", "%v", err)
	}
	t := &text{at: at, template: template}
	for _, placeholder := range template.Placeholders {
		t.placeholders = append(t.placeholders, newPlaceholder(placeholder, at, log))
	}
	return t
}

// sampleText returns the Markdown with 1 in place of each placeholder.
func (t *text) sampleText() string {
	return t.template.Markdown(slices.Repeat([]string{"1"}, len(t.placeholders)))
}

// unclosed returns the start of the first placeholder that lacks its end.
func unclosed(content string) string {
	for _, rest := range strings.Split(strings.ReplaceAll(content, `\{{`, ""), "{{")[1:] {
		if end := strings.IndexAny(rest, "{}"); end < 0 || !strings.HasPrefix(rest[end:], "}}") {
			return "{{" + rest
		}
	}
	return "{{"
}

func yamlText(v source.Value, mode markdown.Mode, log *source.Log) *text {
	return newText(v.Text(), mode, v.At, log)
}

// splitPlaceholder splits "{{count(a * 2)}}" into "count" and "a * 2". The kind is "" if none is written.
func splitPlaceholder(written string) (kind, arithmetic string) {
	inner := strings.TrimSpace(written[2 : len(written)-2])
	if m := callPattern.FindStringSubmatch(inner); m != nil && slices.Contains(kinds, m[1]) {
		return m[1], m[2]
	}
	return "", inner
}

// newPlaceholder parses a placeholder. It must state its kind unless it is a single name.
func newPlaceholder(written string, from source.Pos, log *source.Log) *expression {
	kind, inner := splitPlaceholder(written)
	e := &expression{kind: kind, written: written, from: from}
	if kind == "" && formula.Reserved(inner) {
		log.Add(e.at(), "Write {{name}}, or a formula wrapped in its kind, like {{count(a * 2)}}. The kinds are "+strings.Join(kinds, ", ")+".",
			"%.80q does not say what kind of number it is", written)
		return nil
	}
	return e.parse(inner, log)
}

func yamlFormula(v source.Value, log *source.Log) *expression {
	written := v.Text()
	if written == "" {
		return nil
	}
	return (&expression{written: written, from: v.At}).parse(written, log)
}

func (e *expression) parse(arithmetic string, log *source.Log) *expression {
	var err error
	if e.Formula, err = formula.Parse(arithmetic); err != nil {
		log.Add(e.at(), formula.Help, "cannot read the formula %.80q: %v", arithmetic, err)
		return nil
	}
	return e
}
