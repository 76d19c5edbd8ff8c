package design

import (
	"encoding/json"
	"regexp"
	"strings"

	"caseload.example/caseload.git/internal/text/source"
)

var (
	codeFence = regexp.MustCompile("(?s)^(\\s*)```[^\n]*(\n.*\n)```\\s*$")
	// YAML parsers reject JSON's \/ and surrogate pairs. \\ is matched too, so that its second backslash does not start an escape.
	jsonOnlyEscape = regexp.MustCompile(`\\\\|\\/|(?:\\u[dD][89a-fA-F][0-9a-fA-F]{2})+`)
	spaceIndented  = regexp.MustCompile(`(?m)^ [ \t]*[^\s#]`)
)

// load parses YAML or JSON. It first removes a Markdown code fence and tab indentation, without changing line numbers.
func load(data []byte, log *source.Log) (source.Value, bool) {
	f := source.Decode("", data, log)
	if f == nil {
		return source.Value{}, false
	}
	f.Text = codeFence.ReplaceAllString(f.Text, "$1$2")
	switch {
	case json.Valid([]byte(f.Text)):
		f.Text = jsonOnlyEscape.ReplaceAllStringFunc(f.Text, unescapeJSON)
	case strings.Contains(f.Text, "\t"):
		f.Text = spaceIndents(f.Text)
	}
	return source.YAML(f, log)
}

func unescapeJSON(escape string) string {
	var text string
	if escape == `\\` || json.Unmarshal([]byte(`"`+escape+`"`), &text) != nil {
		return escape
	}
	return text
}

// spaceIndents turns indenting tabs into spaces. If other lines use spaces, a tab's width is unknown, so tabs are left for the parser to report.
func spaceIndents(text string) string {
	tab := "  "
	if spaceIndented.MatchString(text) {
		tab = "\t"
	}
	var out strings.Builder
	for line := range strings.Lines(text) {
		rest := strings.TrimLeft(line, " \t")
		if strings.TrimSpace(rest) != "" && rest[0] != '#' {
			out.WriteString(strings.ReplaceAll(line[:len(line)-len(rest)], "\t", tab))
		}
		out.WriteString(rest)
	}
	return out.String()
}
