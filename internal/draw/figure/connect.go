package figure

import (
	"cmp"
	"slices"
)

// connect routes and labels every arrow. Straight arrows and their labels go
// first because they have the fewest options, and the rest are routed around them.
func (l *layout) connect() {
	bent := l.connectStraight()
	for _, k := range l.links {
		if k.path != nil {
			l.placeTag(k)
		}
	}
	slices.SortStableFunc(bent, func(a, b *link) int {
		return cmp.Compare(distance(a.from.cell(), a.to.cell()), distance(b.from.cell(), b.to.cell()))
	})
	// The second round lets early arrows make way for later ones.
	for range 2 {
		for _, k := range bent {
			l.setPath(k, nil)
			l.setPath(k, l.mesh.route(k))
		}
	}
	for _, k := range bent {
		l.placeTag(k)
	}
	for _, k := range l.links {
		if l.placeTag(k); k.tag.cost >= collisionCost {
			l.reroute(k)
		}
	}
}

// connectStraight joins boxes that face each other, spreading a pair of
// arrows evenly about the middle. It returns the arrows that are left.
func (l *layout) connectStraight() (bent []*link) {
	pair := func(k *link) point { return point{min(k.from.index, k.to.index), max(k.from.index, k.to.index)} }
	total, done := map[point]int{}, map[point]int{}
	for _, k := range l.links {
		total[pair(k)]++
	}
	for _, k := range l.links {
		ports := [][]int{{0}, {-1, 1}}[min(total[pair(k)], 2)-1]
		heading, facing := l.facing(k.from, k.to)
		if !facing || done[pair(k)] == len(ports) {
			bent = append(bent, k)
			continue
		}
		port, middle := ports[done[pair(k)]], l.mesh.middle(k.from)
		done[pair(k)]++
		p := l.mesh.position(point{middle.x + port, middle.y + port})
		l.setPath(k, []point{onFrame(k.from.frame, p, heading), onFrame(k.to.frame, p, (heading+2)%4)})
	}
	return bent
}

// facing reports whether b is in line with a, with no box between, and on which heading.
func (l *layout) facing(a, b *node) (int, bool) {
	heading := slices.Index(headings[:], point{sign(b.Col - a.Col), sign(b.Row - a.Row)})
	if heading < 0 {
		return 0, false
	}
	cell := a.cell().toward(b.cell(), 1)
	for l.cells[cell] == nil {
		cell = cell.toward(b.cell(), 1)
	}
	return heading, cell == b.cell()
}

// reroute looks for another path for an arrow whose label has no room. It keeps
// the old path unless a new one removes the collision without causing another.
func (l *layout) reroute(k *link) {
	const attempts, detourCost = 3, 60
	original := k.path
	l.setTag(k, tag{})
	var rejected []rect
	defer func() {
		for _, r := range rejected {
			l.mesh.penalizeArea(r, -detourCost)
		}
	}()
	for range attempts {
		for i := range len(k.path) - 1 {
			rejected = append(rejected, k.segment(i).grow(laneGap))
			l.mesh.penalizeArea(k.segment(i).grow(laneGap), detourCost)
		}
		l.setPath(k, nil)
		l.setPath(k, l.mesh.route(k))
		if t := l.bestTag(k); t.cost < collisionCost && !l.collidesWithOthers(k) {
			l.setTag(k, t)
			return
		}
	}
	l.setPath(k, original)
	l.placeTag(k)
}

func (l *layout) collidesWithOthers(k *link) bool {
	return slices.ContainsFunc(l.links, func(o *link) bool {
		return o != k && (sharesLine(k, o) || o.tag.placed && (k.touches(o.tag.frame) || k.touches(o.tag.badge)))
	})
}

func (l *layout) setPath(k *link, path []point) {
	l.mesh.penalizePath(k.path, -1)
	k.path = path
	l.mesh.penalizePath(k.path, 1)
}
