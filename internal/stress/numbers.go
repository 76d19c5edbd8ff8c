package stress

import "math"

const day = 24 * 3600 // seconds

// exceeds is a > b with a tolerance for floating-point error, so that 500/s does not exceed 1 / (2 ms).
func exceeds(a, b float64) bool { return a > b+math.Abs(b)*1e-9 }

// roundUp returns the first round number that is at least n: 1 to 10, 12, 15, 20, 25, 30, 40 and so on.
func roundUp(n float64) int {
	n = min(n, 1e15)
	for scale := 1; ; scale *= 10 {
		for _, tenths := range []int{10, 12, 15, 20, 25, 30, 40, 50, 60, 80} {
			if round := tenths * scale / 10; !exceeds(n, float64(round)) {
				return round
			}
		}
	}
}

func ceilDiv(a, b int) int { return (a-1)/b + 1 }
