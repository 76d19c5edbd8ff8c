package notes

import (
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/text/terms"
)

// MaxQuery is the length limit of a search, in characters.
const MaxQuery = terms.MaxLength

// Query is a search for all of some words, or parts of words. The zero Query matches everything.
type Query struct {
	Text  string
	words []string // folded
}

// ParseQuery reads a search.
func ParseQuery(text string) (Query, error) {
	words, err := terms.Split(text)
	return Query{Text: terms.Tidy(text), words: words}, err
}

// without returns the query minus the words that text contains.
func (q Query) without(text string) Query {
	if len(q.words) > 0 {
		folded := terms.Fold(text)
		q.words = slices.DeleteFunc(slices.Clone(q.words), func(word string) bool { return strings.Contains(folded, word) })
	}
	return q
}

func (q Query) matches(texts ...string) bool {
	return len(q.without(strings.Join(texts, "\n")).words) == 0
}

// linesOf returns the lines that hold any of the words, if the text holds them all.
func (q Query) linesOf(text string) (found []string) {
	if len(q.words) == 0 || !q.matches(text) {
		return nil
	}
	for line := range strings.Lines(text) {
		if len(q.without(line).words) < len(q.words) {
			found = append(found, strings.TrimSpace(line))
		}
	}
	return found
}
