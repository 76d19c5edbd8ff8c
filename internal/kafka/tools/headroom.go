package tools

// fewest returns the least n from low to high that is enough, or 0.
func fewest(low, high int, enough func(n int) bool) int {
	for n := low; n <= high; n++ {
		if enough(n) {
			return n
		}
	}
	return 0
}

// loadTone judges a load, as a fraction of capacity, against the most that the user wants to run at.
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
