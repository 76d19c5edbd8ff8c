// Package quantity reads estimates as people type them ("500M/day", "50 MB/s * 7 days * 3"),
// formats values for display, and grades an estimate against the expected value. It never guesses
// silently: a text with two likely meanings is refused, and the error shows how to write each.
//
// A text is normalized, split into tokens, stripped of words that do not affect the value
// ("about", "messages"), and then parsed and evaluated with its units.
package quantity

import (
	"fmt"
	"strings"
	"unicode"
)

// Dimension is the kind of quantity that a field asks for.
type Dimension string

// The dimensions, each with its base unit.
const (
	Count    Dimension = "count"     // things
	Rate     Dimension = "rate"      // things per second
	Bytes    Dimension = "bytes"     // bytes
	ByteRate Dimension = "byte_rate" // bytes per second
	Duration Dimension = "duration"  // seconds
)

// ParseDimension returns the dimension named s, ignoring case, spaces,
// hyphens and underscores.
func ParseDimension(s string) (Dimension, error) {
	for d := range fields {
		if stripSeparators(s) == stripSeparators(string(d)) {
			return d, nil
		}
	}
	return "", unknownDimension(s)
}

func stripSeparators(s string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool {
		return r == '_' || r == '-' || unicode.IsSpace(r)
	}), "")
}

func unknownDimension(s string) error {
	return invalid("%.40q is not a dimension. Use count, rate, bytes, byte_rate or duration.", s)
}

// Reading is what a text was understood to mean.
type Reading struct {
	Value     float64  // in base units; for a range, its geometric mean
	Low, High float64  // set for a range
	Echo      string   // how it was read: "5,790 per second (500 million per day)"
	Notes     []string // assumptions made in reading it, and a warning if its calculation disagrees with its result
}

// Error says why a text has no reading, and how to write it instead.
type Error struct {
	Ambiguous bool   // the text has several readings, as opposed to none
	Cause     string // fit to show to the user
}

func (e *Error) Error() string { return e.Cause }

func invalid(format string, args ...any) error {
	return &Error{Cause: fmt.Sprintf(format, args...)}
}

func ambiguous(format string, args ...any) error {
	return &Error{Ambiguous: true, Cause: fmt.Sprintf(format, args...)}
}
