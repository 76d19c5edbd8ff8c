package figure

import "slices"

// headings go clockwise from east, so a turn is one place along.
var headings = [4]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// visit is the cheapest known way to reach a junction on a heading.
type visit struct {
	round, cost, previous int32
	settled               bool
}

// search is A*'s working memory, kept between routes. A state is a junction and a heading.
type search struct {
	visits []visit
	round  int32
	open   queue
	haste  int // above 1, settles for a good path found quickly over the best
}

// route finds the cheapest orthogonal path for k. Boxes are walls and all else
// is a toll, so there always is one, and it never crosses a box.
func (m *mesh) route(k *link) []point {
	s := &m.search
	s.round++
	s.open = s.open[:0]
	goal := m.middle(k.to)
	reach := func(track point, heading, cost, previous int) {
		state := m.index(track)*len(headings) + heading
		if v := &s.visits[state]; v.round != s.round || !v.settled && cost < int(v.cost) {
			*v = visit{s.round, int32(cost), int32(previous), false}
			s.open.push(entry{cost + s.haste*m.estimate(track, heading, goal), cost, state})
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
		for port := -portsAside; port <= portsAside; port++ {
			// A loop leaves on one hand of the middle and returns on the other.
			if k.from != k.to || port > 0 {
				track := point{start.x + h.x*portsAside + abs(h.y)*port, start.y + h.y*portsAside + abs(h.x)*port}
				advance(track, heading, portCost(port, heading), -1)
			}
		}
	}
	for {
		e := s.open.pop()
		if e.cost > int(s.visits[e.state].cost) {
			continue
		}
		s.visits[e.state].settled = true
		track, heading := m.decode(e.state)
		if m.junctions[m.index(track)].inside != nil {
			return m.trace(k, e.state)
		}
		advance(track, heading, e.cost, e.state)
		advance(track, (heading+1)%4, e.cost+bendCost, e.state)
		advance(track, (heading+3)%4, e.cost+bendCost, e.state)
	}
}

// portCost favors the middle of a side by more than an outer port would save in length.
func portCost(port, heading int) int {
	if headings[heading].x != 0 {
		return abs(port) * 22
	}
	return abs(port)*32 + 16
}

func (m *mesh) stepCost(from, to point) int {
	length := distance(m.position(from), m.position(to))
	owner := m.junctions[min(m.index(from), m.index(to))]
	toll, aside := owner.east, m.y.aside[from.y]
	if from.x == to.x {
		toll, aside = owner.south, m.x.aside[from.x]
	}
	return length + length*aside/10 + toll + m.junctions[m.index(to)].toll
}

// estimate is a lower bound on the cost from a state into the box whose middle is goal.
func (m *mesh) estimate(track point, heading int, goal point) int {
	nearest := point{
		max(goal.x-portsAside, min(track.x, goal.x+portsAside)),
		max(goal.y-portsAside, min(track.y, goal.y+portsAside)),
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
	for ; state >= 0; state = int(m.search.visits[state].previous) {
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
