package quantity

import (
	"flag"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var dimensions = []Dimension{Count, Rate, Bytes, ByteRate, Duration}

// TestMain seeds the property tests; flags on the command line still win.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "2000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func TestFormatReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := rapid.SampledFrom(dimensions).Draw(t, "dimension")
		v := rapid.Float64Range(0.1, 10).Draw(t, "digits") * math.Pow10(rapid.IntRange(-18, 30).Draw(t, "exponent"))
		got, err := Read(Format(v, d), d)
		if err != nil || !near(got.Value, v, 0.01) {
			t.Fatalf("%v is written %q and read as %v, %v", v, Format(v, d), got.Value, err)
		}
		if again, err := Read(got.Echo, d); err != nil || !near(again.Value, v, 0.01) {
			t.Fatalf("the echo %q is read as %v, %v", got.Echo, again.Value, err)
		}
	})
}

func TestSpacingCaseAndHedgesChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(options ...string) string { return rapid.SampledFrom(options).Draw(t, "piece") }
		gap := func() string { return pick("", " ", "  ", "\t", "\u00a0", "\u202f", "\u3000") }
		anyCase := func(s string) string { return pick(s, strings.ToUpper(s), strings.ToUpper(s[:1])+s[1:]) }
		a, b := rapid.IntRange(1, 999).Draw(t, "a"), rapid.IntRange(1, 999).Draw(t, "b")
		text := fmt.Sprint(gap(), pick("", "~", "<", anyCase("roughly "), anyCase("up to ")), gap(),
			a, gap(), anyCase("million"), pick(" ", anyCase(" orders ")), pick("/", "per ", "a ", "each "), gap(), anyCase("day"),
			" ", pick("*", "x", "×", "times"), gap(), b, gap(), pick("KB", "kB", anyCase("kilobytes")),
			pick("", anyCase(" at peak"), " each", " (or so)", "."), gap())
		got, err := Read(text, ByteRate)
		if want := float64(a*b) * 1e9 / day; err != nil || !near(got.Value, want, 1e-9) {
			t.Fatalf("%q = %v, %v; want %v", text, got.Value, err, want)
		}
	})
}

func TestMisspelledUnitsAreNeverLabels(t *testing.T) {
	for word, d := range map[string]Dimension{
		"million": Count, "billion": Count, "thousand": Count, "trillion": Count,
		"daily": Rate, "hourly": Rate, "monthly": Rate,
	} {
		for i := 1; i < len(word); i++ {
			dropped, doubled := word[:i]+word[i+1:], word[:i]+word[i-1:]
			swapped := word[:i-1] + word[i:i+1] + word[i-1:i] + word[i+1:]
			for _, typo := range []string{dropped, doubled, swapped} {
				if got, err := Read("5 "+typo, d); err == nil && got.Value == 5 {
					t.Errorf("%q was swallowed", typo)
				}
			}
		}
	}
}

// checkSound holds for any text: a usable reading, or an *Error with a sentence.
func checkSound(t interface{ Fatalf(string, ...any) }, text string) {
	for _, d := range dimensions {
		r, err := Read(text, d)
		if err != nil {
			if outcome(err) == "no *Error" || !strings.HasSuffix(err.Error(), ".") || strings.Contains(err.Error(), "%!") && !strings.Contains(text, "%") {
				t.Fatalf("%q as %s: malformed error %#v", text, d, err)
			}
			continue
		}
		outside := r.High != 0 && (r.Value < r.Low*(1-epsilon) || r.Value > r.High*(1+epsilon))
		if !finite(r.Value) || !finite(r.High) || math.Signbit(r.Value) || r.Low < 0 || outside || r.Echo == "" {
			t.Fatalf("%q as %s = %+v", text, d, r)
		}
	}
}

func TestAnyTextIsSound(t *testing.T) {
	pieces := strings.Fields(`0 1 2 500 1,5 1e300 1e-300 1:30 ½ ² k m M B GB mb Mbps s h day rps daily a and half one
		twice million per of for to between x * / + - − ± ^ % ( ) = ~ , users plus minus ceil max min PT5M GbE 60 86400 DAU at is ** _`)
	soup := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8), func(s []string) string { return strings.Join(s, " ") })
	rapid.Check(t, func(t *rapid.T) {
		checkSound(t, rapid.OneOf(soup, rapid.String()).Draw(t, "text"))
	})
}

// FuzzRead holds that any text is sound, and that a value survives pasting and being written out.
func FuzzRead(f *testing.F) {
	for _, r := range rows(f) {
		f.Add(r.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkSound(t, text)
		for _, d := range dimensions {
			r, err := Read(text, d)
			if err != nil || len(text) > MaxLength-10 {
				continue
			}
			if pasted, err := Read("\uFEFF "+text+"\r\n", d); err != nil || pasted.Value != r.Value {
				t.Fatalf("%q as %s is %v, but pasted it is %v, %v", text, d, r.Value, pasted.Value, err)
			}
			if back, err := Read(Format(r.Value, d), d); r.Value > 1e-280 && r.Value < 1e280 && (err != nil || !near(back.Value, r.Value, 0.01)) {
				t.Fatalf("%q as %s is written %q, which reads as %v, %v", text, d, Format(r.Value, d), back.Value, err)
			}
		}
	})
}
