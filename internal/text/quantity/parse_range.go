package quantity

import "math"

// maxRangeRatio is the largest ratio of high to low. A wider range is too vague to grade.
const maxRangeRatio = 10

// rangeOrSum reads a sum, or a range between two.
func (p *parser) rangeOrSum() (amount, error) {
	start := p.next
	a, err := p.sum()
	if err != nil || !p.peek(0).is(kDash, kTo, kTolerance) {
		return a, err
	}
	middle := p.next
	operator := p.take()
	b, err := p.sum()
	if err != nil {
		return b, err
	}
	if operator.is(kTolerance) {
		return tolerance(a, b)
	}
	low, high := shareUnits(a, b)
	if b.percent && a.isPlain() && a.written != nil {
		low = plain(a.value / 100)
	}
	left, right := p.tokens[start:middle], p.tokens[middle+1:p.next]
	switch {
	case low.powers != high.powers:
		return a, mismatch(a, b)
	case low.value >= high.value && operator.is(kDash) && (operator.text == "−" || p.isOperand(start)):
		// Nobody writes a reversed range inside a calculation, or with a true minus sign.
		p.note("the dash is read as a subtraction")
		return low.plus(high, -1)
	case low.value >= high.value && operator.is(kDash):
		return a, ambiguous("This could be a subtraction or a reversed range. Write \"%s minus %s\", or \"%[2]s to %[1]s\".", left, right)
	case low.value > high.value:
		return a, ambiguous("This range runs from high to low. Put the smaller end first, with a unit on each end.")
	case (a.written == nil && !a.percent) != (b.written == nil && !b.percent):
		return a, ambiguous("It is unclear how much of the calculation the range covers. Put the range in parentheses, as in (5k-10k) * 2.")
	}
	r := low
	r.high, r.written, r.factors, r.percent = high.high, nil, nil, b.percent
	r.value = math.Sqrt(r.low) * math.Sqrt(r.high)
	return r, checkWidth(r)
}

// isOperand reports whether the tokens read since start are a parenthesized operand, as in "2 * (10 - 3)".
func (p *parser) isOperand(start int) bool {
	return p.depth > 0 && (p.tokens.at(start-2).is(kTimes, kDivide, kOf, kPlus) || p.peek(1).is(kTimes, kDivide, kPlus))
}

// shareUnits lets each end of "5-10k MB/s" borrow what only the other states.
func shareUnits(a, b amount) (low, high amount) {
	if a.written == nil || b.written == nil {
		return a, b
	}
	l, h := *a.written, *b.written
	if l.unit.isPlain() {
		l.unit = h.unit
		// The k covers both ends of "5-10k", but not of "500-2k".
		if l.scale == 1 && l.number < h.number {
			l.scale = h.scale
		}
	}
	if l.per.isPlain() && l.unit.powers.time == 0 {
		l.per = h.per
	} else if h.per.isPlain() && h.unit.powers.time == 0 {
		h.per = l.per
	}
	return l.amount(), h.amount()
}

// tolerance reads "1k ± 10%" or "100 ± 20 ms" as a range whose value is the stated one, not the mean.
func tolerance(a, margin amount) (amount, error) {
	a, margin = shareUnits(a, margin)
	if w := a.written; w != nil && margin.written != nil {
		m := *margin.written
		if w.scale == 1 && a.value < margin.value { // 5 ± 1k
			w.scale = m.scale
			a = w.amount()
		}
		if m.unit.isPlain() { // 100 ms ± 20
			m.unit = w.unit
			margin = m.amount()
		}
	}
	low, err := a.plus(margin, -1)
	if err != nil {
		return a, err
	}
	high, err := a.plus(margin, 1)
	if err != nil {
		return a, err
	}
	a.low, a.high, a.written, a.factors = low.low, high.high, nil, nil
	return a, checkWidth(a)
}

func checkWidth(a amount) error {
	if a.high > a.low*maxRangeRatio*(1+epsilon) {
		return ambiguous("This range is too wide to mark. Narrow it so that the top is at most %d times the bottom, or give one number.", maxRangeRatio)
	}
	return nil
}
