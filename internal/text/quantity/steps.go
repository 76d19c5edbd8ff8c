package quantity

import (
	"fmt"
	"slices"
)

// workingTolerance is how far a stated result may differ from the calculation before its "=".
// It allows for rounding, such as taking a day as 100,000 seconds.
const workingTolerance = 0.2

// step is a run of tokens, and the equals sign or the like that ends it.
type step struct {
	tokens
	end token
}

func (ts tokens) isCalculation() bool { return ts.has(kTimes, kDivide, kPer, kPower, kPlus) }

// readSteps reads "calculation = calculation = answer". The value is the answer, with a note
// if a calculation disagrees with it.
func readSteps(ts tokens, d Dimension) (result, error) {
	steps, err := splitSteps(ts)
	if err != nil {
		return result{}, err
	}
	last := len(steps) - 1
	var working tokens
	if last > 0 {
		working = steps[last-1].tokens
	}
	answer, err := readAnswer(steps[last].tokens, working, d)
	if err != nil {
		return answer, err
	}
	if err := checkRescaled(answer.amount); err != nil {
		return answer, err
	}
	var disagreement string
	for i, s := range steps[:last] {
		if err := checkHeading(s.tokens, answer, d); err != nil {
			return answer, err
		}
		if s.end.text == ":" && !s.isCalculation() {
			continue // a heading, such as "For 2B links:"
		}
		got, err := resolve(s.tokens, d)
		switch {
		case err == nil && i == last-1 && answer.isPlain() && d == Rate && got.period > 1 && near(answer.value, got.value*got.period, workingTolerance):
			return answer, eitherPeriod(1, got.period) // 10M DAU * 20 = 200M
		case err == nil && (agree(got, answer) || steps[i+1].isCalculation() && leadsInto(s.tokens, got, steps[i+1].tokens, d)):
		case s.end.isWord("is"):
			return answer, ambiguous("The number after \"is\" could be the result or a remark. Write = before a result, or leave the remark out.")
		case err != nil:
		case s.end.is(kTilde) && i == last-1 && (last == 1 || !s.isCalculation()):
			return answer, ambiguous("The ~ could mark a range or a rounded result. Write \"to\" for a range, or = before a result.")
		case disagreement == "":
			disagreement = fmt.Sprintf("the working gives %s, not %s", Format(valueAs(got, answer), d), Format(answer.value, d))
		}
	}
	answer.notes = append(answer.notes, disagreement)
	return answer, nil
}

// valueAs returns the value of working, given the unit of its stated result: the 86400 in
// "200 MB/s * 86400 = 17.3 TB/day" and the 60 in "9M / 5k/s / 60 = 30 min" only convert to that unit.
func valueAs(working, stated result) float64 {
	switch fs, w := working.factors, stated.written; {
	case w != nil && stated.powers.data == 1 && isBits(w.unit.value) && fs.scalesBy(8):
		return working.value / 8
	case stated.powers == ofTime && stated.timeUnit > 0 && fs.scalesBy(1/stated.timeUnit):
		return working.value * stated.timeUnit
	case stated.powers.time < 0 && working.period > 0 && fs.scalesBy(stated.period/working.period):
		return working.value * working.period / stated.period
	}
	return working.value
}

// agree reports whether stated is the result of working. A working with no
// unit of time takes the stated period, as in "10M * 20 = 200M/day".
func agree(working, stated result) bool {
	return near(stated.value, working.value, workingTolerance) || near(stated.value, valueAs(working, stated), workingTolerance) ||
		!working.timed && near(stated.value*stated.period, working.value, workingTolerance)
}

// leadsInto reports whether the next step starts from got, the result of working, as in "2 TB * 7 = 14 TB * 3 = 42 TB".
func leadsInto(working tokens, got result, next tokens, d Dimension) bool {
	for i, t := range next {
		if t.is(kTimes, kPlus, kDivide) && next.at(next.skip(i+1, kLabel, kTilde)).startsOperand() {
			next = next[:i]
			break
		}
	}
	start, err := readAnswer(next, working, d)
	return err == nil && agree(got, start)
}

// checkHeading refuses a name that holds part of the value, as in "orders per day: 5M" or "users_millions = 5".
func checkHeading(ts tokens, answer result, d Dimension) error {
	switch {
	case !answer.isPlain() || slices.ContainsFunc(ts, token.isNumber):
	case d == Rate && (activeUserPeriod(ts) > 0 || slices.ContainsFunc(ts, func(t token) bool { return t.is(kUnit) && t.value != 1 })):
		return ambiguous("The period in %.40q comes before the number. Put it after, as in 500M/day.", ts.String())
	case len(ts) > 1 && ts.has(kScale):
		return ambiguous("The multiplier in %.40q comes before the number. Put it after, as in 500M.", ts.String())
	}
	return nil
}

// splitSteps cuts ts at each equals sign outside parentheses.
func splitSteps(ts tokens) ([]step, error) {
	var steps []step
	start, depth := 0, 0
	for i, t := range ts {
		current, before := ts[start:i], ts.at(ts.skipBack(i-1))
		afterValue := (before.isNumber() || before.is(kScale, kUnit, kClose)) && slices.ContainsFunc(current, token.isNumber)
		// "5~10" is a range and "1M/day ~ 12/s" an equation. Any other tilde means "about".
		between := t.is(kTilde) && afterValue && ts.at(i+1).startsOperand() && !ts.at(i-1).isWord("is")
		rounds := t.spaced && len(steps) > 0 && steps[len(steps)-1].isCalculation() // 1.2M / 7 = 171,429 ~ 175K
		is := t.isWord("is") && afterValue && ts.at(ts.skip(i+1, kLabel, kTilde)).isNumber()
		switch {
		case t.is(kOpen):
			depth++
		case t.is(kClose):
			depth--
		case between && !current.isCalculation() && !rounds:
			ts[i].kind = kTo
		case t.text == "≈" && (depth > 0 || before.is(kTimes, kDivide, kPlus, kDash, kTo)):
			ts[i].kind = kTilde
		case depth > 0 || !between && !is && !t.is(kEquals):
		case t.text == ":" && before.isNumber(), endsInSetting(current):
			return nil, ambiguous("It is unclear whether the number after %q is the answer. Give only the estimate, or working that ends in = and the answer.", t.text)
		case i == len(ts)-1:
			return nil, invalid("The estimate stops after %q. Add the result, or remove that.", t.text)
		default:
			steps, start = append(steps, step{current, t}), i+1
		}
	}
	return append(steps, step{tokens: ts[start:]}), nil
}

// endsInSetting matches the left side of "12 partitions with RF=3", where 3 is not the answer.
func endsInSetting(ts tokens) bool {
	for i := len(ts) - 1; ts.at(i).is(kLabel); i-- {
		if before := ts.at(i - 1); before.is(kComma, kAnd) || before.isWord("with", "assuming", "if") || ts[i].isWord("rf") && !ts.has(kTimes) {
			return slices.ContainsFunc(ts, token.isNumber)
		}
	}
	return false
}

// readAnswer reads the last step. working is the step before it, if there is one.
func readAnswer(ts, working tokens, d Dimension) (result, error) {
	r, err := resolve(ts, d)
	if err == nil {
		return r, nil
	}
	worked, workedErr := resolve(working, d)
	confirms := func(r result) bool { return workedErr == nil && working.isCalculation() && agree(worked, r) }

	// In "2 GB/s * 7 days = 1.2 PB per week", the period only repeats the working.
	if perPeriod, ok := rateOf[d]; ok {
		if total, err := resolve(ts, perPeriod); err == nil && total.period > 1 {
			if total.amount = total.times(inSeconds(total.period)); confirms(total) {
				return total, nil
			}
		}
	}
	open := slices.IndexFunc(ts, func(t token) bool { return t.is(kOpen) && t.spaced })
	if open < 1 {
		return r, err
	}
	first, firstErr := resolve(ts[:open], d)
	if firstErr != nil {
		return r, err
	}
	// A restatement, such as "5,790/s (500M a day)", so that a Reading's Echo can be typed back in.
	aside := ts[open:]
	if again, err := resolve(aside, d); err == nil && !first.isRange() && near(first.value, again.value, workingTolerance) {
		return first, nil
	}
	if isClosingRemark(aside) && (namesItsNumber(aside) || confirms(first)) {
		first.notes = append(first.notes, fmt.Sprintf("%q is taken as a remark and does not change the value", aside.String()))
		return first, nil
	}
	return r, err
}

// isClosingRemark reports whether ts is one pair of parentheses with words in it, and at most a full stop after it.
func isClosingRemark(ts tokens) bool {
	end := slices.IndexFunc(ts, func(t token) bool { return t.is(kClose) })
	return end > 0 && ts.skip(end+1, kComma) == len(ts) && ts.has(kLabel) && !ts.at(1).is(kTimes, kDivide, kPlus, kTo, kPer)
}

// namesItsNumber matches "(RF=3)" and "(peak: 900/s)", whose number is of something else.
// "(with 3x replication)" may be a step that is still to be done.
func namesItsNumber(remark tokens) bool {
	afterName := remark.skip(1, kLabel)
	return afterName > 1 && remark.at(afterName).isWord("=", ":")
}
