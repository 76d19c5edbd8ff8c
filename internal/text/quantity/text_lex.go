package quantity

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var symbols = map[rune]kind{
	'*': kTimes, '/': kDivide, '⁄': kDivide, '+': kPlus, '-': kDash, '−': kDash, '…': kTo,
	'±': kTolerance, '^': kPower, '%': kPercent, '(': kOpen, ')': kClose,
	'=': kEquals, '≈': kEquals, ':': kEquals, '~': kTilde,
	',': kComma, ';': kComma, '.': kComma, '?': kComma, '!': kComma,
	'<': kLabel, '>': kLabel, '@': kLabel, '&': kAnd,
}

var (
	wordPattern  = regexp.MustCompile(`^\pL[\pL\pM]*(?:'\pL+)?`)
	clockPattern = regexp.MustCompile(`^\d+(?::\d\d){1,2}`)
	// An ISO 8601 duration, as Java writes them. Its groups are in the order of isoUnits.
	isoPattern = regexp.MustCompile(strings.ReplaceAll(`^(?i)P(?:#Y)?(?:#M)?(?:#W)?(?:#D)?(?:T(?:#H)?(?:#M)?(?:#S)?)?\b`, "#", `(\d+(?:\.\d+)?)`))
	isoUnits   = []float64{year, month, week, day, hour, minute, 1}
	// Names whose digits are not amounts.
	namePattern = regexp.MustCompile(`^(?i:p(?:50|75|9\d+(?:\.\d+)?)|s3|ec2|gp[23]|x-az|k8s|e2e|lz4|i/o)\b`)
	// Abbreviated rates: r/s, q/s and p/s.
	shortRatePattern = regexp.MustCompile(`^(?i:[rqp]/s(?:ec)?)\b`)
	// Without this check, 0x10 would be read as 0 times 10.
	hexPattern = regexp.MustCompile(`^0[xX][0-9a-fA-F]`)
)

// lex splits normalized text into tokens.
func lex(text string, d Dimension) (tokens, error) {
	var all tokens
	for text != "" {
		rest, spaced := strings.CutPrefix(text, " ")
		// The dot in "approx.5" ends a word; the one in "~.5" starts a number.
		attached := !spaced && len(all) > 0 && endsAlphanumeric(all[len(all)-1].text)
		next, err := lexOne(rest, attached, d)
		if err != nil {
			return nil, err
		}
		next[0].spaced = spaced
		for _, t := range next {
			rest = rest[len(t.text):]
		}
		all, text = append(all, next...), rest
	}
	return all, nil
}

func endsAlphanumeric(s string) bool {
	r, _ := utf8.DecodeLastRuneInString(s)
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

// lexOne reads the first token of text, or two for a compound such as "kqps".
// attached says that text follows a letter or digit with no space between.
func lexOne(text string, attached bool, d Dimension) (tokens, error) {
	if hexPattern.MatchString(text) {
		return nil, invalid("Hexadecimal is not read. Write the number in decimal.")
	}
	if s := clockPattern.FindString(text); s != "" {
		return tokens{{meaning: meaning{kind: kClock}, text: s}}, nil
	}
	if s := findDigits(text); s != "" && (s[0] != '.' || !attached) {
		m, err := readDigits(s)
		return tokens{{meaning: m, text: s}}, err
	}
	if t, ok := isoDuration(text); ok && !attached {
		return tokens{t}, nil
	}
	if s := namePattern.FindString(text); s != "" {
		return tokens{{meaning: meaning{kind: kLabel}, text: s}}, nil
	}
	if s := shortRatePattern.FindString(text); s != "" {
		return tokens{{meaning: words["rps"], text: s}}, nil
	}
	if s := wordPattern.FindString(text); s != "" {
		return readWord(s, attached, d)
	}
	r, size := utf8.DecodeRuneInString(text)
	if k, ok := symbols[r]; ok {
		return tokens{{meaning: meaning{kind: k}, text: text[:size]}}, nil
	}
	return nil, invalid("%q has no meaning in an estimate. Use numbers, units and + - * / ^ ( ), as in %s.", string(r), fields[d].examples)
}

func isoDuration(text string) (t token, found bool) {
	groups := isoPattern.FindStringSubmatch(text)
	if groups == nil {
		return t, false
	}
	t = token{meaning: meaning{kind: kClock, powers: ofTime}, text: groups[0]}
	for i, digits := range groups[1:] {
		if digits != "" {
			n, _ := strconv.ParseFloat(digits, 64) // too large is infinite, which the parser refuses
			t.value, found = t.value+n*isoUnits[i], true
		}
	}
	return t, found
}
