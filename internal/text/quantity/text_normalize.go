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
	minMaxCall        = regexp.MustCompile(`(?i)\b(?:min|max)\(.*`)
	commaAndDigits    = regexp.MustCompile(`,\d+`)
)

var (
	// Markdown's marks come in pairs that hug their text, unlike those of "2**20" and "2 * 3 * 4".
	bold   = regexp.MustCompile(`(^|[ (=~≈:])\*\*([^ *](?:.*?[^ *])??)\*\*($|[^\d(])`)
	italic = regexp.MustCompile(`(^|[=:] ?)\*([^ *](?:[^*]*[^ *])?)\*($|\.$)`)
	// An underscore is emphasis or part of a name, unless it groups digits.
	underscores = regexp.MustCompile(`(^|\D)_+|_+(\D|$)`)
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
	text = bold.ReplaceAllString(strings.Join(strings.Fields(text), " "), "$1$2$3")
	text = italic.ReplaceAllString(text, "$1$2$3")
	text = underscores.ReplaceAllString(text, "$1 $2")
	text = strings.Join(strings.Fields(spellings.Replace(text)), " ")
	text = replicationFactor.ReplaceAllString(text, "$1 $2")
	return minMaxCall.ReplaceAllStringFunc(text, spaceArguments)
}

// spaceArguments turns "max(10,24)" into "max(10, 24)", unless the call already has a clear separator.
// A comma before exactly three digits may be a thousands separator, and is left alone.
func spaceArguments(call string) string {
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
