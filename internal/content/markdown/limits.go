package markdown

import (
	"errors"
	"strings"
)

// Markdown's cost grows with the square of each of these, and a backup can bring in anyone's case.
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
	if lines*columns > max(len(source), 1000) { // short rows are filled with empty cells
		return errors.New("this text has a table with more cells than characters")
	}
	return nil
}

// nestsTooDeep counts the marks of quotes and lists that a line starts with, and each 8 spaces as one.
func nestsTooDeep(line string) bool {
	eighths := 0
	for i, c := range []byte(line) {
		switch spaced := i+1 < len(line) && (line[i+1] == ' ' || line[i+1] == '\t'); {
		case c == '>', spaced && strings.IndexByte("-+*.)", c) >= 0:
			eighths += 7
		case c == ' ':
			eighths++
		case c == '\t':
			eighths += 4
		case c < '0' || c > '9':
			return eighths > 8*maxNesting
		}
	}
	return eighths > 8*maxNesting
}

// flatten blanks the lines that nest too deep, and keeps every other line's offset.
func flatten(source string) []byte {
	flat := make([]byte, 0, len(source))
	for line := range strings.Lines(source) {
		if nestsTooDeep(line) {
			line = strings.Repeat("x", len(line)-1) + "\n"
		}
		flat = append(flat, line...)
	}
	return flat
}
