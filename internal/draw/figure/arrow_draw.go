package figure

import (
	"fmt"
	"slices"
	"strings"
)

const (
	cornerRadius = 10
	headLength   = 9
	headSpread   = 4
)

func (c *canvas) arrow(k *link, numbered, current bool) {
	class := "fig-arrow"
	if current {
		class += " fig-current"
	}
	c.printf(`<g class="%s" data-arrow="%d">`, class, k.index)
	if k.tag.text.cut {
		c.printf(`<title>%s</title>`, escape(k.label))
	}
	path, last := slices.Clone(k.path), len(k.path)-1
	path[0] = k.from.onOutline(path[0])
	tip := k.to.onOutline(path[last]).toward(path[last-1], 2)
	path[last] = tip.toward(path[last-1], headLength)
	// The casing is a wider stroke in the background color. It cuts a gap in any line underneath, so a crossing does not look like a join.
	c.printf(`<path class="fig-casing" d="%[1]s"/><path class="fig-line" d="%[1]s"/>`, rounded(path))
	base := path[last]
	dx, dy := sign(tip.y-base.y)*headSpread, sign(tip.x-base.x)*headSpread
	c.printf(`<path class="fig-head" d="M%d %dL%d %dL%d %dz"/>`, tip.x, tip.y, base.x+dx, base.y+dy, base.x-dx, base.y-dy)
	c.tag(k, numbered)
	c.printf(`</g>`)
}

func (c *canvas) tag(k *link, numbered bool) {
	t := k.tag
	at, anchor := t.frame.center(), "middle"
	switch t.side.x {
	case 1:
		at.x, anchor = t.frame.left, "start"
	case -1:
		at.x, anchor = t.frame.right, "end"
	}
	if numbered {
		p := t.badge.center()
		c.printf(`<circle class="fig-badge" cx="%d" cy="%d" r="%d"/>`, p.x, p.y, badgeRadius)
		c.printf(`<text class="fig-number" x="%d" y="%d" text-anchor="middle">%d</text>`, p.x, p.y+4, k.index+1)
	} else {
		const closer = 6 // with no badge, the label moves toward the line
		at = point{at.x - t.side.x*closer, at.y - t.side.y*closer}
	}
	c.text("fig-label", anchor, at, t.text)
}

func rounded(path []point) string {
	var d strings.Builder
	fmt.Fprintf(&d, "M%d %d", path[0].x, path[0].y)
	for i := 1; i < len(path)-1; i++ {
		before, corner, after := path[i-1], path[i], path[i+1]
		radius := min(cornerRadius, distance(before, corner)/2, distance(corner, after)/2)
		in, out := corner.toward(before, radius), corner.toward(after, radius)
		fmt.Fprintf(&d, "L%d %dQ%d %d %d %d", in.x, in.y, corner.x, corner.y, out.x, out.y)
	}
	fmt.Fprintf(&d, "L%d %d", path[len(path)-1].x, path[len(path)-1].y)
	return d.String()
}
