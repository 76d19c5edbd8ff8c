package quantity

import (
	"math"
	"strings"
)

// function either takes one plain number (of), or picks among amounts with the same units (pick).
type function struct {
	of   func(float64) float64
	pick func(a, b float64) float64
}

var functions = map[string]function{
	"ceil": {of: roundUp}, "ceiling": {of: roundUp}, "roundup": {of: roundUp},
	"floor": {of: roundDown}, "rounddown": {of: roundDown},
	"round": {of: math.Round}, "sqrt": {of: math.Sqrt},
	"min": {pick: math.Min}, "max": {pick: math.Max},
}

// Both allow for floating-point error, so that ceil(0.07 * 100) is 7.
func roundUp(v float64) float64   { return math.Ceil(snapToInteger(v)) }
func roundDown(v float64) float64 { return math.Floor(snapToInteger(v)) }

func snapToInteger(v float64) float64 {
	if whole := math.Round(v); near(v, whole, 1e-12) {
		return whole
	}
	return v
}

// markCall marks token i as a function, and the commas in its parentheses as separators, if it is a call.
// It may not be: "min" is a unit in "90 min (1.5 hours)", and "max" is a remark in "max (5k)".
func markCall(ts tokens, i int) {
	if !ts.at(i + 1).is(kOpen) {
		return
	}
	f, known := functions[strings.ToLower(ts[i].text)]
	if before := ts.at(ts.skipBack(i - 1)); !known || before.isNumber() || before.is(kScale, kUnit, kClose) || isParentheticalRemark(ts, i+1) {
		return
	}
	called := f.of != nil || !ts[i+1].spaced
	for j, depth := i+2, 1; j < len(ts) && depth > 0; j++ {
		switch {
		case ts[j].is(kOpen):
			depth++
		case ts[j].is(kClose):
			depth--
		case depth == 1 && ts[j].isWord(",", ";"):
			ts[j].kind, called = kSeparator, true
		}
	}
	if called {
		ts[i].meaning = meaning{kind: kFunction}
	}
}

// arguments reads what is between a function's parentheses, and returns its result.
func (p *parser) arguments(name string) (amount, error) {
	f := functions[strings.ToLower(name)]
	a, err := p.rangeOrSum()
	switch {
	case err != nil:
		return a, err
	case f.pick != nil:
		return p.choose(name, f.pick, a)
	case p.peek(0).is(kSeparator):
		return a, invalid("%s() takes one number. Write it like %[1]s(50 / 8).", name)
	case a.powers != ofNumber:
		return a, invalid("%s() takes a plain number, and this is %s. Put the unit after it, as in %[1]s(50 / 8) GB.", name, a.powers)
	}
	return amount{value: f.of(a.value), low: f.of(a.low), high: f.of(a.high), timed: a.timed}, nil
}

func (p *parser) choose(name string, pick func(a, b float64) float64, a amount) (amount, error) {
	if !p.peek(0).is(kSeparator) {
		return a, ambiguous("%s() needs two or more values. Put a comma and a space between them, as in %[1]s(100, 200).", name)
	}
	for p.accept(kSeparator) {
		b, err := p.rangeOrSum()
		if err != nil {
			return b, err
		}
		if a.powers != b.powers {
			return a, mismatch(a, b)
		}
		a = amount{
			value: pick(a.value, b.value), low: pick(a.low, b.low), high: pick(a.high, b.high),
			powers: a.powers, period: max(a.period, b.period), timed: a.timed || b.timed, percent: a.percent && b.percent,
		}
	}
	return a, nil
}
