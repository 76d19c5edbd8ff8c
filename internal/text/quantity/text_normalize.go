package quantity

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var superscripts = regexp.MustCompile(`[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)

// vulgarFractions are kept apart from a digit before them: 1½ is not 11/2.
var vulgarFractions = regexp.MustCompile(`[¼-¾⅐-⅞]`)

var (
	// In "5 TB * RF=3" the equals sign gives a factor, not the answer.
	replicationFactor = regexp.MustCompile(`(?i)([*x] ?rf)=(\d ?(?:[*/=x)]|$))`)
	choiceOfValues    = regexp.MustCompile(`(?i)\b(?:min|max)\(.*`)
	commaAndDigits    = regexp.MustCompile(`,\d+`)
)

// spellings maps each way to type a symbol to the one that the lexer knows.
var spellings = strings.NewReplacer(
	"+/-", "±", "+/−", "±", "+-", "±", "**", "^",
	"~=", "≈", "=~", "≈", "≃", "≈", "≅", "≈", "∼", "~", "〜", "~",
	"<=", "<", ">=", ">", "≤", "<", "≥", ">", "≲", "<", "≳", ">", "⩽", "<", "⩾", ">",
	"==", "=", "=>", "=", "->", "=", "→", "=", "⇒", "=",
	"×", "*", "✕", "*", "✖", "*", "⨯", "*", "·", "*", "⋅", "*", "∙", "*", "∗", "*",
	"÷", "/", "∕", "/", "--", "-", "‐", "-", "‒", "-", "–", "-", "—", "-", "―", "-",
	"...", "…", "..", "…", "’", "'", "٫", ".", "٬", ",", "。", ".",
	"⌈", " ceil(", "⌉", ")", "⌊", " floor(", "⌋", ")", "Math.", "", "math.", "", " w/ ", " with ", " w/o ", " without ",
	"[", "(", "]", ")", "{", "(", "}", ")", "\"", " ", "“", " ", "”", " ", "`", " ",
)

// normalize reduces text to ASCII digits, single spaces and one spelling of
// each symbol.
func normalize(text string) string {
	text = superscripts.ReplaceAllString(text, "^$0")
	text = vulgarFractions.ReplaceAllString(text, " $0")
	text = strings.Map(plainRune, norm.NFKC.String(text))
	text = strings.Join(strings.Fields(spellings.Replace(text)), " ")
	text = replicationFactor.ReplaceAllString(text, "$1 $2")
	return choiceOfValues.ReplaceAllStringFunc(text, spaceValues)
}

// spaceValues parts the values of "max(10,24)", which has no other separator. A comma before three digits may group them, and stays.
func spaceValues(call string) string {
	if strings.Contains(call, ", ") || strings.Contains(call, ";") {
		return call
	}
	return commaAndDigits.ReplaceAllStringFunc(call, func(s string) string {
		if len(s) == len(",000") {
			return s
		}
		return ", " + s[1:]
	})
}

func plainRune(r rune) rune {
	switch {
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	case unicode.IsDigit(r):
		// Unicode lays out every script's digits in runs of ten, from zero.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}
	return r
}
