package quantity

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var (
	spacedDigits = regexp.MustCompile(`^[1-9]\d{0,2}(?:(?: \d\d)* \d{3})+(?:[.,]\d+)?`)
	joinedDigits = regexp.MustCompile(`^\.?\d+(?:[.,_']\d+)*(?:[eE][-+−]?\d+)?`)
	// Digits in groups of three (1,250,000), or Indian grouping (12,50,000).
	wellGrouped = regexp.MustCompile(`^(?:\d*|[1-9]\d{0,2}(?:_\d{3})+|[1-9]\d{0,2}(?:_\d\d)+_\d{3})$`)
	// A single separator before three digits is ambiguous: 1.500 may be 1.5 or 1500.
	singleSeparator = regexp.MustCompile(`^[1-9]\d*[.,]\d{3}$`)
	groupSeparators = strings.NewReplacer(",", "_", ".", "_", "'", "_", " ", "_")
)

// findDigits returns the written number that text starts with, or "".
func findDigits(text string) string {
	if s := spacedDigits.FindString(text); s != "" {
		if len(s) == len(text) || text[len(s)] < '0' || text[len(s)] > '9' {
			return s
		}
	}
	return joinedDigits.FindString(text)
}

// readDigits parses a number, deciding which separators group thousands and which is the decimal point.
func readDigits(text string) (meaning, error) {
	digits, exponent, scientific := strings.Cut(strings.ToLower(text), "e")
	m := meaning{kind: kDigits}
	decimal := strings.LastIndexAny(digits, ".,")
	if decimal >= 0 && strings.Count(digits, digits[decimal:decimal+1]) > 1 {
		decimal = -1
	}
	if !scientific && singleSeparator.MatchString(digits) {
		comma, canGroup := digits[decimal] == ',', decimal <= 3
		switch {
		case comma && canGroup:
			decimal = -1
		case comma, canGroup && strings.HasSuffix(digits, "0"):
			// Neither reading is likely: decimals rarely end in 0, and a thousands separator rarely follows four digits.
			return m, ambiguousSeparator(digits)
		case canGroup:
			m.note = fmt.Sprintf("the dot in %s is read as a decimal point", digits)
		}
	}
	whole, fraction := digits, ""
	if decimal >= 0 {
		whole, fraction = digits[:decimal], digits[decimal+1:]
	}
	whole = groupSeparators.Replace(whole)
	if !wellGrouped.MatchString(whole) || strings.ContainsAny(fraction, "_'") {
		return m, invalid("The digits of %q are grouped unevenly. Write it without separators, or like 1,250,000.", text)
	}
	plain := "0" + strings.ReplaceAll(whole, "_", "") + "." + fraction
	if scientific {
		plain += "e" + strings.ReplaceAll(exponent, "−", "-")
	}
	var err error
	m.value, err = strconv.ParseFloat(plain, 64)
	if err != nil || m.value == 0 && strings.ContainsAny(digits, "123456789") {
		return m, outOfRange()
	}
	return m, nil
}

func ambiguousSeparator(digits string) error {
	whole, fraction := digits[:len(digits)-4], digits[len(digits)-3:]
	decimal := strings.TrimSuffix(strings.TrimRight(whole+"."+fraction, "0"), ".")
	return ambiguous("%q could be %s%s or the decimal %s. Write it without a thousands mark, or with fewer decimals.", digits, whole, fraction, decimal)
}

func outOfRange() error {
	return invalid("That number is too large or too small to work with. Check the exponent.")
}
