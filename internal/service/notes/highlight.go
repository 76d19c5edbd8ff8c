package notes

import (
	"html"
	"html/template"
	"strings"
	"unicode"

	"caseload.example/caseload.git/internal/text/terms"
)

// Mark returns plain text as HTML, with the query's words in <mark>.
func (q Query) Mark(text string) template.HTML {
	return q.MarkHTML(template.HTML(html.EscapeString(text))) //nolint:gosec // escaped here
}

// MarkHTML puts the query's words in <mark>, in rendered content. It never matches inside a tag or an entity.
func (q Query) MarkHTML(content template.HTML) template.HTML {
	if len(q.words) == 0 {
		return content
	}
	hit, offset := q.hits(textOf(content)), 0
	var out strings.Builder
	eachRun(content, func(text, tag string) {
		for start, end := 0, 0; start < len(text); start = end {
			marked := hit[offset+start]
			for end < len(text) && hit[offset+end] == marked {
				end++
			}
			if run := html.EscapeString(text[start:end]); marked {
				out.WriteString("<mark>" + run + "</mark>")
			} else {
				out.WriteString(run)
			}
		}
		offset += len(text)
		out.WriteString(tag)
	})
	return template.HTML(out.String()) //nolint:gosec // the tags are the content's own, and all text is escaped
}

// hits says for each byte of text whether its character is part of a match.
func (q Query) hits(text string) []bool {
	folded, origins := terms.FoldWithOrigins(text)
	starts := make([]bool, len(text))
	for _, word := range q.words {
		for from := 0; ; {
			i := strings.Index(folded[from:], word)
			if i < 0 {
				break
			}
			for _, at := range origins[from+i:][:len(word)] {
				starts[at] = true
			}
			from += i + len(word)
		}
	}
	hit, marked := make([]bool, 0, len(text)), false
	for at, r := range text {
		for len(hit) < at {
			hit = append(hit, marked)
		}
		// A combining mark stays with its letter.
		marked = starts[at] || (marked && unicode.IsMark(r))
	}
	for len(hit) < len(text) {
		hit = append(hit, marked)
	}
	return hit
}

// textOf returns what a reader sees of rendered content.
func textOf(content template.HTML) string {
	var out strings.Builder
	eachRun(content, func(text, _ string) { out.WriteString(text) })
	return out.String()
}

// eachRun calls visit with each run of text, unescaped, and the tag after it.
// The renderer escapes < and > everywhere but at the ends of a tag.
func eachRun(content template.HTML, visit func(text, tag string)) {
	for rest := string(content); rest != ""; {
		text, after, found := strings.Cut(rest, "<")
		var tag string
		if tag, rest, _ = strings.Cut(after, ">"); found {
			tag = "<" + tag + ">"
		}
		visit(html.UnescapeString(text), tag)
	}
}
