package drill

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/content/catalog"
)

// Fact is what the fact sheet says about one question, cut to the sentences that are needed.
type Fact struct {
	Asked string `json:"asked"`
	Says  string `json:"says"`
}

var (
	sentenceEnd = regexp.MustCompile(`([.?!])\s+([^a-z])`)
	markup      = strings.NewReplacer("`", "", "**", "", "\n", " ")
)

// factsFor picks the sentences of the fact sheet that state the inputs of an estimate.
// An input that neither those sentences nor the twist state is listed under its variable name.
func factsFor(c *catalog.Case, v *catalog.Variant, estimate string) (facts []Fact) {
	givens := c.Givens(v, estimate)
	said := ""
	if v.Twist != nil {
		said = v.Twist.Statement.Markdown
	}
	for _, q := range v.Questions {
		sentences := strings.Split(sentenceEnd.ReplaceAllString(markup.Replace(q.Answer.Markdown), "$1\n$2"), "\n")
		sentences = slices.DeleteFunc(sentences, func(sentence string) bool {
			return !slices.ContainsFunc(slices.Collect(maps.Values(givens)), func(shown string) bool { return mentions(sentence, shown) })
		})
		if says := strings.TrimSpace(strings.Join(sentences, " ")); says != "" {
			facts, said = append(facts, Fact{markup.Replace(q.Question.Markdown), says}), said+" "+says
		}
	}
	for _, name := range slices.Sorted(maps.Keys(givens)) {
		if !mentions(said, givens[name]) {
			facts = append(facts, Fact{strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "_", " "), givens[name]})
		}
	}
	return facts
}

// mentions reports whether a text holds a value whole: 3 is not in "3 hours", "3%" or "0.3".
func mentions(text, shown string) bool {
	whole := regexp.MustCompile(`(?:^|[^\w.,])` + regexp.QuoteMeta(shown) +
		`(\w|[%/]|[.,]\d| (?:[KMGTP]B|bytes|ms|s|min|hours?|days?|years?|[mb]illion)\b)?`)
	return slices.ContainsFunc(whole.FindAllStringSubmatch(text, -1), func(match []string) bool { return match[1] == "" })
}
