package quantity

import (
	"errors"
	"slices"
)

// maxAmbiguous limits the words with two meanings, since every combination is tried.
const maxAmbiguous = 6

// result is one way to read a run of tokens.
type result struct {
	amount
	notes []string
}

// resolve finds the one reading of ts that has dimension d. Words such as "m"
// and "B" have two meanings, and the units of the rest decide between them.
func resolve(ts tokens, d Dimension) (result, error) {
	variants, ambiguousToken := variantsOf(ts)
	if variants == nil {
		return result{}, ambiguous("More than %d letters here have two meanings. Spell out %q and the others like it.", maxAmbiguous, ambiguousToken.text)
	}
	var firstErr error
	for _, l := range []leniency{strict, unitOfWhole, impliedSeconds, impliedPeriod} {
		var exact, bare []result
		for _, variant := range variants {
			r, err := evaluate(variant, d, l)
			switch {
			case err != nil:
				// Two named readings help more than the strict reading's wrong dimension.
				if e, ok := errors.AsType[*Error](err); ok && e.Ambiguous && l == impliedPeriod && len(variants) == 1 {
					firstErr = err
				}
			case r.percent:
				err = invalid("A percentage needs something to be a share of. Write it like 20%% of 5M.")
			case r.powers == fields[d].powers:
				exact = append(exact, r)
			case r.isPlain() && d == Rate && unknownPeriod(variant) != "":
				err = invalid("%q is not a known period. Use second, minute, hour, day, week, month or year.", unknownPeriod(variant))
			case r.isPlain() && (d == Rate || r.high == 0):
				bare = append(bare, r)
			default:
				err = wrongDimension(variant, r.amount, d)
			}
			if firstErr == nil {
				firstErr = err
			}
		}
		if len(exact) == 0 {
			exact = bare
		}
		if len(exact) > 0 {
			return uniqueResult(exact, ambiguousToken, d)
		}
	}
	return result{}, firstErr
}

// unknownPeriod returns an unknown word that stands where a period would, or "".
func unknownPeriod(ts tokens) string {
	for i, t := range ts {
		if t.is(kLabel) && t.note != "" && ts.at(i-1).is(kPer, kDivide, kArticle) {
			return t.text
		}
	}
	return ""
}

func uniqueResult(results []result, ambiguousToken token, d Dimension) (result, error) {
	for _, r := range results[1:] {
		// In a count the units cancel either way, so equal values agree.
		if d != Count || !near(r.value, results[0].value, epsilon) {
			return r, ambiguous("%q could be a multiplier or a unit here. Spell each one out: billion or bytes, million or min.", ambiguousToken.text)
		}
	}
	return results[0], nil
}

// variantsOf returns ts in every combination of meanings, or nil if there are
// too many, and the last token that has two.
func variantsOf(ts tokens) (variants []tokens, ambiguousToken token) {
	variants = []tokens{ts}
	for i, t := range ts {
		if t.is(kUnit) && t.powers == ofRate && t.value < 1 && ts.at(i+1).isWord("active", "users", "actives") {
			t.other = &meaning{kind: kLabel} // daily active users may be a count
		}
		if t.other == nil {
			continue
		}
		if ambiguousToken = t; len(variants) == 1<<maxAmbiguous {
			return nil, ambiguousToken
		}
		for _, v := range variants {
			v = slices.Clone(v)
			v[i].meaning = *t.other
			variants = append(variants, v)
		}
	}
	return variants, ambiguousToken
}

func evaluate(ts tokens, d Dimension, l leniency) (result, error) {
	kept, notes, err := stripProse(ts)
	if err != nil {
		return result{}, err
	}
	p := parser{tokens: kept, dimension: d, leniency: l}
	a, err := p.parse()
	activePeriod := activeUserPeriod(ts)
	if err == nil && activePeriod > 0 {
		a, err = p.perActiveUser(a, activePeriod)
	}
	if err == nil && l == impliedPeriod {
		a, err = p.supplyPeriod(a, activePeriod)
	}
	return result{a, append(p.notes, notes...)}, err
}

func wrongDimension(ts tokens, a amount, d Dimension) error {
	f := fields[d]
	switch {
	case a.isPlain() && d == Duration && !ts.has(kTimes, kDivide) && slices.ContainsFunc(ts, func(t token) bool { return t.text == "M" }):
		return ambiguous("\"M\" could be months, minutes or million. Write the unit out, as in 3 months or 3 min.")
	case a.isPlain():
		return ambiguous("This has no unit, so it could be any size. Add one, as in %s.", f.examples)
	case a.powers.plus(ofTime) == f.powers && d != Duration:
		return invalid("This is %s, but the field asks for %s. Multiply by a time, such as * 7 days, or leave off the period.", a.powers, f.name)
	case a.powers == ofBytes && d == ByteRate:
		return invalid("This is a size, but the field asks for a data rate. Add the period, such as /s or /day.")
	}
	return invalid("This is %s, but the field asks for %s. Write something like %s.", a.powers, f.name, f.examples)
}
