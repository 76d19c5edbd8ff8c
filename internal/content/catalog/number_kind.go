package catalog

import (
	"math"
	"strconv"
	"strings"

	"caseload.example/caseload.git/internal/text/quantity"
)

// A number's kind is a quantity.Dimension or percent. An estimate cannot be a percent.
const percent = "percent"

var (
	dimensions = []string{string(quantity.Count), string(quantity.Rate), string(quantity.Bytes), string(quantity.ByteRate), string(quantity.Duration)}
	kinds      = append([]string{percent}, dimensions...)
)

func readValue(text, kind string) (float64, error) {
	if kind != percent {
		reading, err := quantity.Read(text, quantity.Dimension(kind))
		return reading.Value, err
	}
	digits, signed := strings.CutSuffix(text, "%")
	v, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if !signed || err != nil || v < 0 || !finite(v) {
		return 0, &quantity.Error{Cause: "Write it with its sign, like 40%."}
	}
	return v / 100, nil
}

func formatValue(v float64, kind string) string {
	if kind != percent {
		return quantity.Format(v, quantity.Dimension(kind))
	}
	if v > 0.99 && v < 1 { // do not round 99.99% to 100%
		return strconv.FormatFloat(v*100, 'g', 7, 64) + "%"
	}
	return quantity.Format(v*100, quantity.Count) + "%"
}

func finite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }
