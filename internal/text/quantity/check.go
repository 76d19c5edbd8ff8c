package quantity

import "math"

// Grade says how close an estimate came.
type Grade string

// The grades.
const (
	Right Grade = "right" // within 30% of the expected value
	Near  Grade = "near"  // from half to twice the expected value
	Off   Grade = "off"
)

// Slip is a known mistake and the value that someone gets by making it.
type Slip struct {
	Name  string // reads like "forgot replication"
	Value float64
}

// Mark is the verdict on an estimate.
type Mark struct {
	Grade Grade
	Ratio float64 // got / want; 0 when that is not a finite number
	Slip  string  // the mistake that explains the ratio, or ""
}

const (
	rightTolerance = 0.30
	nearFactor     = 2.0
	// General slips need a closer match than a case's own. There are many of them,
	// so with a loose match one would seem to explain almost any wrong answer.
	generalSlipTolerance = 0.15
	// epsilon allows for floating-point error, so that a value exactly on a limit is within it.
	epsilon = 1e-9
)

// Check marks got against want. When it is not right, the mark names the
// closest matching slip: one of slips if any fits, or else a general one.
func Check(got, want float64, d Dimension, slips []Slip) Mark {
	if got == 0 && want == 0 {
		return Mark{Grade: Right, Ratio: 1}
	}
	mark := Mark{Grade: Off}
	if ratio := got / want; finite(ratio) {
		mark.Ratio = ratio
	}
	switch {
	case math.Abs(mark.Ratio-1) <= rightTolerance+epsilon:
		mark.Grade = Right
		return mark
	case mark.Ratio >= 1/nearFactor-epsilon && mark.Ratio <= nearFactor+epsilon:
		mark.Grade = Near
	}
	if mark.Slip = closestSlip(got, slips, rightTolerance); mark.Slip == "" && mark.Ratio > 0 {
		mark.Slip = closestSlip(mark.Ratio, generalSlips(d), generalSlipTolerance)
	}
	return mark
}

func closestSlip(got float64, slips []Slip, within float64) string {
	name, best := "", within+epsilon
	for _, s := range slips {
		if got == s.Value {
			return s.Name
		}
		if miss := math.Abs(got/s.Value - 1); miss < best {
			name, best = s.Name, miss
		}
	}
	return name
}

// generalSlips lists the common mistakes for any estimate in d. Their values are ratios to the right answer.
func generalSlips(d Dimension) []Slip {
	slips := []Slip{
		{"slipped a unit: 1,000 times too high", 1e3},
		{"slipped a unit: 1,000 times too low", 1e-3},
	}
	if d == Bytes || d == ByteRate {
		slips = append(slips, Slip{"took bits for bytes", 8}, Slip{"took bytes for bits", 1.0 / 8})
	}
	if d == Rate || d == ByteRate {
		slips = append(slips,
			Slip{"took per day for per second", day},
			Slip{"took per hour for per second", hour},
			Slip{"took per minute for per second", minute},
			Slip{"took per second for per day", 1 / day},
			Slip{"took per second for per hour", 1 / hour},
			Slip{"took per second for per minute", 1 / minute})
	}
	return slips
}

func finite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }
