package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// Section is a heading, its text and its subsections.
type Section struct {
	Title    string
	ID       string // from {#id} at the end of the heading
	Level    int    // 0 for the whole document
	Line     int
	Children []*Section
	lines    []string // up to the first child
}

var (
	outlineParser = blockParser()
	atxHeading    = regexp.MustCompile(`^ {0,3}#{1,6}[ \t]`)
	closingID     = regexp.MustCompile(`\s*\{\s*#([^{}]*)\}$`)
)

// Outline splits a document at its # headings. Those in code, quotes and lists do not count.
func Outline(source string) *Section {
	headings := headingsByOffset(source)
	open := []*Section{{}}
	offset, number := 0, 0
	for line := range strings.Lines(source) {
		number++
		if s := headings[offset]; s != nil && atxHeading.MatchString(line) {
			s.Line = number
			for open[len(open)-1].Level >= s.Level {
				open = open[:len(open)-1]
			}
			parent := open[len(open)-1]
			parent.Children = append(parent.Children, s)
			open = append(open, s)
		} else {
			// Two trailing spaces are a line break in Markdown, and authors cannot see them.
			last := open[len(open)-1]
			last.lines = append(last.lines, strings.TrimRight(line, " \t\n"))
		}
		offset += len(line)
	}
	return open[0]
}

// headingsByOffset returns the top-level heading nodes, keyed by the byte offset of their line.
func headingsByOffset(source string) map[int]*Section {
	headings := map[int]*Section{}
	doc := outlineParser.Parse(text.NewReader(maskDeepLines(source)))
	for node := doc.FirstChild(); node != nil; node = node.NextSibling() {
		h, ok := node.(*ast.Heading)
		if !ok || h.Lines().Len() == 0 {
			continue
		}
		segment := h.Lines().At(0)
		s := &Section{Level: h.Level, Title: strings.TrimSpace(source[segment.Start:segment.Stop])}
		if m := closingID.FindStringSubmatch(s.Title); m != nil {
			s.Title, s.ID = strings.TrimSuffix(s.Title, m[0]), strings.TrimSpace(m[1])
		}
		headings[strings.LastIndexByte(source[:segment.Start], '\n')+1] = s
	}
	return headings
}

// Lead returns the line number of the first text before the first subsection, or 0 if there is none.
func (s *Section) Lead() int {
	for i, line := range s.lines {
		if line != "" && line != "---" {
			return s.Line + 1 + i
		}
	}
	return 0
}

// Body returns everything under the heading. Subsections are included, as level 5 headings.
func (s *Section) Body() string {
	return strings.Trim(strings.Join(s.appendLines(nil), "\n"), "\n")
}

// Lines returns the lines of Body, untrimmed: the first is the one after the heading.
func (s *Section) Lines() []string { return s.appendLines(nil) }

// OwnLines returns the lines before the first subsection.
func (s *Section) OwnLines() []string { return s.lines }

func (s *Section) appendLines(lines []string) []string {
	lines = append(lines, s.lines...)
	for _, c := range s.Children {
		lines = c.appendLines(append(lines, strings.Repeat("#", bodyLevel)+" "+c.Title))
	}
	return lines
}
