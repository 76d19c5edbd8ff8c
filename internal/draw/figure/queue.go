package figure

type entry struct{ priority, cost, state int }

// queue is a binary min-heap. container/heap would allocate for every entry.
type queue []entry

func (q *queue) push(e entry) {
	h := append(*q, e)
	for i := len(h) - 1; i > 0 && h[i].priority < h[(i-1)/2].priority; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
	*q = h
}

func (q *queue) pop() entry {
	h := *q
	first := h[0]
	h[0], h = h[len(h)-1], h[:len(h)-1]
	for i, child := 0, 1; child < len(h); i, child = child, 2*child+1 {
		if child+1 < len(h) && h[child+1].priority < h[child].priority {
			child++
		}
		if h[i].priority <= h[child].priority {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	*q = h
	return first
}
