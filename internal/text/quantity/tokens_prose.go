package quantity

import "slices"

// stripProse removes what people write around a quantity and leaves the arithmetic.
// It returns the notes of the words that it dropped.
func stripProse(typed tokens) (kept tokens, notes []string, err error) {
	ts := slices.Clone(typed)
	markBetween(ts)
	for i := range ts {
		markCall(ts, i)
		markPhrase(ts, i)
	}
	// Go right to left, since whether a word is filler depends on the words after it.
	for i := len(ts) - 1; i >= 0; i-- {
		if isFiller(ts, i) {
			ts[i].kind = kLabel
		}
	}
	kept = make(tokens, 0, len(ts))
	afterLabel := false
	for i, t := range ts {
		switch {
		case t.isWord("no", "not") && !ts.at(i+1).isWord("more", "less", "fewer", "including", "counting", "compressed", "replicated", "replication", "compression"):
			return nil, nil, invalid("%q says what the value isn't. Write what it is.", t.text)
		case t.is(kLabel) && wordPattern.MatchString(t.text) && ts.at(i+1).is(kOpen) && !ts.at(i+1).spaced:
			return nil, nil, invalid("%s() is not worked out here. Give the result, or use ceil, floor, round, sqrt, min or max on numbers.", t.text)
		case t.is(kLabel):
			afterLabel, notes = true, append(notes, t.note)
		case t.is(kHyphen):
		case t.is(kComma):
			// "1h, 30m" is one amount, but "1 million, 2 thousand" may be a list.
			afterLabel = afterLabel || !ts.at(i-1).isTime()
		default:
			t.afterLabel, afterLabel = afterLabel, false
			t.beforeLabel = typed.at(i+1).is(kLabel) && wordPattern.MatchString(typed[i+1].text)
			kept = append(kept, t)
		}
	}
	return kept, notes, nil
}

// markBetween turns the "and" of "between 1 and 2" into "to".
func markBetween(ts tokens) {
	start := slices.IndexFunc(ts, func(t token) bool { return t.isWord("between") })
	for i := len(ts) - 1; start >= 0 && i > start; i-- {
		if ts[i].is(kAnd) && ts.at(ts.skip(i+1, kLabel, kTilde)).startsOperand() && !ts.at(ts.skip(i+1, kArticle)).is(kFraction) {
			ts[i].kind = kTo
			return
		}
	}
}

// markPhrase gives token i the meaning it has in a fixed phrase.
func markPhrase(ts tokens, i int) {
	t, before, next := &ts[i], ts.at(i-1), ts.at(i+1)
	first := ts.skip(0, kLabel, kTilde, kComma) >= i
	switch {
	case t.is(kFunction):
	case t.isWord("plus") && next.isWord("or") && ts.at(i+2).isWord("minus"),
		t.isWord("give") && next.isWord("or") && ts.at(i+2).isWord("take"):
		t.kind, ts[i+1].kind, ts[i+2].kind = kTolerance, kLabel, kLabel
	case t.isWord("per") && next.is(kLabel) && next.isWord("cent"):
		t.kind, ts[i+1].kind, ts[i+1].note = kPercent, kLabel, ""
	case t.isWord("to") && next.isWord("the") && ts.at(i+2).is(kDigits):
		t.kind = kPower
	case t.isWord("at", "@") && isSizeOfEach(ts, i):
		t.kind = kTimes
	case first && t.is(kSpan, kTo, kOf, kPlus, kTolerance), // over 5k, up to 5k, on the order of 5k
		first && t.isWord("min"),
		first && t.is(kUnit) && t.powers == ofRate && t.value == 1, // QPS 5000
		t.isWord("min") && before.is(kUnit),
		t.isTime() && before.isWord("peak", "busy", "normal", "typical", "average") && ts[:i].has(kUnit) && !ts.at(i-2).is(kPer, kDivide): // 5k/s at peak hours
		t.meaning = meaning{kind: kLabel}
	case t.is(kDash) && !t.spaced && !next.spaced && joinsWords(before, next):
		t.kind = kHyphen
	}
}

// isSizeOfEach reports whether token i stands between a number of things and a size, as in "30k/s at 2 KB".
func isSizeOfEach(ts tokens, i int) bool {
	size := ts.skip(i+1, kTilde)
	return slices.ContainsFunc(ts[:i], token.isNumber) && !ts.at(ts.skipBack(i-1)).is(kTimes, kDivide, kPlus) &&
		!slices.ContainsFunc(ts[:i], func(t token) bool { return t.powers.data != 0 }) &&
		ts.at(size).is(kDigits) && ts.at(size+1).powers == ofBytes && !ts.at(size+3).isTime()
}

// skipBack returns the last index up to i that is not a label.
func (ts tokens) skipBack(i int) int {
	for ts.at(i).is(kLabel) {
		i--
	}
	return i
}

// joinsWords reports whether a hyphen between the two is spelling, not a range.
func joinsWords(before, next token) bool {
	if before.is(kNumeral) && next.is(kNumeral) {
		return before.value >= 20 && next.value < 10
	}
	if before.is(kTo, kAnd, kArticle, kPer) || before.isWord("sub") {
		return true
	}
	return !before.is(kEnd) && next.is(kUnit, kScale, kLabel, kFraction, kTo, kAnd, kArticle, kPer, kSpan)
}

// isFiller reports whether token i, which could be an operator, is only prose here.
func isFiller(ts tokens, i int) bool {
	t, next := ts[i], ts.at(i+1)
	j := ts.skip(i+1, kLabel, kComma, kHyphen)
	following := ts.at(j)
	switch t.kind {
	case kTilde:
		return true
	case kOpen, kClose:
		return isParentheticalRemark(ts, i)
	case kPer, kDivide: // per partition, /user, 5 GB each
		if following.isTime() || t.isWord("divided") || t.is(kDivide) && following.startsOperand() {
			return false
		}
		return next.is(kLabel) && next.text != "~" && !following.startsOperand() || t.isWord("each") && !following.startsOperand()
	case kArticle: // a rough 5k, 5 GB a broker
		return !following.isTime() && !following.is(kScale, kFraction, kUnit)
	case kSpan, kOf, kTo, kAnd, kTolerance: // in total, of data, or so, give or take
		return !following.startsOperand() && !following.is(kDash) && (next.is(kLabel) || t.isWord("in") && following.is(kEnd))
	case kPlus: // 100M+
		return !following.startsOperand() && !following.is(kDash, kPlus) && (!t.spaced || t.isWord("plus"))
	case kDash: // 5 TB - with replication
		return next.is(kLabel) && following.is(kEnd)
	case kTimes: // 3 times a day, 5 TB * 3x, 5 TB / 4x
		if t.isWord("times") {
			return following.is(kPer) || following.is(kArticle) && ts.at(j+1).isTime() && ts.at(i-1).isNumber() || following.is(kUnit, kDivide)
		}
		return t.isWord("x") && !t.spaced && !following.startsOperand() && ts.at(i-1).is(kDigits) && (ts[:i].has(kTimes) || ts.at(i-2).is(kDivide) || following.is(kTimes))
	}
	return false
}

// isParentheticalRemark reports whether the parenthesis at i belongs to a pair with no number
// in it, as in "5k (peak)" or "500M (per day)".
func isParentheticalRemark(ts tokens, i int) bool {
	direction, partner := 1, ")"
	if ts[i].is(kClose) {
		direction, partner = -1, "("
	}
	for j := i + direction; j >= 0 && j < len(ts); j += direction {
		if ts[j].text == partner {
			return j != i+direction
		}
		if ts[j].isNumber() || ts[j].is(kScale) || ts[j].text == ts[i].text {
			break
		}
	}
	return false
}
