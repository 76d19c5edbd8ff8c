package markdown

import (
	"errors"
	"html"
	"html/template"
	"regexp"
	"strings"
	"unicode/utf8"
)

// While a text is rendered, each hole is one private-use character: Markdown
// gives it no meaning, and a highlighter cannot split it.
const (
	firstMark = 0xF0000
	maxHoles  = 1000
)

var holePattern = regexp.MustCompile(`^(?:\\\{\{|\{\{[^{}]*\}\}|\{\{|[\x{F0000}-\x{FFFFD}])`)

// ErrUnclosed is the one error of Compile that is not about a limit.
var ErrUnclosed = errors.New("a {{ is not closed")

// Template is a rendered text with a hole for each {{placeholder}}.
type Template struct {
	Holes          []string // each placeholder as written, braces included
	markdown, html pieces
}

// Compile renders source. \{{ stands for two literal braces.
// With an error, the template still holds the placeholders that are well formed.
func Compile(source string, mode Mode) (*Template, error) {
	t := &Template{}
	err := checkLimits(source)
	if err != nil {
		source = ""
	}
	if mode == Inline || mode == Plain {
		source = strings.Join(strings.Fields(source), " ")
	}
	marked := replaceHoles(source, func(match string) string {
		switch {
		case match == `\{{`:
			return "{{"
		case match == "{{":
			err = ErrUnclosed
			return match
		case match[0] != '{':
			return string(utf8.RuneError)
		case len(t.Holes) == maxHoles:
			err = errors.New("this text has more than 1,000 placeholders")
			return match
		}
		t.Holes = append(t.Holes, match)
		return string(rune(firstMark + len(t.Holes) - 1))
	})
	t.markdown = cut(marked, len(t.Holes))
	t.html = cut(render(marked, mode), len(t.Holes))
	return t, err
}

// replaceHoles runs the pattern, which is slow, only from where a match can start.
func replaceHoles(source string, replace func(match string) string) string {
	var out strings.Builder
	for {
		start := strings.IndexFunc(source, func(r rune) bool { return r == '{' || r == '\\' || r >= firstMark })
		if start < 0 {
			return out.String() + source
		}
		out.WriteString(source[:start])
		source = source[start:]
		match := holePattern.FindString(source)
		if match == "" {
			match = source[:1]
			out.WriteString(match)
		} else {
			out.WriteString(replace(match))
		}
		source = source[len(match):]
	}
}

// Markdown returns the source with values, one for each of Holes, in place.
func (t *Template) Markdown(values []string) string {
	return t.markdown.join(func(i int) string { return values[i] })
}

// HTML returns the rendered text with values in place. It is empty for a Plain text.
func (t *Template) HTML(values []string) template.HTML {
	return template.HTML(t.html.join(func(i int) string { return html.EscapeString(values[i]) }))
}

// pieces is a text cut at its holes: texts[i] is followed by hole holes[i].
type pieces struct {
	texts []string
	holes []int
}

func cut(marked string, holes int) pieces {
	var p pieces
	start := 0
	for i, r := range marked {
		if hole := int(r - firstMark); hole >= 0 && hole < holes {
			p.texts = append(p.texts, marked[start:i])
			p.holes = append(p.holes, hole)
			start = i + utf8.RuneLen(r)
		}
	}
	p.texts = append(p.texts, marked[start:])
	return p
}

func (p pieces) join(value func(int) string) string {
	parts := make([]string, 0, 2*len(p.texts))
	for i, hole := range p.holes {
		parts = append(parts, p.texts[i], value(hole))
	}
	return strings.Join(append(parts, p.texts[len(p.holes)]), "")
}
