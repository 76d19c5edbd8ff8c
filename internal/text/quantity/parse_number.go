package quantity

import "math"

// number reads digits or number words, and the scales (k, million) below limit that follow them.
// The value is number * scale: "2 million 500 thousand" is 2.5 and 1e6.
func (p *parser) number(limit float64) (number, scale float64, err error) {
	if number, err = p.coefficient(); err != nil {
		return 0, 0, err
	}
	scale = 1
	// Each scale must exceed the last, as in "hundred thousand". Two abbreviations, as in "k M", do not combine.
	for last := 1.0; p.peek(0).is(kScale) && p.peek(0).value > last && p.peek(0).value < limit; {
		if p.peek(-1).is(kScale) && len(p.peek(-1).text) <= 2 && len(p.peek(0).text) <= 2 {
			break
		}
		word := p.take()
		last = word.value
		scale *= last
		number += p.remainder(word) / scale
	}
	return number, scale, nil
}

// remainder reads what follows a scale in "two hundred and five" or "a million
// and a half".
func (p *parser) remainder(scale token) float64 {
	if share, ok := p.andFraction(); ok {
		return share * scale.value
	}
	trial := *p
	trial.accept(kAnd)
	first := trial.peek(0)
	if !first.is(kDigits, kNumeral) || first.afterLabel || len(scale.text) <= 2 {
		return 0
	}
	number, inner, err := trial.number(scale.value)
	// Bare digits start something else: "1 million 500 byte messages".
	if err != nil || number*inner >= scale.value || first.is(kDigits) && inner == 1 {
		return 0
	}
	*p = trial
	return number * inner
}

// coefficient reads a number without its scale.
func (p *parser) coefficient() (float64, error) {
	var n float64
	switch t := p.peek(0); {
	case t.is(kDigits):
		n = p.take().value
		if p.peek(0).is(kPower) {
			a, err := p.power(plain(n))
			return a.value, err
		}
		n = p.writtenFraction(n)
	case t.is(kNumeral):
		n = p.numeral()
	case t.is(kMultiple):
		return p.take().value, nil
	case t.is(kArticle):
		p.take()
		n = 1
	case t.is(kFraction), t.isWord("hundred", "thousand", "million", "billion", "dozen") && p.next == 0 && !t.afterLabel:
		n = 1
	default:
		return 0, p.missingNumber()
	}
	if share, ok := p.andFraction(); ok {
		return n + share, nil
	}
	if t := p.peek(0); t.is(kFraction) && (!t.afterLabel || !p.peek(-1).isNumber()) {
		n *= p.take().value
		p.skipOfA()
	}
	return n, nil
}

// skipOfA skips the "of a" in "a quarter of a million", and the "an" in "half an hour".
func (p *parser) skipOfA() {
	trial := *p
	trial.accept(kOf)
	if trial.accept(kArticle) && trial.peek(0).is(kScale, kUnit) {
		*p = trial
	}
}

// numeral reads "twenty five" or "one point two five".
func (p *parser) numeral() float64 {
	isDigit := func(t token) bool { return t.is(kNumeral) && t.value < 10 && !t.afterLabel }
	n := p.take().value
	if n >= 20 && isDigit(p.peek(0)) {
		n += p.take().value
	}
	if p.peek(0).is(kPoint) && isDigit(p.peek(1)) {
		p.take()
		for place := 0.1; isDigit(p.peek(0)); place /= 10 {
			n += p.take().value * place
		}
	}
	return n
}

// writtenFraction completes "½", "1½" or "1 1/2", whose first digits were n.
func (p *parser) writtenFraction(n float64) float64 {
	// In "1/2 million" the scale applies to the whole fraction, unlike in "50k / 2k".
	ofScale := p.peek(0).is(kDivide) && n < p.peek(1).value && p.peek(1).value <= 10 && p.peek(2).is(kScale) && len(p.peek(2).text) > 2
	if (ofScale || p.peek(0).text == "⁄") && p.peek(1).is(kDigits) && p.peek(1).value > 0 {
		p.take()
		return n / p.take().value
	}
	top, slash, bottom := p.peek(0), p.peek(1), p.peek(2)
	if top.is(kDigits) && !top.afterLabel && slash.is(kDivide) && !slash.spaced && bottom.is(kDigits) &&
		n == math.Trunc(n) && top.value < bottom.value && bottom.value <= 10 {
		p.next += 3
		return n + top.value/bottom.value
	}
	return n
}

// andFraction reads "and a half" or "and three quarters".
func (p *parser) andFraction() (float64, bool) {
	if !p.peek(0).is(kAnd) || !p.peek(1).is(kArticle, kNumeral) || !p.peek(2).is(kFraction) {
		return 0, false
	}
	share := max(p.peek(1).value, 1) * p.peek(2).value
	p.next += 3
	return share, true
}

// power raises base to the exponent after "^". Powers group from the right.
func (p *parser) power(base amount) (amount, error) {
	p.take()
	parenthesized := p.accept(kOpen)
	sign := 1.0
	if p.accept(kDash) {
		sign = -1
	} else {
		p.accept(kPlus)
	}
	if !p.peek(0).is(kDigits) {
		return base, invalid("The power has no exponent. Put a number after the ^, as in 10^6.")
	}
	exponent := plain(p.take().value)
	if parenthesized && !p.accept(kClose) {
		return base, invalid("An exponent must be one number. Work it out first, as in 10^6.")
	}
	if p.peek(0).is(kPower) {
		var err error
		if exponent, err = p.power(exponent); err != nil {
			return base, err
		}
	}
	return base.pow(sign * exponent.value)
}
