package figure

type point struct{ x, y int }

// rect includes its edges, so a straight line is a rect with no width or height.
type rect struct{ left, top, right, bottom int }

func span(a, b point) rect {
	return rect{min(a.x, b.x), min(a.y, b.y), max(a.x, b.x), max(a.y, b.y)}
}

func around(p point, width, height int) rect {
	return rect{p.x - width/2, p.y - height/2, p.x + width/2, p.y + height/2}
}

func (r rect) width() int    { return r.right - r.left }
func (r rect) height() int   { return r.bottom - r.top }
func (r rect) center() point { return point{(r.left + r.right) / 2, (r.top + r.bottom) / 2} }

func (r rect) grow(by int) rect {
	return rect{r.left - by, r.top - by, r.right + by, r.bottom + by}
}

func (r rect) touches(o rect) bool {
	return r.left <= o.right && o.left <= r.right && r.top <= o.bottom && o.top <= r.bottom
}

func (r rect) union(o rect) rect {
	return rect{min(r.left, o.left), min(r.top, o.top), max(r.right, o.right), max(r.bottom, o.bottom)}
}

func distance(a, b point) int { return abs(a.x-b.x) + abs(a.y-b.y) }

// toward moves p by the given length along the axis that leads to q.
func (p point) toward(q point, length int) point {
	return point{p.x + sign(q.x-p.x)*length, p.y + sign(q.y-p.y)*length}
}

func abs(n int) int  { return max(n, -n) }
func sign(n int) int { return max(-1, min(1, n)) }
