package quantity

import "slices"

// factor is one operand of a product.
type factor struct {
	amount
	divides bool
	named   bool // a word says what it counts, as in "60 producers"
}

// isBare reports whether f is a number with no unit and no word after it.
func (f factor) isBare() bool { return f.isPlain() && !f.named && !f.isRange() }

func (f factor) isDuration() bool { return f.powers == ofTime }

func (f factor) isRate() bool { return f.powers.time < 0 }

type factors []factor

// flatten replaces each product in parentheses with its own factors.
func (fs factors) flatten() factors {
	var flat factors
	for _, f := range fs {
		if f.factors == nil {
			flat = append(flat, f)
		}
		for _, inner := range f.factors {
			inner.divides = inner.divides != f.divides
			flat = append(flat, inner)
		}
	}
	return flat
}

func (fs factors) where(keep func(factor) bool) factors {
	return slices.DeleteFunc(slices.Clone(fs), func(f factor) bool { return !keep(f) })
}

func (fs factors) hasRatePer(period float64) bool {
	return slices.ContainsFunc(fs, func(f factor) bool { return f.isRate() && f.period == period })
}

// divisor is the product of the plain numbers that divide.
func (fs factors) divisor() float64 {
	product := 1.0
	for _, f := range fs {
		if f.divides && f.isPlain() {
			product *= f.value
		}
	}
	return product
}

// scalesBy reports whether a run of bare numbers in fs multiplies the product by ratio.
func (fs factors) scalesBy(ratio float64) bool {
	for i := range fs {
		product := 1.0
		for j := i; j < len(fs) && fs[j].isBare(); j++ {
			if fs[j].divides {
				product /= fs[j].value
			} else {
				product *= fs[j].value
			}
			if near(product, ratio, exactTolerance) || ratio == day && product == 1e5 {
				return true
			}
		}
	}
	return false
}

// secondsIn returns a bare number on one side of the product that looks like the seconds in an hour or more, or 0.
func (fs factors) secondsIn(divides bool) float64 {
	sixties := 0
	for _, f := range fs {
		switch {
		case f.divides != divides:
		case f.bareSeconds > 0:
			return f.bareSeconds
		case !f.isPlain():
		case f.value == day, f.isBare() && slices.Contains(wellKnownSeconds, f.value):
			return f.value
		case f.isBare() && f.value == 60:
			sixties++
		}
	}
	if sixties > 1 {
		return hour
	}
	return 0
}

var wellKnownSeconds = []float64{hour, day, week, month, year}
