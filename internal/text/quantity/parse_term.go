package quantity

import (
	"math"
	"strconv"
	"strings"
)

// term reads a number or a parenthesized expression, with its scale and units.
func (p *parser) term() (amount, error) {
	switch t := p.peek(0); {
	case t.is(kOpen):
		return p.group(p.rangeOrSum)
	case t.is(kFunction):
		if p.take(); !p.peek(0).is(kOpen) {
			return amount{}, invalid("%q needs a number in parentheses. Write it like %[1]s(50 / 8).", t.text)
		}
		return p.group(func() (amount, error) { return p.arguments(t.text) })
	case t.is(kClock):
		return p.clock()
	case t.is(kMultiple) && p.peek(1).startsOperand() && !p.peek(2).isTime(), // twice 5k, but not twice a day
		t.is(kMultiple) && p.peek(1).isNumber():
		p.take()
		a, err := p.term()
		return a.times(plain(t.value)), err
	}
	first := p.peek(0)
	number, scale, err := p.number(math.Inf(1))
	if err != nil {
		return amount{}, err
	}
	if p.accept(kPercent) {
		share := plain(number * scale / 100)
		share.percent = true
		return share, nil
	}
	if len(p.tokens) == 1 && p.dimension == Count && singleSeparator.MatchString(first.text) && number != math.Trunc(number) {
		return amount{}, ambiguousSeparator(first.text) // few counts have three decimals
	}
	w := written{number: number, scale: scale}
	if w.unit, w.per, err = p.units(&w); err != nil {
		return amount{}, err
	}
	return w.amount(), nil
}

func (p *parser) group(inside func() (amount, error)) (amount, error) {
	p.take()
	if p.depth++; p.depth > maxDepth {
		return amount{}, invalid("Parentheses nest more than %d deep. Work part of it out first.", maxDepth)
	}
	a, err := inside()
	if err != nil {
		return a, err
	}
	if p.peek(0).is(kEnd) {
		return a, invalid("A parenthesis is never closed. Add the \")\".")
	}
	if !p.accept(kClose) {
		return a, p.unexpectedToken()
	}
	p.depth--
	if p.peek(0).is(kPower) {
		if a, err = p.power(a); err != nil {
			return a, err
		}
	}
	if p.peek(0).is(kScale) {
		a = a.times(plain(p.take().value))
	}
	unit, per, err := p.units(nil)
	scaled := a.times(unit).times(per)
	scaled.percent = a.percent && unit.isPlain() && per.isPlain()
	scaled.timeUnit, scaled.bareSeconds = max(a.timeUnit, unit.timeUnit), a.bareSeconds
	if unit.isPlain() && per.isPlain() && per.value == 1 {
		scaled.factors = a.factors
	}
	return scaled, err
}

// units reads a unit and its periods. With w, it also adds the smaller parts of
// "1h 30m" to w's number.
func (p *parser) units(w *written) (unit, per amount, err error) {
	unit, per = plain(1), plain(1)
	var word token
	if t := p.peek(0); t.is(kUnit) && t.powers != ofRate {
		word = p.take()
		unit = unitAmount(word)
		if w != nil {
			w.number += p.smallerParts(word) / word.value / w.scale
		}
	}
	for {
		next, found, err := p.period()
		if err != nil {
			return unit, per, err
		}
		if !found {
			return unit, per, checkCasing(word, per.period)
		}
		per = per.times(next)
	}
}

// smallerParts reads the "30m 15s" after "1h", or its "and a half", in base units.
func (p *parser) smallerParts(last token) (total float64) {
	for {
		trial := *p
		if share, ok := trial.andFraction(); ok {
			*p = trial
			return total + share*last.value
		}
		trial.accept(kAnd)
		if !trial.peek(0).is(kDigits, kNumeral) || trial.peek(0).afterLabel {
			return total
		}
		number, scale, err := trial.number(1000)
		if digits := p.peek(0); last.isTime() && last.value == hour && !digits.spaced && len(digits.text) == 2 && number < 60 && scale == 1 &&
			err == nil && !trial.peek(0).is(kUnit) { // 1h30
			*p = trial
			return total + number*minute
		}
		unit := trial.take()
		if err != nil || !unit.is(kUnit) || unit.powers != last.powers || unit.value >= last.value || unit.casing != last.casing {
			return total
		}
		*p, last = trial, unit
		total += number * scale * unit.value
	}
}

// period reads "/s", "a day", "per 5 min" or "rps" as a factor.
func (p *parser) period() (factor amount, found bool, err error) {
	t, next := p.peek(0), p.peek(1)
	switch {
	case t.is(kUnit) && t.powers == ofRate:
		return unitAmount(p.take()), true, nil
	case t.is(kPer, kDivide) && next.isWord("m"):
		return factor, false, ambiguous("\"/%s\" could be per minute or per month. Write /min or /month.", next.text)
	case t.is(kPer, kDivide) && next.is(kUnit), t.is(kArticle) && next.isTime():
		p.take()
		factor, err = plain(1).div(unitAmount(p.take()))
		return factor, true, err
	case !t.is(kPer):
		return factor, false, nil
	}
	p.take()
	number, scale, err := p.number(math.Inf(1))
	if err != nil {
		return factor, false, err
	}
	length := plain(number * scale)
	if p.peek(0).is(kUnit) {
		unit := p.take()
		length = plain(length.value + p.smallerParts(unit)/unit.value).times(unitAmount(unit))
	}
	factor, err = plain(1).div(length)
	return factor, true, err
}

// clock reads "PT5M", "1:30:00", or "1:30" when a unit says what its first part is.
func (p *parser) clock() (amount, error) {
	if t := p.peek(0); t.powers == ofTime {
		return inSeconds(p.take().value), nil
	}
	text := p.take().text
	parts := strings.Split(text, ":")
	size := hour
	switch next := p.peek(0); {
	case next.isTime() && (next.value == hour || next.value == minute && len(parts) == 2):
		size = p.take().value
	case len(parts) == 2 && p.dimension == Duration:
		return amount{}, ambiguous("%q could be hours and minutes or minutes and seconds. Write %sh %sm, or %[2]sm %[3]ss.", text, parts[0], parts[1])
	case len(parts) == 2:
		return amount{}, invalid("%q looks like a time or a ratio. Use / to divide, or write a time like 1h 30m.", text)
	}
	seconds := 0.0
	for i, part := range parts {
		n, err := strconv.ParseFloat(part, 64)
		if err != nil || i > 0 && n >= 60 {
			return amount{}, invalid("%q is not a time, since minutes and seconds stop at 59. Write it like 1h 30m.", text)
		}
		seconds, size = seconds+n*size, size/60
	}
	return inSeconds(seconds), nil
}

func inSeconds(n float64) amount {
	return written{number: n, scale: 1, unit: unitAmount(token{meaning: words["s"]}), per: plain(1)}.amount()
}
