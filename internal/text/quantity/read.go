package quantity

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxLength is the most characters that Read accepts.
const MaxLength = 500

// Read returns the value of text in the base unit of d. The error is an *Error.
func Read(text string, d Dimension) (Reading, error) {
	f, ok := fields[d]
	if !ok {
		return Reading{}, unknownDimension(string(d))
	}
	if len(text) > utf8.UTFMax*MaxLength || utf8.RuneCountInString(text) > MaxLength {
		return Reading{}, invalid("An estimate can be at most %d characters. Keep only the last step of the working.", MaxLength)
	}
	ts, err := lex(normalize(text), d)
	if err != nil {
		return Reading{}, err
	}
	if len(ts) == 0 {
		return Reading{}, invalid("The estimate is empty. Write something like %s.", f.examples)
	}
	r, err := readSteps(ts, d)
	if err != nil {
		return Reading{}, err
	}
	if err := checkWidth(r.amount); err != nil {
		return Reading{}, err
	}
	reading := Reading{Value: r.value, Echo: echo(r.amount, d)}
	if r.isRange() {
		reading.Low, reading.High = r.low, r.high
	}
	for _, note := range r.notes {
		if note != "" && !slices.Contains(reading.Notes, note) {
			reading.Notes = append(reading.Notes, note)
		}
	}
	return reading, nil
}

var periodNames = []displayUnit{{minute, "minute"}, {hour, "hour"}, {day, "day"}, {week, "week"}, {month, "month"}, {year, "year"}}

// echo says how an amount was read, with the period that was typed if it was
// not a second, or the one that was supplied.
func echo(a amount, d Dimension) string {
	per := func(value float64, period string) string {
		return strings.Replace(Format(value, d), "/s", " per "+period, 1)
	}
	text := per(a.value, "second")
	if a.isRange() {
		return fmt.Sprintf("%s (the middle of %s to %s)", text, Format(a.low, d), Format(a.high, d))
	}
	if rate := rateOf[d]; a.heldFor > 0 {
		each := strings.Replace(Format(a.value/a.heldFor*a.period, rate), "/s", " per "+unitName(a.period), 1)
		return fmt.Sprintf("%s (%s for %s)", text, each, Format(a.heldFor, Duration))
	}
	for _, p := range periodNames {
		if a.powers.time < 0 && near(a.period, p.size, epsilon) {
			return fmt.Sprintf("%s (%s)", text, per(a.value*p.size, p.name))
		}
	}
	return text
}
