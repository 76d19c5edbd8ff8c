package quantity

import (
	"cmp"
	"math"
	"slices"
)

// People often write a unit and also the factor that converts it, as in "20 MB/s * 86400 * 7 days".
// The unit is converted anyway, so the factor must not count again.

const (
	// exactTolerance allows for 12 months of 30 days in a year.
	exactTolerance = 0.02
	// roundedTolerance allows for 100,000 seconds in a day, and 400 days in a year.
	roundedTolerance = 0.16
	// maxDurations limits the search for conversions. From years down to seconds takes six.
	maxDurations = 8
)

var clockUnits = append([]displayUnit{{1, "second"}}, periodNames...)

// conversion is a factor that turns one unit of time into a smaller one: the 24 or "24 hours" beside "7 days".
type conversion struct {
	index    int
	from, to float64
}

// cancelConversions cancels the factors that only convert a duration in fs, and reports whether there were any.
// It refuses a number that could as well be a count.
func (p *parser) cancelConversions(fs factors) (found bool, err error) {
	var durations []int
	for i, f := range fs {
		if f.isDuration() {
			durations = append(durations, i)
		}
	}
	if len(durations) > maxDurations {
		return false, invalid("This multiplies or divides by more than %d lengths of time. Work part of it out first.", maxDurations)
	}
	slices.SortStableFunc(durations, func(i, j int) int { return cmp.Compare(fs[j].timeUnit, fs[i].timeUnit) })
	for _, i := range durations {
		if !fs[i].isDuration() {
			continue // it converted a longer one
		}
		chain := fs.conversionsOf(i, fs[i].timeUnit, nil)
		for _, c := range chain {
			// A rounded factor keeps its rounding, so that the value is the one that the writer worked out.
			length := fs[c.index].value
			if n, meaning := length, unitName(c.to)+"s per "+unitName(c.from); fs[c.index].isPlain() {
				length *= c.to
				// A lone 60 or 24, or a round 100k, is as likely to count something.
				if len(chain) == 1 && n < 360 || !near(length, c.from, exactTolerance) {
					return false, conversionOrCount(n, meaning)
				}
				p.note("%s is read as %s", grouped(n), meaning)
			}
			fs[c.index].amount, fs[c.index].named = plain(length/c.from), true
			fs[i].timeUnit, fs[i].converted, found = c.to, true, true
		}
	}
	return found, fs.checkLeftovers()
}

// conversionsOf returns the longest chain of factors that takes unit, of the duration fs[i], to smaller units.
// Beside a rate, bare numbers count only if they lead to a period in the product or to a factor with a unit.
func (fs factors) conversionsOf(i int, unit float64, chain []conversion) []conversion {
	var best []conversion
	isPeriod := slices.ContainsFunc(fs, func(f factor) bool { return near(f.period, unit, epsilon) })
	if len(chain) > 0 && (isPeriod || !slices.ContainsFunc(fs, factor.isRate) || fs[chain[len(chain)-1].index].isDuration()) {
		best = chain
	}
	for _, smaller := range clockUnits {
		if smaller.size >= unit {
			break
		}
		for j := range fs {
			c := conversion{j, unit, smaller.size}
			if fs.converts(c, i) && !slices.ContainsFunc(chain, func(used conversion) bool { return used.index == j }) {
				if longer := fs.conversionsOf(i, c.to, append(slices.Clone(chain), c)); len(longer) > len(best) {
					best = longer
				}
				break
			}
		}
	}
	return best
}

// converts reports whether the factor at c.index can be the conversion c for the duration fs[i].
func (fs factors) converts(c conversion, i int) bool {
	f := fs[c.index]
	switch {
	case c.index == i || f.divides != fs[i].divides:
		return false
	case f.isDuration():
		return f.timeUnit == c.to && !f.isRange() && near(f.value, c.from, roundedTolerance)
	case c.index == 0 && i > 1 && !slices.Contains(wellKnownSeconds, f.value) && f.value != 365:
		return false // "100k * 1 KB/s * 7 days" starts with a count
	case f.value > 360:
		return f.isBare() && near(f.value*c.to, c.from, roundedTolerance)
	}
	return f.isBare() && near(f.value*c.to, c.from, exactTolerance)
}

// checkLeftovers refuses a number that looks like a conversion of a unit beside it, but does not fit as one.
func (fs factors) checkLeftovers() error {
	has := func(divides bool, n float64) bool {
		return slices.ContainsFunc(fs, func(f factor) bool { return f.divides == divides && f.isBare() && f.value == n })
	}
	for _, f := range fs {
		switch data := f.powers.data == 1 && !f.divides && f.written != nil; {
		case f.isDuration() && fs.secondsIn(f.divides) > 0:
			return conversionOrCount(fs.secondsIn(f.divides), "a number of seconds")
		case f.isDuration() && f.timeUnit == year && has(f.divides, 365):
			return conversionOrCount(365, "days per year")
		case f.isDuration() && f.timeUnit == 1e-3 && has(!f.divides, 1000):
			return conversionOrCount(1000, "milliseconds per second")
		case data && has(true, 8) && isBits(f.written.unit.value):
			return conversionOrCount(8, "bits per byte")
		case data && has(true, 1000):
			return conversionOrCount(1000, "a change to a larger unit")
		case data && has(true, 1024):
			return conversionOrCount(1024, "a change to a larger unit")
		}
	}
	return nil
}

// checkRescaled refuses an answer that its writer may have converted into a unit that is not written.
// "20 MB/s * 86400" is probably a day's worth, and "1 TB / 100 MB/s / 3600" a number of hours.
func checkRescaled(a amount) error {
	fs := a.factors
	if n := fs.secondsIn(false); n > 0 && a.powers.time < 0 && a.period == 1 && fs.divisor() < hour {
		return conversionOrCount(n, "a number of seconds")
	}
	for _, f := range fs.where(func(f factor) bool { return f.divides && f.isBare() }) {
		for _, u := range clockUnits {
			switch {
			case a.powers == ofTime && u.size > 1 && f.value == u.size:
				return conversionOrCount(f.value, "seconds per "+u.name)
			case a.powers.time < 0 && u.size < a.period && fs.hasRatePer(a.period) && near(f.value*u.size, a.period, exactTolerance):
				return conversionOrCount(f.value, u.name+"s per "+unitName(a.period))
			}
		}
	}
	return nil
}

// isBits reports whether a unit of this many bytes is a bit, a kilobit, a megabit and so on.
func isBits(size float64) bool {
	return near(size*8, math.Pow(10, math.Round(math.Log10(size*8))), epsilon)
}

func conversionOrCount(n float64, meaning string) error {
	return ambiguous("%s could be %s, or a count of things. Units are converted for you, so leave it out, or say what it counts, as in \"%[1]s producers\".", grouped(n), meaning)
}

func unitName(seconds float64) string {
	for _, u := range clockUnits {
		if near(seconds, u.size, epsilon) {
			return u.name
		}
	}
	return Format(seconds, Duration)
}
