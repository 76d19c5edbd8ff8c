package markdown

import (
	"errors"
	"html"
	"html/template"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Before a text is rendered, each placeholder is replaced by a marker: one private-use character,
// which has no meaning in Markdown and which the syntax highlighter cannot split.
const (
	firstMarker     = 0xF0000
	maxPlaceholders = 1000
)

var placeholderPattern = regexp.MustCompile(`\\\{\{|\{\{[^{}]*\}\}|\{\{|[\x{F0000}-\x{FFFFD}]`)

// ErrUnclosed reports a {{ with no }}. Every other error of Compile reports a size limit.
var ErrUnclosed = errors.New("a {{ is not closed")

// Template is a rendered text whose {{placeholders}} are filled in later. Rendering comes first so that
// a value cannot change how the Markdown is read ("{{n}}." would start a list), and so that filling is
// cheap: listing a user's drills can fill in every case and twist.
type Template struct {
	Placeholders   []string // each placeholder as written, braces included
	markdown, html string   // with a marker for each placeholder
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
	t.markdown = placeholderPattern.ReplaceAllStringFunc(source, func(match string) string {
		switch {
		case match == `\{{`:
			return "{{"
		case match == "{{":
			err = ErrUnclosed
			return match
		case match[0] != '{': // the author's text holds one of the markers
			return string(utf8.RuneError)
		case len(t.Placeholders) == maxPlaceholders:
			err = errors.New("this text has more than 1,000 placeholders")
			return match
		}
		t.Placeholders = append(t.Placeholders, match)
		return string(rune(firstMarker + len(t.Placeholders) - 1))
	})
	t.html = render(t.markdown, mode)
	return t, err
}

// Markdown returns the source with one value in place of each of Placeholders.
func (t *Template) Markdown(values []string) string {
	return fill(t.markdown, values, func(value string) string { return value })
}

// HTML returns the rendered text with one value in place of each of Placeholders. It is empty for a Plain text.
func (t *Template) HTML(values []string) template.HTML {
	return template.HTML(fill(t.html, values, html.EscapeString))
}

func fill(marked string, values []string, escape func(string) string) string {
	var out strings.Builder
	copied := 0
	for at, r := range marked {
		if i := int(r - firstMarker); i >= 0 && i < len(values) {
			out.WriteString(marked[copied:at] + escape(values[i]))
			copied = at + utf8.RuneLen(r)
		}
	}
	return out.String() + marked[copied:]
}
