package diagram

import (
	"regexp"
	"strings"
	"unicode"

	"caseload.example/caseload.git/internal/draw/figure"
)

// maxHeadBytes bounds the work on one line. Anything longer before the colon is prose.
const maxHeadBytes = 1000

var (
	leadPattern = regexp.MustCompile(`^[\s\p{Zs}\x{FEFF}]*(?:[-*+]\s+|[•–]\s*|\d+[.)]\s+)?`)
	// Its groups are a label inside the arrow, a head that points left, and one that points right.
	arrowPattern = regexp.MustCompile(`\s--([^-<>]+)--?>|(<[-–—]+|<==+|[←↔⟵])(>)?|[-=–—]+>>?|[→⟶⇒➔➜]`)
	asidePattern = regexp.MustCompile(`\([^()]*\)|\[[^\[\]]*\]|@\s*\d+\s*,\s*\d+`)
)

// span is a range of bytes in a line.
type span struct{ from, to int }

func (s span) exists() bool { return s.to > s.from }

// line is arrows, or boxes alone, or else a note.
type line struct {
	text, end string
	head      span // after the bullet and before the colon
	mentions  []mention
	arrows    []figure.Arrow
	isNote    bool // also true of a box with a remark, such as "orders [topic]: 12 partitions"
}

func (l line) tail() string { return tidy(strings.TrimPrefix(l.text[l.head.to:], ":")) }

// mask blanks out brackets and positions, so that the commas and colons in them separate nothing.
func mask(text string) string {
	return asidePattern.ReplaceAllStringFunc(text, func(aside string) string { return strings.Repeat("_", len(aside)) })
}

func readLine(text, end string) line {
	note := line{text: text, end: end, isNote: strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsSpace(r) && r != '\uFEFF' })}
	if !strings.ContainsAny(text, "<>[@←↔⟵→⟶⇒➔➜") { // it has no arrow, kind or cell
		return note
	}
	l, masked := note, mask(text)
	head, _, _ := strings.Cut(masked, ":")
	l.head = span{len(leadPattern.FindString(head)), len(head)}
	if len(head) > maxHeadBytes {
		return note
	}

	hops := arrowPattern.FindAllStringSubmatchIndex(head, -1)
	var before []mention
	start := l.head.from
	for i := 0; i <= len(hops); i++ {
		stop := len(head)
		if i < len(hops) {
			stop = max(start, hops[i][0])
		}
		group := readGroup(text, masked, span{start, stop})
		if group == nil || len(before)*len(group) > MaxArrows {
			return note
		}
		if i > 0 {
			label := ""
			if i == len(hops) {
				label = l.tail()
			}
			l.join(before, group, hops[i-1], label)
		}
		l.mentions, before = append(l.mentions, group...), group
		if i < len(hops) {
			start = hops[i][1]
		}
	}
	for _, m := range l.mentions {
		// Prose has words in parentheses too, so a box alone must be plainly marked as one.
		if hops == nil && !m.cellAt.exists() && (!m.kindAt.exists() || text[m.kindAt.from] != '[') {
			return note
		}
	}
	l.isNote = l.arrows == nil && l.tail() != ""
	return l
}

// readGroup reads names between commas. It returns nil if any is not a name.
func readGroup(text, masked string, at span) (group []mention) {
	for piece := range strings.SplitSeq(masked[at.from:at.to], ",") {
		m, ok := readMention(text, span{at.from, at.from + len(piece)})
		if !ok {
			return nil
		}
		group = append(group, m)
		at.from += len(piece) + 1
	}
	return group
}

// join adds the arrows that one match of arrowPattern stands for.
func (l *line) join(left, right []mention, hop []int, label string) {
	if hop[2] >= 0 {
		label = tidy(l.text[hop[2]:hop[3]] + " " + label)
	}
	backward := hop[4] >= 0
	forward := !backward || hop[6] >= 0 || l.text[hop[4]:hop[5]] == "↔"
	for _, a := range left {
		for _, b := range right {
			back := figure.Arrow{From: b.id, To: a.id, Label: label}
			if forward {
				l.arrows = append(l.arrows, figure.Arrow{From: a.id, To: b.id, Label: label})
				back.Label = ""
			}
			if backward {
				l.arrows = append(l.arrows, back)
			}
		}
	}
}
