package quantity

import (
	"fmt"
	"slices"
)

// maxDepth is how deep parentheses may nest.
const maxDepth = 20

// leniency is a looser way to read a text, tried only when the strict reading has the wrong dimension.
type leniency int

const (
	strict         leniency = iota
	unitOfWhole             // "1/2 GB": the last unit belongs to the quotient
	impliedSeconds          // "50 MB/s * 86400": a well-known number of seconds
	impliedPeriod           // "64 GB * 7 days": a period was left off
)

// parser is a recursive-descent parser that evaluates as it goes. Its grammar is:
//
//	range   = sum [("-" | "to" | "±") sum]
//	sum     = product {("+" | "minus" | "-" before a percentage) product}
//	product = term {("*" | "/" | "of" | "for") term}
//	term    = (number | [function] "(" range {"," range} ")") {scale} ("%" | [unit] {"per" [number] unit})
type parser struct {
	tokens    tokens
	next      int
	depth     int
	dimension Dimension
	leniency  leniency
	notes     []string
}

func (p *parser) peek(ahead int) token { return p.tokens.at(p.next + ahead) }

func (p *parser) take() token {
	t := p.peek(0)
	p.next++
	p.notes = append(p.notes, t.note)
	return t
}

func (p *parser) accept(kinds ...kind) bool {
	if !p.peek(0).is(kinds...) {
		return false
	}
	p.take()
	return true
}

func (p *parser) note(format string, args ...any) {
	p.notes = append(p.notes, fmt.Sprintf(format, args...))
}

func (p *parser) parse() (amount, error) {
	a, err := p.rangeOrSum()
	if err != nil {
		return a, err
	}
	if !p.peek(0).is(kEnd) {
		return a, p.unexpectedToken()
	}
	return a, a.check()
}

func (p *parser) sum() (amount, error) {
	a, err := p.product()
	for err == nil {
		sign := -1.0
		switch {
		case p.accept(kPlus):
			sign = 1
		case p.accept(kMinus):
		case p.peek(0).is(kDash) && p.peek(2).is(kPercent) && !a.percent:
			p.take()
		default:
			return a, nil
		}
		var b amount
		if b, err = p.product(); err == nil {
			a, err = a.plus(b, sign)
		}
	}
	return a, err
}

func (p *parser) product() (amount, error) {
	first, err := p.factor()
	if err != nil || !p.peek(0).is(kTimes, kOf, kDivide, kSpan) {
		return first.amount, err
	}
	fs := factors{first}
	for p.peek(0).is(kTimes, kOf, kDivide, kSpan) {
		operator := p.take()
		f, err := p.factor()
		if err != nil {
			return f.amount, err
		}
		f.amount, f.divides = p.joinSixties(operator, f.amount), operator.is(kDivide)
		if !operator.is(kSpan) {
			fs = append(fs, f)
		} else if fs, err = p.span(fs, operator, f); err != nil {
			return f.amount, err
		}
	}
	return p.multiply(fs)
}

// factor reads a term, and skips a restatement of it, as in "800 bits (100 B)".
func (p *parser) factor() (factor, error) {
	a, err := p.term()
	f := factor{amount: a, named: p.peek(-1).beforeLabel}
	if trial := *p; err == nil && p.peek(0).is(kOpen) && p.peek(0).spaced && !a.isRange() && !a.isPlain() {
		if again, err := trial.term(); err == nil && again.powers == a.powers && near(again.value, a.value, workingTolerance) {
			p.next = trial.next
		}
	}
	return f, err
}

func (p *parser) multiply(fs factors) (amount, error) {
	flat := fs.flatten()
	converted, err := p.cancelConversions(flat)
	if converted {
		fs = flat
	}
	// A unit cannot move to the quotient when it is one of several, as in "600M / 24 h / 30 s".
	unitMayMove := p.leniency == unitOfWhole && len(flat.where(func(f factor) bool { return f.divides && f.isDuration() })) < 2
	a := fs[0].amount
	for _, f := range fs[1:] {
		switch w := f.written; {
		case err != nil:
		case !f.divides:
			a = p.asSeconds(a, f.amount).times(p.asSeconds(f.amount, a))
		case unitMayMove && w != nil && !f.isPlain() && (a.isPlain() || w.unit.isPlain()):
			p.note("the last unit is applied to the result of the division")
			a, err = a.div(plain(w.number * w.scale))
			a = a.times(w.unit).times(w.per)
		default:
			a, err = a.div(p.asSeconds(f.amount, a))
		}
	}
	if len(fs) > 1 {
		a.factors = flat
	}
	return a, err
}

// asSeconds treats a plain number such as 3600 or 86400 as seconds, if the other operand has units.
func (p *parser) asSeconds(a, other amount) amount {
	if p.leniency == impliedSeconds && a.isPlain() && !other.isPlain() && other.period <= 1 &&
		slices.Contains(wellKnownSeconds, a.value) {
		p.note("%s is read as seconds", grouped(a.value))
		a.powers, a.timed, a.written = ofTime, true, nil
	}
	return a
}

// joinSixties reads "* 60 * 60" or "/ 60 / 60" as 3600, so that asSeconds recognizes an hour.
func (p *parser) joinSixties(operator token, a amount) amount {
	if p.leniency == impliedSeconds && a.isPlain() && a.value == 60 &&
		p.peek(0).is(operator.kind) && p.peek(1).isWord("60") && !p.peek(2).is(kScale, kUnit, kPower, kPercent) {
		p.next += 2
		return plain(hour)
	}
	return a
}

// span applies "for 7 days" or "in 5 min": it multiplies or divides, whichever gives the wanted dimension.
func (p *parser) span(fs factors, word token, length factor) (factors, error) {
	a, err := p.multiply(fs)
	want := fields[p.dimension].powers
	switch {
	case err != nil:
		return nil, err
	case length.powers != ofTime || a.powers == ofTime:
		return nil, ambiguous("%q does not say what to do with the number after it. Write * or / instead, or leave that part out.", word.text)
	case a.powers.time < 0 && want.time == 0, a.powers.time == 0 && want.time < 0:
		length.divides = want.time < 0
		return append(fs, length), nil
	}
	p.note("\"%s %s\" is taken as a remark and does not change the value", word.text, Format(length.value, Duration))
	return fs, nil
}

// unexpectedToken explains a token that follows a complete value.
func (p *parser) unexpectedToken() error {
	t := p.peek(0)
	switch {
	case t.is(kClose):
		return invalid("A closing parenthesis has no opening one. Add the \"(\" or remove the \")\".")
	case t.startsOperand() || t.is(kAnd):
		return ambiguous("It is unclear how %.40q relates to the number before it. Join them with +, * or /, or leave one out.", p.tokens[p.next:].String())
	}
	return p.misplacedToken()
}

// missingNumber explains why no number is where one must be.
func (p *parser) missingNumber() error {
	t, examples := p.peek(0), fields[p.dimension].examples
	switch {
	case t.is(kEnd) && p.next > 0:
		return invalid("The estimate stops after %q. Finish it, or remove that.", p.peek(-1).text)
	case t.is(kDash, kMinus):
		return negative()
	case t.is(kScale) && len(t.text) > len("mil"):
		return noNumber(t.text, p.dimension)
	case p.next == 0 && !slices.ContainsFunc(p.tokens, token.isNumber):
		return invalid("There is no number here. Write something like %s.", examples)
	}
	return p.misplacedToken()
}

func (p *parser) misplacedToken() error {
	return invalid("%q does not fit where it is. Write the number first and then one unit, as in %s.", p.peek(0).text, fields[p.dimension].examples)
}
