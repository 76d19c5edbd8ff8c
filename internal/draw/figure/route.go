package figure

import (
	"container/heap"
	"slices"
)

// headings go clockwise from east, so adding 1 turns right and adding 3 turns left.
var headings = [4]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// visit is the cheapest known way to reach a search state, which is a junction and a heading.
type visit struct {
	cost, previous int
	seen, settled  bool
}

// route finds the cheapest orthogonal path for k with A*. Only boxes block a path.
// Everything else is a penalty, so a path always exists.
func (m *mesh) route(k *link) []point {
	clear(m.visits)
	var open queue
	goal := m.middle(k.to)
	reach := func(track point, heading, cost, previous int) {
		state := m.index(track)*len(headings) + heading
		if v := m.visits[state]; !v.seen || !v.settled && cost < v.cost {
			m.visits[state] = visit{cost: cost, previous: previous, seen: true}
			heap.Push(&open, entry{cost + m.estimateWeight*m.estimate(track, heading, goal), cost, state})
		}
	}
	advance := func(track point, heading, cost, previous int) {
		next := point{track.x + headings[heading].x, track.y + headings[heading].y}
		if next.x < 0 || next.y < 0 || next.x >= len(m.x.at) || next.y >= len(m.y.at) {
			return
		}
		if inside := m.junctions[m.index(next)].inside; inside != nil {
			port := (next.x-goal.x)*abs(headings[heading].y) + (next.y-goal.y)*abs(headings[heading].x)
			if inside != k.to || k.from == k.to && port >= 0 {
				return
			}
			cost += portCost(port, heading)
		}
		reach(next, heading, cost+m.stepCost(track, next), previous)
	}
	start := m.middle(k.from)
	for heading, h := range headings {
		for port := -sidePorts; port <= sidePorts; port++ {
			// A loop leaves on one side of the middle port and returns on the other.
			if k.from != k.to || port > 0 {
				track := point{start.x + h.x*sidePorts + abs(h.y)*port, start.y + h.y*sidePorts + abs(h.x)*port}
				advance(track, heading, portCost(port, heading), -1)
			}
		}
	}
	for {
		e := heap.Pop(&open).(entry)
		if e.cost > m.visits[e.state].cost {
			continue
		}
		m.visits[e.state].settled = true
		track, heading := m.decode(e.state)
		if m.junctions[m.index(track)].inside != nil {
			return m.trace(k, e.state)
		}
		advance(track, heading, e.cost, e.state)
		advance(track, (heading+1)%4, e.cost+bendCost, e.state)
		advance(track, (heading+3)%4, e.cost+bendCost, e.state)
	}
}

// portCost makes arrows prefer the middle port: it outweighs the length that an outer port would save.
func portCost(port, heading int) int {
	if headings[heading].x != 0 {
		return abs(port) * 22
	}
	return abs(port)*32 + 16
}

func (m *mesh) stepCost(from, to point) int {
	length := distance(m.position(from), m.position(to))
	owner := m.junctions[min(m.index(from), m.index(to))]
	penalty, offCenter := owner.east, m.y.offCenter[from.y]
	if from.x == to.x {
		penalty, offCenter = owner.south, m.x.offCenter[from.x]
	}
	return length + length*offCenter/10 + penalty + m.junctions[m.index(to)].penalty
}

// estimate is a lower bound on the cost from a state into the box whose middle is goal.
func (m *mesh) estimate(track point, heading int, goal point) int {
	nearest := point{
		max(goal.x-sidePorts, min(track.x, goal.x+sidePorts)),
		max(goal.y-sidePorts, min(track.y, goal.y+sidePorts)),
	}
	cost := distance(m.position(track), m.position(nearest))
	if way := (point{sign(nearest.x - track.x), sign(nearest.y - track.y)}); cost > 0 && way != headings[heading] {
		cost += bendCost
	}
	return cost
}

func (m *mesh) decode(state int) (track point, heading int) {
	j := state / len(headings)
	return point{j % len(m.x.at), j / len(m.x.at)}, state % len(headings)
}

// trace walks back from the last state, keeping the corners.
func (m *mesh) trace(k *link, state int) []point {
	track, heading := m.decode(state)
	path := []point{onFrame(k.to.frame, m.position(track), (heading+2)%4)}
	for ; state >= 0; state = m.visits[state].previous {
		var before int
		if track, before = m.decode(state); before != heading {
			path, heading = append(path, m.position(track)), before
		}
	}
	path = append(path, onFrame(k.from.frame, m.position(track), heading))
	slices.Reverse(path)
	return path
}

// onFrame moves p along its track to the side of r that faces the heading.
func onFrame(r rect, p point, heading int) point {
	return [...]point{{r.right, p.y}, {p.x, r.bottom}, {r.left, p.y}, {p.x, r.top}}[heading]
}
