package figure

import "sort"

const (
	sidePorts  = 2 // each edge of a box has a middle port (where an arrow attaches) and this many on either side of it
	laneGap    = 18
	laneMargin = 21 // from a box to the nearest lane: room for a corner and an arrowhead
)

// Each cost is the detour, in pixels, that an arrow would take to avoid it.
const (
	bendCost     = 70
	crossingCost = 190
	labelCost    = 500
	sharingCost  = 20000
)

// axis lists the tracks that arrows may follow in one direction: one through
// each port of each cell, and lanes in the gutters and around the outside.
type axis struct {
	at        []int // position of each track
	offCenter []int // how many tracks it lies from the middle of its cell or gutter
	middle    []int // the track through the middle of each cell
}

func newAxis(cellSize, portGap int, gutters []int) axis {
	var a axis
	add := func(at, offCenter int) { a.at, a.offCenter = append(a.at, at), append(a.offCenter, abs(offCenter)) }
	const outerLanes, outerMargin = 3, 30
	for i := outerLanes - 1; i >= 0; i-- {
		add(-outerMargin-i*laneGap, i+1)
	}
	edge := 0
	for cell := 0; ; cell++ {
		a.middle = append(a.middle, len(a.at)+sidePorts)
		for i := -sidePorts; i <= sidePorts; i++ {
			add(edge+cellSize/2+i*portGap, i)
		}
		edge += cellSize
		if cell == len(gutters) {
			break
		}
		half := gutters[cell] / 2
		gap := min(laneGap, half-laneMargin)
		lanes := (half - laneMargin) / gap
		for i := -lanes; i <= lanes; i++ {
			add(edge+half+i*gap, i)
		}
		edge += gutters[cell]
	}
	for i := range outerLanes {
		add(edge+outerMargin+i*laneGap, i+1)
	}
	return a
}

func (a axis) center(cell int) int { return a.at[a.middle[cell]] }

// within returns the half-open range of tracks from low to high.
func (a axis) within(low, high int) (int, int) {
	return sort.SearchInts(a.at, low), sort.SearchInts(a.at, high+1)
}

// mesh is the routing graph, with a junction wherever two tracks cross.
// Arrows and labels that are already placed add penalties to it.
type mesh struct {
	x, y      axis
	junctions []junction
	visits    []visit // by search state; shared by all routes, since it is megabytes in a large figure
	// estimateWeight multiplies the A* heuristic. Above 1, the search is faster but may miss the cheapest path.
	estimateWeight int
}

type junction struct {
	inside      *node
	penalty     int // for passing through
	east, south int // for the step to that neighbor, either way
}

func newMesh(x, y axis) *mesh {
	n := len(x.at) * len(y.at)
	return &mesh{x: x, y: y, junctions: make([]junction, n), visits: make([]visit, n*len(headings))}
}

func (m *mesh) index(track point) int      { return track.y*len(m.x.at) + track.x }
func (m *mesh) position(track point) point { return point{m.x.at[track.x], m.y.at[track.y]} }
func (m *mesh) middle(n *node) point       { return point{m.x.middle[n.Col], m.y.middle[n.Row]} }

func (m *mesh) block(n *node) {
	m.each(n.frame, 0, 0, func(j *junction) { j.inside = n })
}

// each visits the junctions in r, extended by a number of tracks to the west and north.
func (m *mesh) each(r rect, westward, northward int, do func(*junction)) {
	x0, x1 := m.x.within(r.left, r.right)
	y0, y1 := m.y.within(r.top, r.bottom)
	for y := max(0, y0-northward); y < y1; y++ {
		for x := max(0, x0-westward); x < x1; x++ {
			do(&m.junctions[m.index(point{x, y})])
		}
	}
}

func (m *mesh) penalizeEastWest(r rect, penalty int) {
	m.each(r, 1, 0, func(j *junction) { j.east += penalty })
}

func (m *mesh) penalizeNorthSouth(r rect, penalty int) {
	m.each(r, 0, 1, func(j *junction) { j.south += penalty })
}

// penalizePath makes a path costly to cross, crowd or share. times is 1 to add the penalty, or -1 to remove it.
func (m *mesh) penalizePath(path []point, times int) {
	const crowdingCost, reach = 36, 14
	for i := range len(path) - 1 {
		s := span(path[i], path[i+1])
		m.each(s, 0, 0, func(j *junction) { j.penalty += times * crossingCost })
		if s.height() == 0 {
			m.penalizeEastWest(rect{s.left + 1, s.top, s.right - 1, s.top}, times*sharingCost)
			m.penalizeEastWest(rect{s.left + 1, s.top - reach, s.right - 1, s.top + reach}, times*crowdingCost)
		} else {
			m.penalizeNorthSouth(rect{s.left, s.top + 1, s.left, s.bottom - 1}, times*sharingCost)
		}
		if i > 0 { // Two corners that meet would read as a crossing.
			m.each(span(path[i], path[i]), 0, 0, func(j *junction) { j.penalty += times * sharingCost })
		}
	}
}

// penalizeArea makes r costly to pass through.
func (m *mesh) penalizeArea(r rect, penalty int) {
	m.penalizeEastWest(r, penalty)
	m.penalizeNorthSouth(r, penalty)
}
