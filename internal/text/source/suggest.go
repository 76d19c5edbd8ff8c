package source

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Suggest is the remedy for an unknown word: the known one that it most
// resembles, or else the list of them.
func Suggest(word string, known []string) string {
	const most, longest = 20, 100 // comparing two words takes the product of their lengths
	best, least := "", min(len(word)/3+1, 3)+1
	for _, k := range known {
		if len(word) > len(k)+least || len(word) > longest {
			continue
		}
		if d := distance([]rune(Fold(word)), []rune(Fold(k))); d < least {
			best, least = k, d
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("Did you mean %q?", best)
	case len(known) == 0:
		return "Define it, or remove it here."
	case len(known) > most:
		known = append(known[:most:most], "and others")
	}
	return "Use one of: " + strings.Join(known, ", ") + "."
}

// Fold keeps a word's letters and digits, in lower case, so that "SDE-2" equals "sde2".
func Fold(word string) string { return strings.Map(foldRune, word) }

func foldRune(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return unicode.ToLower(r)
	}
	return -1
}

// Match returns the known word that folds to the same as word.
func Match(word string, known []string) (string, bool) {
	if slices.Contains(known, word) {
		return word, true
	}
	folded := Fold(word)
	for _, k := range known {
		if foldsTo(k, folded) {
			return k, true
		}
	}
	return "", false
}

// foldsTo is Fold(word) == folded, but stops at the first difference. A file can define many long names, and each lookup compares them all.
func foldsTo(word, folded string) bool {
	for _, r := range word {
		if r = foldRune(r); r < 0 {
			continue
		}
		next, size := utf8.DecodeRuneInString(folded)
		if r != next {
			return false
		}
		folded = folded[size:]
	}
	return folded == ""
}

// distance returns the Levenshtein edit distance.
func distance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
