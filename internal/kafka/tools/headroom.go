package tools

// smallestSufficient returns the least n from low to high that is enough, or 0.
func smallestSufficient(low, high int, enough func(n int) bool) int {
	for n := low; n <= high; n++ {
		if enough(n) {
			return n
		}
	}
	return 0
}

// loadTone is bad above full capacity, and warn above the user's target. Both arguments are fractions of capacity.
func loadTone(load, target float64) Tone {
	const rounding = 1e-9
	switch {
	case load > 1+rounding:
		return bad
	case load > target+rounding:
		return warn
	}
	return good
}
