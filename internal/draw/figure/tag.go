package figure

import "math"

const (
	badgeRadius   = 9
	tagGap        = badgeRadius + 3 // from the line to the label, which leaves room for the badge
	collisionCost = 10000
)

// tag is an arrow's badge, which sits on its line, and the label beside the badge.
type tag struct {
	placed       bool
	badge, frame rect
	side         point // the direction from the badge to the label
	text         block
	cost         int
}

func (l *layout) placeTag(k *link) { l.setTag(k, l.bestTag(k)) }

func (l *layout) setTag(k *link, t tag) {
	penalize := func(penalty int) {
		if k.tag.placed {
			l.mesh.penalizeArea(k.tag.frame.grow(6), penalty)
			l.mesh.penalizeArea(k.tag.badge.grow(2), penalty)
		}
	}
	penalize(-labelCost)
	k.tag = t
	penalize(labelCost)
}

// bestTag tries each wrap of the label on both sides of each segment of the path.
func (l *layout) bestTag(k *link) tag {
	const stride, endMargin = 8, 20
	best := tag{cost: math.MaxInt}
	for i := range len(k.path) - 1 {
		a, b := k.path[i], k.path[i+1]
		length := distance(a, b)
		// Prefer long segments, and those near the start of the arrow.
		base := max(0, 160-length)/3 + 6*i
		if length < 2*endMargin {
			base += 150
		}
		sides := [2]point{{0, -1}, {0, 1}}
		if a.x == b.x {
			sides = [2]point{{1, 0}, {-1, 0}}
			base += 10
		}
		near := l.obstaclesNear(k, i)
		for shift := 0; shift <= max(0, length/2-endMargin) && base+shift/4 < best.cost; shift += stride {
			for _, at := range [2]point{a.toward(b, length/2-shift), a.toward(b, length/2+shift)} {
				for s, side := range sides {
					for _, text := range k.wraps {
						t := newTag(at, side, text)
						t.cost = base + shift/4 + 4*s + 16*len(text.lines) + text.breakPenalty + l.overhangCost(t.frame)
						if t.cost < best.cost {
							t.cost += proximityCost(t, near)
						}
						if t.cost < best.cost {
							best = t
						}
					}
				}
			}
		}
	}
	return best
}

func newTag(at, side point, text block) tag {
	t := tag{placed: true, badge: around(at, 2*badgeRadius, 2*badgeRadius), side: side, text: text, frame: span(at, at)}
	if text.lines != nil {
		center := point{at.x + side.x*(tagGap+2+text.width/2), at.y + side.y*(tagGap+text.height()/2)}
		t.frame = around(center, text.width, text.height())
	}
	return t
}

// overhangCost is the cost of a label that makes the figure larger. Width costs
// more, because a wider figure is shown smaller.
func (l *layout) overhangCost(r rect) int {
	grown := l.extent.union(r)
	return 2*(grown.width()-l.extent.width()) + (grown.height()-l.extent.height())/2
}

// obstacle is something that a tag must not touch. Coming within its clearance has a smaller cost.
type obstacle struct {
	rect
	clearance int
}

// obstaclesNear lists what a tag on one segment of k could run into.
func (l *layout) obstaclesNear(k *link, segment int) []obstacle {
	zone := k.segment(segment).grow(k.wraps[0].width + maxLines*lineHeight + 2*tagGap)
	var near []obstacle
	add := func(r rect, clearance int) {
		if zone.touches(r) {
			near = append(near, obstacle{r, clearance})
		}
	}
	tip := k.path[len(k.path)-1]
	add(span(tip, tip.toward(k.path[len(k.path)-2], headLength)), 0) // the arrowhead
	for _, n := range l.nodes {
		add(n.frame, 7)
	}
	for _, o := range l.links {
		for i := range len(o.path) - 1 {
			if o != k {
				add(o.segment(i), tagGap+4) // any nearer, and the label could be either arrow's
			} else if i != segment {
				add(o.segment(i), 6)
			}
		}
		if o != k && o.tag.placed {
			add(o.tag.frame, 12)
			add(o.tag.badge, 8)
		}
	}
	return near
}

// proximityCost is the cost of the obstacles that t touches or comes close to.
func proximityCost(t tag, near []obstacle) int {
	cost := 0
	for _, o := range near {
		switch {
		case t.frame.grow(2).touches(o.rect) || t.badge.touches(o.rect):
			cost += collisionCost
		case t.frame.grow(o.clearance).touches(o.rect) || t.badge.grow(5).touches(o.rect):
			cost += 60
		}
	}
	return cost
}
