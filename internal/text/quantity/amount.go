package quantity

import "math"

// amount is a value with its units, and the bounds of a range if it is one.
type amount struct {
	value, low, high float64 // in base units
	powers           powers
	period           float64 // the period as typed, in seconds (86,400 for "per day"), or 0
	dividedBy        float64 // the product of the plain numbers that divided it, or 0
	timed            bool    // a unit of time was used, even if it canceled out
	percent          bool
	timeUnit         float64  // of a duration, the unit as typed, in seconds
	converted        bool     // timeUnit is where the conversion factors beside it lead
	factors          factors  // set when it is a product
	bareSeconds      float64  // of a sum, a number such as 86400 that multiplies one of its terms
	heldFor          float64  // the duration that multiplied it, if its period was left off
	written          *written // set when it is one number with its units
}

// written keeps the parts of "5k MB/day", so that the other end of a range can
// borrow those it lacks.
type written struct {
	number, scale float64
	unit, per     amount
}

func plain(v float64) amount { return amount{value: v, low: v, high: v} }

func unitAmount(t token) amount {
	a := plain(t.value)
	a.powers, a.timed = t.powers, t.powers.time != 0
	switch t.powers {
	case ofTime:
		a.timeUnit = t.value
	case ofRate:
		a.period = 1 / t.value
	case ofByteRate:
		a.period = 1
	}
	return a
}

func (w written) amount() amount {
	a := plain(w.number * w.scale).times(w.unit).times(w.per)
	a.written, a.timeUnit = &w, w.unit.timeUnit
	return a
}

func (a amount) isRange() bool { return a.low != a.high }

func (a amount) isPlain() bool { return a.powers == ofNumber && !a.timed }

func (a amount) times(b amount) amount {
	return amount{
		value: a.value * b.value, low: a.low * b.low, high: a.high * b.high,
		powers: a.powers.plus(b.powers), period: max(a.period, b.period),
		dividedBy: a.dividedBy, timed: a.timed || b.timed,
	}
}

func (a amount) div(b amount) (amount, error) {
	if b.low == 0 {
		return a, invalid("That divides by zero. Check the number after the slash.")
	}
	q := amount{
		value: a.value / b.value, low: a.low / b.high, high: a.high / b.low,
		powers: a.powers.minus(b.powers), period: a.period, timed: a.timed || b.timed,
	}
	if b.powers == ofTime {
		q.period = b.value
	}
	if b.isPlain() {
		q.dividedBy = max(a.dividedBy, 1) * b.value
	}
	// Catch "500M/day / 86400", and the same with a day rounded to 100,000 seconds.
	if q.powers.time < 0 && q.period > minute && (near(q.dividedBy, q.period, epsilon) || near(q.period, day, epsilon) && q.dividedBy == 1e5) {
		return q, ambiguous("The period is already turned into seconds, so dividing by %s would do it twice. Keep one of the two: 500M/day, or 500M / 86400.", grouped(q.dividedBy))
	}
	return q, q.check()
}

// plus adds b to a, or subtracts it if sign is -1. If only b is a percentage, it is a percentage of a.
func (a amount) plus(b amount, sign float64) (amount, error) {
	if b.percent && !a.percent {
		b = a.times(b)
	}
	if a.powers != b.powers {
		return a, mismatch(a, b)
	}
	if sign < 0 {
		b.value, b.low, b.high = -b.value, -b.high, -b.low
	}
	a.value, a.low, a.high = a.value+b.value, a.low+b.low, a.high+b.high
	a.bareSeconds = max(a.bareSeconds, b.bareSeconds, a.factors.secondsIn(false), b.factors.secondsIn(false))
	a.written, a.factors, a.timed = nil, nil, a.timed || b.timed
	return a, a.check()
}

func (a amount) pow(exponent float64) (amount, error) {
	if a.powers != ofNumber || a.isRange() {
		return a, invalid("Only a plain number can be raised to a power. Put the unit last, as in 2^20 bytes.")
	}
	power := plain(math.Pow(a.value, exponent))
	if power.value == 0 && a.value != 0 {
		return a, outOfRange()
	}
	return power, power.check()
}

// maxValue is low enough that any accepted rate can be shown per year without overflow.
const maxValue = 1e300

func (a amount) check() error {
	switch {
	case a.low < 0:
		return negative()
	case !finite(a.value) || !finite(a.low) || !finite(a.high) || a.high > maxValue:
		return outOfRange()
	}
	return nil
}

func negative() error {
	return invalid("An estimate cannot be negative. Remove the minus sign, or check the subtraction.")
}

func mismatch(a, b amount) error {
	return invalid("This combines %s with %s. Give both sides units of the same kind.", a.powers, b.powers)
}

// near reports whether got is within share * want of want.
func near(got, want, share float64) bool { return math.Abs(got-want) <= share*want }
