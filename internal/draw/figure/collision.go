package figure

import "fmt"

const (
	labelRemedy = "Shorten the label, or move the boxes so that fewer arrows pass here."
	lineRemedy  = "Move the boxes apart, or remove some of the arrows that meet here."
)

// collisions lists the labels, lines and boxes that overlap.
func (l *layout) collisions() []Flaw {
	var flaws []Flaw
	for _, k := range l.links {
		for _, n := range l.nodes {
			if k.tag.touches(n.frame) {
				flaws = append(flaws, Flaw{n.index, k.index, fmt.Sprintf("The label of %s overlaps box %q.", k, n.ID), labelRemedy})
			}
		}
		for _, o := range l.links {
			report := func(format, remedy string) {
				flaws = append(flaws, Flaw{-1, k.index, fmt.Sprintf(format, k, o), remedy})
			}
			if o != k && (o.touches(k.tag.frame) || o.touches(k.tag.badge)) {
				report("The label of %s overlaps the line of %s.", labelRemedy)
			}
			if o.index < k.index && (k.tag.touches(o.tag.frame) || k.tag.touches(o.tag.badge)) {
				report("The label of %s overlaps the label of %s.", labelRemedy)
			}
			if o.index < k.index && sharesLine(k, o) {
				report("There is no room for %s, so it shares a line with %s.", lineRemedy)
			}
		}
	}
	return flaws
}

func (k *link) String() string {
	return fmt.Sprintf("arrow %d (%s to %s)", k.index+1, k.from.ID, k.to.ID)
}

func (t tag) touches(r rect) bool { return t.frame.touches(r) || t.badge.touches(r) }

func (k *link) touches(r rect) bool {
	for i := range len(k.path) - 1 {
		if k.segment(i).touches(r) {
			return true
		}
	}
	return false
}

// sharesLine reports whether two arrows meet other than by crossing.
func sharesLine(a, b *link) bool {
	for i := range len(a.path) - 1 {
		for j := range len(b.path) - 1 {
			if s, t := a.segment(i), b.segment(j); (s.height() == 0) == (t.height() == 0) && s.touches(t) {
				return true
			}
		}
	}
	return false
}
