package quantity

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxLength is the most characters that Read accepts.
const MaxLength = 500

// workingTolerance is how far a stated result may differ from the calculation before its "=".
// It allows for rounding, such as taking a day as 100,000 seconds.
const workingTolerance = 0.2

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

// readSteps reads "calculation = calculation = answer". The value is the answer, with a note
// if a calculation disagrees with it.
func readSteps(ts tokens, d Dimension) (result, error) {
	steps, err := splitSteps(ts)
	if err != nil {
		return result{}, err
	}
	answer, err := readAnswer(steps[len(steps)-1], d)
	if err != nil {
		return answer, err
	}
	for _, step := range steps[:len(steps)-1] {
		if answer.isPlain() && d == Rate && isHeadingWithPeriod(step) {
			return answer, ambiguous("The period in %.40q comes before the number. Put it after, as in 500M/day.", step.String())
		}
		if working, err := resolve(step, d); err == nil && !near(answer.value, working.value, workingTolerance) {
			if len(steps) == 2 && ts[len(step)].is(kTilde) {
				return answer, ambiguous("The ~ could mark a range or a rounded result. Write \"to\" for a range, or = before a result.")
			}
			answer.notes = append(answer.notes, fmt.Sprintf("the working gives %s, not %s", Format(working.value, d), Format(answer.value, d)))
			break
		}
	}
	return answer, nil
}

// isHeadingWithPeriod matches the left side of "orders per day: 5M".
func isHeadingWithPeriod(step tokens) bool {
	return !slices.ContainsFunc(step, token.isNumber) &&
		slices.ContainsFunc(step, func(t token) bool { return t.is(kUnit) && t.value != 1 })
}

// splitSteps cuts ts at each equals sign outside parentheses.
func splitSteps(ts tokens) ([]tokens, error) {
	var steps []tokens
	start, depth := 0, 0
	for i, t := range ts {
		step, before := ts[start:i], ts.at(ts.skipBack(i-1))
		// "5~10" is a range and "1M/day ~ 12/s" an equation. Any other tilde means "about".
		between := t.is(kTilde) && (before.isNumber() || before.is(kScale, kUnit, kClose)) &&
			slices.ContainsFunc(step, token.isNumber) && ts.at(i+1).startsOperand()
		switch {
		case t.is(kOpen):
			depth++
		case t.is(kClose):
			depth--
		case between && !step.has(kTimes, kDivide, kPer, kPower, kPlus):
			ts[i].kind = kTo
		case t.text == "≈" && (depth > 0 || before.is(kTimes, kDivide, kPlus, kDash, kTo)):
			ts[i].kind = kTilde
		case depth > 0 || !between && !t.is(kEquals):
		case t.text == ":" && before.isNumber(), endsInSetting(step):
			return nil, ambiguous("It is unclear whether the number after %q is the answer. Give only the estimate, or working that ends in = and the answer.", t.text)
		case i == len(ts)-1:
			return nil, invalid("The estimate stops after %q. Add the result, or remove that.", t.text)
		default:
			steps, start = append(steps, step), i+1
		}
	}
	return append(steps, ts[start:]), nil
}

// endsInSetting matches the left side of "12 partitions with RF=3", where 3 is not the answer.
func endsInSetting(step tokens) bool {
	for i := len(step) - 1; step.at(i).is(kLabel); i-- {
		if before := step.at(i - 1); before.is(kComma, kAnd) || before.isWord("with", "assuming", "if") || step[i].isWord("rf") && !step.has(kTimes) {
			return slices.ContainsFunc(step, token.isNumber)
		}
	}
	return false
}

// readAnswer reads the last step. It accepts an answer restated in parentheses, such as
// "5,790/s (500M a day)", so that a Reading's Echo can be typed back in.
func readAnswer(ts tokens, d Dimension) (result, error) {
	r, err := resolve(ts, d)
	open := slices.IndexFunc(ts, func(t token) bool { return t.is(kOpen) && t.spaced })
	if err == nil || open < 1 {
		return r, err
	}
	first, firstErr := resolve(ts[:open], d)
	again, againErr := resolve(ts[open:], d)
	if firstErr == nil && againErr == nil && !first.isRange() && near(first.value, again.value, workingTolerance) {
		return first, nil
	}
	return r, err
}

var periodNames = []displayUnit{{minute, "minute"}, {hour, "hour"}, {day, "day"}, {week, "week"}, {month, "month"}, {year, "year"}}

// echo says how an amount was read, with the period that was typed if it was
// not a second.
func echo(a amount, d Dimension) string {
	per := func(value float64, period string) string {
		return strings.Replace(Format(value, d), "/s", " per "+period, 1)
	}
	text := per(a.value, "second")
	if a.isRange() {
		return fmt.Sprintf("%s (the middle of %s to %s)", text, Format(a.low, d), Format(a.high, d))
	}
	for _, p := range periodNames {
		if a.powers.time < 0 && near(a.period, p.size, epsilon) {
			return fmt.Sprintf("%s (%s)", text, per(a.value*p.size, p.name))
		}
	}
	return text
}
