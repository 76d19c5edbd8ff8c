package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"caseload.example/caseload.git/internal/problem"
)

const maxName = 64

func normalizeName(text string) string {
	return strings.Join(strings.Fields(norm.NFKC.String(text)), " ")
}

func checkName(text string) (string, error) {
	name := normalizeName(text)
	disallowed := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune(" .-_@+'", r)
	}
	if name == "" || utf8.RuneCountInString(name) > maxName || strings.ContainsFunc(name, disallowed) {
		return "", problem.New(problem.Invalid, "A name has 1 to %d letters, digits, spaces or any of . - _ @ + '. An email address will do.", maxName)
	}
	return name, nil
}

// nameKey is the same for every spelling of a name. It is empty for a text that cannot be one.
func nameKey(text string) string {
	name, _ := checkName(text)
	return cases.Fold().String(name)
}

func checkLabel(text string) (string, error) {
	label := strings.Join(strings.Fields(text), " ")
	if label == "" || utf8.RuneCountInString(label) > maxName || strings.ContainsFunc(label, unicode.IsControl) {
		return "", problem.New(problem.Invalid, "Give it a label of 1 to %d printable characters, so that you can tell it from others.", maxName)
	}
	return label, nil
}
