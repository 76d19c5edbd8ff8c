package quantity

import (
	"cmp"
	"slices"
	"strings"
)

var activeUserPeriods = map[string]float64{"dau": day, "wau": week, "mau": month}

// activeUserPeriod returns the shortest period that a word such as DAU in ts implies, or 0.
func activeUserPeriod(ts tokens) (shortest float64) {
	for _, t := range ts {
		if period := activeUserPeriods[strings.TrimSuffix(strings.ToLower(t.text), "s")]; period > 0 {
			shortest = min(period, cmp.Or(shortest, period))
		}
	}
	return shortest
}

// perActiveUser reads "80M DAU * 12 msgs" as a rate per day, unless the writer divided it into seconds.
func (p *parser) perActiveUser(a amount, period float64) (amount, error) {
	want, divisor := fields[p.dimension].powers, a.factors.divisor()
	switch {
	case a.timed || want.time >= 0 || a.powers != want.plus(ofTime) || divisor >= hour:
		return a, nil
	case divisor != 1:
		return a, ambiguous("This could be per %s, or already divided into a shorter period. Add the period, as in 10M DAU * 20/day.", unitName(period))
	case p.tokens.has(kDivide):
		return a, nil
	case !p.tokens.has(kTimes, kOf):
		return a, invalid("Active users are a count, not a rate. Multiply by what each does, as in 10M DAU * 20/day.")
	case period > day && slices.ContainsFunc(a.factors, func(f factor) bool { return f.isPlain() && f.value < 1 }):
		return a, eitherPeriod(day, period) // the share may be of those active each day
	}
	return p.per(a, period)
}

// supplyPeriod gives a product the period that its writer left off, if that makes it the wanted dimension.
// activePeriod is the one that a word such as DAU implies, or 0.
func (p *parser) supplyPeriod(a amount, activePeriod float64) (amount, error) {
	want, fs := fields[p.dimension].powers, a.factors
	durations, rates := fs.where(factor.isDuration), fs.where(factor.isRate)
	switch {
	case want.time != 0:
	case p.dimension == Count && a.powers == ofRate && len(durations) == 0 && len(rates) == 1 && rates[0].period == 1 && fs.secondsIn(true) == 0 &&
		slices.ContainsFunc(fs, func(f factor) bool { return f.divides && f.powers.data == rates[0].powers.data }):
		p.note("the divisor is read as per second too") // 60k rps / 15k per broker
		return a.times(inSeconds(1)), nil
	// A divisor from 24 up may have converted the period already.
	case a.powers == want.plus(ofTime) && len(durations) == 1 && len(rates) == 0 && len(fs.where(func(f factor) bool { return f.divides && f.isBare() && f.value >= 24 })) == 0:
		period, err := periodBeside(durations[0], activePeriod)
		if err != nil {
			return a, err
		}
		a, err = p.per(a, period)
		a.heldFor = durations[0].value
		return a, err
	}
	return a, nil
}

// periodBeside returns the period of an amount that is multiplied by length.
// People count traffic by the second and storage by the day, so other units have two readings.
func periodBeside(length factor, activePeriod float64) (float64, error) {
	switch unit := length.timeUnit; {
	case length.converted:
		return unit, nil
	case activePeriod == day, activePeriod > day && unit >= activePeriod:
		return activePeriod, nil
	case activePeriod > day:
		return 0, eitherPeriod(day, activePeriod)
	case unit <= 1 && length.value < hour:
		return 1, nil
	case unit <= 1:
		return 0, eitherPeriod(1, day)
	case unit < day:
		return 0, eitherPeriod(1, unit)
	case unit > day:
		return 0, eitherPeriod(day, unit)
	}
	return day, nil
}

func (p *parser) per(a amount, period float64) (amount, error) {
	p.note("no period is given, so it is read as per %s", unitName(period))
	return a.div(inSeconds(period))
}

func eitherPeriod(a, b float64) error {
	return ambiguous("The amount could be per %s or per %s. Write /%[1]s or /%[2]s after it.", unitName(a), unitName(b))
}
