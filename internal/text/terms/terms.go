// Package terms splits a search query into words, and normalizes texts so that those words match them.
package terms

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"caseload.example/caseload.git/internal/problem"
)

// MaxLength is the limit of a search, in characters.
const MaxLength = 200

// Tidy drops the space around a search, and any bytes that are not UTF-8.
func Tidy(search string) string { return strings.TrimSpace(strings.ToValidUTF8(search, "")) }

// Split returns the words of a search, folded, and each once. Quotes and punctuation around a word are not part of it.
func Split(search string) (words []string, err error) {
	search = Tidy(search)
	if n := utf8.RuneCountInString(search); n > MaxLength {
		return nil, problem.New(problem.Invalid, "This search has %d characters, and the limit is %d. Search for fewer words.", n, MaxLength)
	}
	for word := range strings.FieldsSeq(Fold(search)) {
		if bare := strings.Trim(word, "\"'`,;?"); bare != "" {
			word = bare
		}
		if !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words, nil
}

// Fold removes the differences that a search ignores: case, accents, character width and curly quotes.
func Fold(text string) string { return fold(text, nil) }

// FoldWithOrigins also gives, for each byte of the result, the offset of the character that it came from.
func FoldWithOrigins(text string) (folded string, origins []int) {
	folded = fold(text, &origins)
	return folded, origins
}

func fold(text string, origins *[]int) string {
	folded, caser := make([]byte, 0, len(text)), cases.Fold()
	for at, r := range text {
		if r < utf8.RuneSelf {
			folded = append(folded, byte(unicode.ToLower(r)))
		} else {
			folded = append(folded, strings.Map(simplifyRune, caser.String(norm.NFKD.String(string(r))))...)
		}
		for origins != nil && len(*origins) < len(folded) {
			*origins = append(*origins, at)
		}
	}
	return string(folded)
}

func simplifyRune(r rune) rune {
	switch {
	case isAccent(r):
		return -1
	case r == '‘' || r == '’':
		return '\''
	case r == '“' || r == '”':
		return '"'
	}
	return r
}

// isAccent matches only the Combining Diacritical Marks block. In scripts such as Devanagari, combining marks are vowels.
func isAccent(r rune) bool { return r >= '\u0300' && r <= '\u036f' }
