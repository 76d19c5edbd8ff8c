package design

import (
	"encoding/json"
	"regexp"
	"strings"

	"caseload.example/caseload.git/internal/text/source"
)

var (
	codeFence = regexp.MustCompile("(?s)^(\\s*)```[^\n]*(\n.*\n)```\\s*$")
	// YAML has no surrogate pairs. An escaped backslash is matched so that it is stepped over.
	jsonOnlyEscape = regexp.MustCompile(`\\\\|\\/|(?:\\u[dD][89a-fA-F][0-9a-fA-F]{2})+`)
	spaceIndented  = regexp.MustCompile(`(?m)^ [ \t]*[^\s#]`)
)

// load undoes what editors and web pages do to a file, keeping its lines where they are.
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

// spaceIndents turns tabs into spaces, unless other lines are indented with spaces: then a tab's width is unknown.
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
