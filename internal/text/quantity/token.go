package quantity

import (
	"slices"
	"strings"
)

type kind int

const (
	kEnd      kind = iota
	kDigits        // 1,500
	kNumeral       // twenty
	kFraction      // half, thirds
	kMultiple      // twice
	kClock         // 1:30, PT5M
	kScale         // k, million
	kUnit          // GB, min, rps
	kLabel         // a word that does not change the value: messages, about
	kArticle       // a, an
	kAnd
	kPoint
	kPer
	kSpan // for, over, in
	kOf
	kTimes
	kDivide
	kPlus
	kMinus
	kDash // a range or a subtraction
	kTo
	kTolerance
	kPower
	kPercent
	kOpen
	kClose
	kEquals
	kTilde
	kComma
	kFunction  // ceil, max
	kSeparator // the comma between a function's values
	kHyphen    // the hyphen of "twenty-five" or "5-minute"
)

// meaning is what a word, number or symbol stands for.
type meaning struct {
	kind   kind
	value  float64 // for a unit, its size in base units
	powers powers
	casing casing
	note   string // told to the user when this meaning is used
}

type token struct {
	meaning
	other       *meaning // a second meaning, as "m" is million or minutes; resolve chooses
	text        string
	spaced      bool // a space precedes it
	beforeLabel bool // a label follows it, as in "60 producers"
	afterLabel  bool // a label was removed before it, so it is not part of the previous number
}

func (t token) is(kinds ...kind) bool { return slices.Contains(kinds, t.kind) }

// isWord reports whether t is one of the lower-case words, in any case.
func (t token) isWord(words ...string) bool {
	return slices.Contains(words, strings.ToLower(t.text))
}

func (t token) isNumber() bool {
	return t.is(kDigits, kNumeral, kFraction, kMultiple, kClock)
}

func (t token) startsOperand() bool { return t.isNumber() || t.is(kOpen, kArticle, kFunction) }

func (t token) isTime() bool { return t.kind == kUnit && t.powers == ofTime }

type tokens []token

// at returns token i, or a kEnd token beyond either end.
func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

func (ts tokens) has(kinds ...kind) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.is(kinds...) })
}

// skip returns the first index from i whose token is none of kinds.
func (ts tokens) skip(i int, kinds ...kind) int {
	for ts.at(i).is(kinds...) {
		i++
	}
	return i
}

func (ts tokens) String() string {
	var b strings.Builder
	for i, t := range ts {
		if i > 0 && t.spaced {
			b.WriteByte(' ')
		}
		b.WriteString(t.text)
	}
	return b.String()
}
