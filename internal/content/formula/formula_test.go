package formula_test

import (
	"math"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/content/formula"
)

func TestEval(t *testing.T) {
	values := map[string]float64{"count": 8, "mean": 3}
	for text, want := range map[string]float64{
		"7 / 2":                                3.5,
		"4000000000 * 4000000000":              1.6e19,
		"1 + 2 * 3 ^ 2 - -1":                   20,
		"-2 ^ 2":                               -4,
		"ceil(count / mean) + floor(2.9)":      5,
		"ceil(0.07 * 100) + floor(0.29 * 100)": 36,
		"min(count, mean, 5) * max(1, 2)":      6,
		"round(2.5) + abs(-1) + sqrt(9)":       7,
		"log2(count)":                          3,
		"2 * GB / MB + week / day":             2007,
		"1e3 * 1_000":                          1e6,
		"1 / 0":                                math.Inf(1),
	} {
		f, err := formula.Parse(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := f.Eval(values); got != want {
			t.Errorf("%s = %v, want %v", text, got, want)
		}
	}
}

func TestParseRefusesAllButArithmetic(t *testing.T) {
	for _, text := range []string{
		"", "1 +", "2 KB", "a // 2", "a % 2", `"a"`, "a.b", "1..3", "true", "a and b", "not a", "a > 1",
		"now()", "len(a)", "pow(2, 3)", "ceil(1, 2)", "min(1)", strings.Repeat("1+", 600) + "1",
	} {
		if _, err := formula.Parse(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
