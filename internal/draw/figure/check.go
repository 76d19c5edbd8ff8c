package figure

import (
	"fmt"
	"slices"
)

const shortenRemedy = "Keep it to about 24 characters, with spaces, dots or hyphens where it can wrap."

// Check lists what is wrong with the figure, or would be hard to read in it.
// No flaw stops SVG from drawing the rest.
func (f Figure) Check() []Flaw {
	if len(f.Boxes) > MaxBoxes || len(f.Arrows) > MaxArrows {
		return []Flaw{{-1, -1,
			fmt.Sprintf("The figure has %d boxes and %d arrows.", len(f.Boxes), len(f.Arrows)),
			fmt.Sprintf("Keep to %d boxes and %d arrows.", MaxBoxes, MaxArrows)}}
	}
	flaws := append(f.checkBoxes(), f.checkArrows()...)
	l := arrange(f, Options{})
	for _, n := range l.nodes {
		if n.text.cut {
			flaws = append(flaws, Flaw{n.index, -1, fmt.Sprintf("The label of box %q is too long to fit.", n.ID), shortenRemedy})
		}
	}
	for _, k := range l.links {
		if k.tag.text.cut {
			flaws = append(flaws, Flaw{-1, k.index, fmt.Sprintf("The label of %s is too long to fit.", k), shortenRemedy})
		}
	}
	return append(flaws, l.collisions()...)
}

func (f Figure) checkBoxes() []Flaw {
	var flaws []Flaw
	for i, b := range f.Boxes {
		report := func(message, remedy string) { flaws = append(flaws, Flaw{i, -1, message, remedy}) }
		earlier := f.Boxes[:i]
		if b.ID == "" {
			report(fmt.Sprintf("Box %d has no id.", i+1), "Give it an id for arrows to name.")
		} else if hasBox(earlier, b.ID) {
			report(fmt.Sprintf("Two boxes have the id %q.", b.ID), "Give each box its own id.")
		}
		if !slices.Contains(Kinds, b.Kind) {
			report(fmt.Sprintf("Box %q has the unknown kind %q.", b.ID, b.Kind), fmt.Sprintf("Use one of %q.", Kinds))
		}
		if min(b.Col, b.Row) < 0 || max(b.Col, b.Row) >= MaxGrid {
			report(fmt.Sprintf("Box %q is off the grid, at column %d, row %d.", b.ID, b.Col, b.Row),
				fmt.Sprintf("Use columns and rows from 0 to %d.", MaxGrid-1))
		}
		if j := slices.IndexFunc(earlier, func(o Box) bool { return o.Col == b.Col && o.Row == b.Row }); j >= 0 {
			report(fmt.Sprintf("Boxes %q and %q are both at column %d, row %d.", earlier[j].ID, b.ID, b.Col, b.Row),
				"Move one of them to an empty cell.")
		}
	}
	return flaws
}

func (f Figure) checkArrows() []Flaw {
	var flaws []Flaw
	for i, a := range f.Arrows {
		for _, id := range slices.Compact([]string{a.From, a.To}) {
			if !hasBox(f.Boxes, id) {
				flaws = append(flaws, Flaw{-1, i, fmt.Sprintf("Arrow %d names the unknown box %q.", i+1, id),
					"Use the id of a box in the figure, or add that box."})
			}
		}
	}
	return flaws
}

func hasBox(boxes []Box, id string) bool {
	return slices.ContainsFunc(boxes, func(b Box) bool { return b.ID == id })
}
