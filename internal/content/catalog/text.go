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

// text is rendered content that waits for its numbers. A nil text is empty.
type text struct {
	at       source.Pos
	template *markdown.Template
	holes    []*expression
}

// expression is a formula or a placeholder.
type expression struct {
	*formula.Formula
	kind    string // of a placeholder; "" takes the kind of the one number it names
	written string
	from    source.Pos // at or above its line
}

func (e *expression) at() source.Pos { return e.from.Find(e.written) }

var wrapped = regexp.MustCompile(`(?s)^(\w+)\s*\((.*)\)$`)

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
	for _, hole := range template.Holes {
		t.holes = append(t.holes, newPlaceholder(hole, at, log))
	}
	return t
}

// words returns the Markdown with a 1 for each number.
func (t *text) words() string { return t.template.Markdown(slices.Repeat([]string{"1"}, len(t.holes))) }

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

func newPlaceholder(written string, from source.Pos, log *source.Log) *expression {
	e := &expression{written: written, from: from}
	inner := strings.TrimSpace(written[2 : len(written)-2])
	if m := wrapped.FindStringSubmatch(inner); m != nil && slices.Contains(kinds, m[1]) {
		e.kind, inner = m[1], m[2]
	} else if formula.Reserved(inner) {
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
