package quantity

import (
	"math"
	"strconv"
	"strings"
)

// displayUnit is a unit that a value may be written in.
type displayUnit struct {
	size float64
	name string
}

var (
	countUnits = []displayUnit{{1, ""}, {1e6, " million"}, {1e9, " billion"}, {1e12, " trillion"}, {1e15, " quadrillion"}}
	byteUnits  = []displayUnit{{1, " bytes"}, {1e3, " KB"}, {1e6, " MB"}, {1e9, " GB"}, {1e12, " TB"}, {1e15, " PB"}, {1e18, " EB"}}
	timeUnits  = []displayUnit{{1e-9, " ns"}, {1e-6, " µs"}, {1e-3, " ms"}, {1, " s"}, {minute, " min"}, {hour, " hours"}, {day, " days"}, {year, " years"}}
)

// Format writes a value in base units for prose, to three significant digits:
// "4 million", "5,790/s", "1.5 TB", "45 min". Whole counts under a million are
// exact. Read takes the result back to within 1%.
func Format(value float64, d Dimension) string {
	switch d {
	case Rate:
		return formatInUnits(value, countUnits) + "/s"
	case Bytes:
		return formatInUnits(value, byteUnits)
	case ByteRate:
		return formatInUnits(value, byteUnits) + "/s"
	case Duration:
		return formatDuration(value)
	}
	if value == math.Trunc(value) && math.Abs(value) < 1e6 {
		return grouped(value)
	}
	return formatInUnits(value, countUnits)
}

// formatInUnits rounds before it picks the unit, so that 999.9 KB becomes 1 MB.
func formatInUnits(value float64, units []displayUnit) string {
	value = rounded(value)
	best := units[0]
	for _, s := range units {
		if math.Abs(value) >= s.size {
			best = s
		}
	}
	return best.write(value)
}

// formatDuration moves to a larger unit only at exactly one of it or from two
// up, because people say "90 s" and "36 hours".
func formatDuration(seconds float64) string {
	if seconds == 0 {
		return "0 s"
	}
	best := timeUnits[0]
	for _, s := range timeUnits {
		n := rounded(math.Abs(seconds) / s.size)
		if n >= 2 || n == 1 || (n > 1 && s.size <= 1) {
			best = s
		}
	}
	return best.write(seconds)
}

func (s displayUnit) write(value float64) string {
	n := rounded(value / s.size)
	if n == 1 && len(s.name) > len(" ms ") { // a word such as "hours", not an abbreviation
		return "1" + strings.TrimSuffix(s.name, "s")
	}
	return grouped(n) + s.name
}

// rounded keeps three significant digits.
func rounded(v float64) float64 {
	r, err := strconv.ParseFloat(strconv.FormatFloat(v, 'e', 2, 64), 64)
	if err != nil {
		return v // rounding up would overflow
	}
	return r
}

// grouped writes v in full, with commas between thousands.
func grouped(v float64) string {
	switch {
	case v == 0:
		return "0"
	case v < 0:
		return "-" + grouped(-v)
	case v < 1e-6 || v >= 1e9 || math.IsNaN(v):
		return strconv.FormatFloat(v, 'g', -1, 64)
	}
	text := strconv.FormatFloat(v, 'f', -1, 64)
	whole, _, _ := strings.Cut(text, ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
