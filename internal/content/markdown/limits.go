package markdown

import (
	"errors"
	"strings"
)

// Parsing time grows quadratically with length and nesting, and a restored backup can hold untrusted cases.
const (
	maxTextBytes = 20_000
	maxNesting   = 20
)

func checkLimits(source string) error {
	if len(source) > maxTextBytes {
		return errors.New("this text is over 20 KB")
	}
	lines, columns := 0, 0
	for line := range strings.Lines(source) {
		if nestsTooDeep(line) {
			return errors.New("this text nests quotes or lists more than 20 deep")
		}
		lines, columns = lines+1, max(columns, strings.Count(line, "|"))
	}
	if lines*columns > max(len(source), 1000) { // the parser pads every row to the widest one
		return errors.New("this text has a table with more cells than characters")
	}
	return nil
}

// nestsTooDeep estimates a line's nesting from its prefix. A quote or list marker with its space counts
// as one level, and so do 8 spaces of indentation.
func nestsTooDeep(line string) bool {
	width := 0
	for i, c := range []byte(line) {
		switch beforeSpace := i+1 < len(line) && (line[i+1] == ' ' || line[i+1] == '\t'); {
		case c == '>', beforeSpace && strings.IndexByte("-+*.)", c) >= 0:
			width += 7
		case c == ' ':
			width++
		case c == '\t':
			width += 4
		case c < '0' || c > '9':
			return width > 8*maxNesting
		}
	}
	return width > 8*maxNesting
}

// maskDeepLines overwrites the lines that nest too deep to parse safely. Byte offsets do not change.
func maskDeepLines(source string) []byte {
	masked := make([]byte, 0, len(source))
	for line := range strings.Lines(source) {
		if nestsTooDeep(line) {
			line = strings.Repeat("x", len(line)-1) + "\n"
		}
		masked = append(masked, line...)
	}
	return masked
}
