package quantity

import (
	"errors"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

type row struct {
	text       string
	dimension  Dimension
	want, note string
}

// rows returns the model-labelled examples in testdata.
func rows(t testing.TB) []row {
	t.Helper()
	var all []row
	for _, name := range []string{"estimates", "variations", "workings", "workings_more"} {
		data, err := os.ReadFile("testdata/" + name + ".tsv")
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range strings.Split(strings.TrimRight(string(data), "\r\n"), "\n")[1:] {
			cells := append(strings.Split(strings.TrimSuffix(line, "\r"), "\t"), "")
			all = append(all, row{cells[0], Dimension(cells[1]), cells[2], cells[3]})
		}
	}
	return all
}

func outcome(err error) string {
	var e *Error
	switch {
	case !errors.As(err, &e):
		return "no *Error"
	case e.Ambiguous:
		return "AMBIGUOUS"
	}
	return "INVALID"
}

func closeTo(got float64, want string) bool {
	v, err := strconv.ParseFloat(want, 64)
	return err == nil && near(got, v, 1e-9)
}

func TestReadExamples(t *testing.T) {
	bounds := regexp.MustCompile(`lo=([\d.]+) hi=([\d.]+)`)
	for _, r := range rows(t) {
		got, err := Read(r.text, r.dimension)
		if err != nil && outcome(err) != r.want || err == nil && !closeTo(got.Value, r.want) {
			t.Errorf("%q as %s = %v, %v; want %s", r.text, r.dimension, got.Value, err, r.want)
		}
		if b := bounds.FindStringSubmatch(r.note); b != nil && (!closeTo(got.Low, b[1]) || !closeTo(got.High, b[2])) {
			t.Errorf("%q spans %v to %v, want %s", r.text, got.Low, got.High, b[0])
		}
	}
}

func TestReadSaysHowItRead(t *testing.T) {
	for _, c := range []struct {
		text  string
		d     Dimension
		echo  string
		notes []string
	}{
		{"500M/day", Rate, "5,790 per second (500 million per day)", nil},
		{"5800", Rate, "5,800 per second", nil},
		{"4 TB/day", ByteRate, "46.3 MB per second (4 TB per day)", nil},
		{"1k ± 10%", Count, "1,000 (the middle of 900 to 1,100)", nil},
		{"1,500 GB", Bytes, "1.5 TB", nil},
		{"5L", Count, "500,000", []string{"L is read as lakh, 100,000"}},
		{"100 Mb/s", ByteRate, "12.5 MB per second", []string{"Mb is read as megabits"}},
		{"10^9/10^5 = 10^3 = 1K QPS", Rate, "1,000 per second", []string{"the working gives 10,000/s, not 1,000/s"}},
		{"100M / 86400 = ~1,160/s", Rate, "1,160 per second", nil},
		{"1 MB/s * 3600", Bytes, "3.6 GB", []string{"3,600 is read as seconds"}},
		{"230 * 500ms", Count, "115 (230 per second for 500 ms)", []string{"no period is given, so it is read as per second"}},
		{"64GB * 7 days * 3", Bytes, "1.34 TB (192 GB per day for 7 days)", []string{"no period is given, so it is read as per day"}},
		{"90M MAU × 30", Rate, "1,040 per second (2.7 billion per month)", []string{"no period is given, so it is read as per month"}},
		{"20 MB/s × 86400 × 7 days", Bytes, "12.1 TB", []string{"86,400 is read as seconds per day"}},
		{"48 partitions (RF=3)", Count, "48", []string{`"(RF=3)" is taken as a remark and does not change the value`}},
		{"12 bananas", Count, "12", []string{`"bananas" is taken as a label and does not change the value`}},
	} {
		got, err := Read(c.text, c.d)
		if err != nil || got.Echo != c.echo || !slices.Equal(got.Notes, c.notes) {
			t.Errorf("%q = %q %q, %v; want %q %q", c.text, got.Echo, got.Notes, err, c.echo, c.notes)
		}
	}
}

func TestOnlyAWrongWorkingIsNoted(t *testing.T) {
	for _, c := range []struct {
		text string
		d    Dimension
		note string
	}{
		{"For 2B links: 300 bytes × 2B = 600GB", Bytes, ""},
		{"200 MB/s × 86400 = 17.3 TB/day", ByteRate, ""},
		{"200 MB/s × 24 × 3600 = 17.3 TB/day", ByteRate, ""},
		{"2 GB/s × 86400 × 7 days = 1.2 PB", Bytes, ""},
		{"Disk: 2 GB/sec × 86400 × 7 days retention = 1.2PB per week", Bytes, ""},
		{"20 MB/s * 86400 = 1.7 TB * 7 = 12 TB * 3 = 36 TB", Bytes, ""},
		{"20 MB/s * 86400 = 1.7 TB/day * 7 days = 12 TB", Bytes, ""},
		{"10M * 20 = 200M/day = 2.3k/s", Rate, ""},
		{"10M DAU * 20 = 200M / 86400 = 2.3k/s", Rate, ""},
		{"5 GB/day * 30 = 150 GB/month", ByteRate, ""},
		{"100 MB/s * 8 = 800 Mbit/s", ByteRate, ""},
		{"9M / 5k/s = 1800 s / 60 = 30 min", Duration, ""},
		{"4B × 250 bytes / 86400 sec = 11.6 GB/s", ByteRate, "the working gives 11.6 MB/s, not 11.6 GB/s"},
		{"2 GB/s × 86400 × 7 days = 12 PB", Bytes, "the working gives 1.21 PB, not 12 PB"},
		{"20 MB/s * 86400 = 17 TB/day", ByteRate, "the working gives 20 MB/s, not 197 MB/s"},
		{"5k/s * 3 = 15k/s * 2 = 90k/s", Rate, "the working gives 30,000/s, not 90,000/s"},
		{"5k/s * 3 = 15k/day", Rate, "the working gives 15,000/s, not 0.174/s"},
		{"1 TB / 100 MB/s / 3600 = 2.8 days", Duration, "the working gives 2.78 s, not 2.8 days"},
	} {
		if got, err := Read(c.text, c.d); err != nil || strings.Join(got.Notes, "; ") != c.note {
			t.Errorf("%q has notes %q, %v; want %q", c.text, got.Notes, err, c.note)
		}
	}
}

func TestEchoOfAnExampleReadsBack(t *testing.T) {
	for _, r := range rows(t) {
		got, err := Read(r.text, r.dimension)
		if err != nil || got.High != 0 {
			continue
		}
		if again, err := Read(got.Echo, r.dimension); err != nil || !near(again.Value, got.Value, 0.01) {
			t.Errorf("the echo %q of %q is read as %v, %v", got.Echo, r.text, again.Value, err)
		}
	}
}

func TestReadNamesTheRemedy(t *testing.T) {
	for _, c := range []struct {
		text string
		d    Dimension
		want string
	}{
		{"5 mlilion", Count, `"million"`},
		{"10 GBB", Bytes, `"GB"`},
		{"100 - 20", Count, `"100 minus 20", or "20 to 100"`},
		{"50.000 rps", Rate, "50000 or the decimal 50."},
		{"100 mb/s", ByteRate, "MB/s for bytes or Mbit/s for bits"},
		{"1:30", Duration, "1h 30m, or 1m 30s"},
		{"3M", Duration, "months, minutes or million"},
		{"18M / (8k - 5k)", Duration, "has no unit"},
		{"5 GB", Count, "a size, but the field asks for a count"},
		{"5k/s × 60 × 30 min", Count, "seconds per minute, or a count"},
		{"5000 * 30 min", Count, "per second or per minute"},
		{"100 GB * 12 months", Bytes, "per day or per month"},
		{strings.Repeat("1h*", maxDurations+1) + "1", Count, "more than 8 lengths of time"},
		{"5", "weight", "Use count, rate"},
		{strings.Repeat("1", MaxLength+1), Count, "at most 500 characters"},
		{strings.Repeat("(", 21) + "1" + strings.Repeat(")", 21), Count, "more than 20 deep"},
		{strings.Repeat("1m+", 9) + "1", Count, "Spell out"},
	} {
		if _, err := Read(c.text, c.d); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: error %v lacks %q", c.text, err, c.want)
		}
	}
}

func TestParseDimension(t *testing.T) {
	for text, want := range map[string]Dimension{" Count ": Count, "byte-rate": ByteRate, "Byte Rate": ByteRate, "BYTES": Bytes, "": "", "speed": ""} {
		if got, err := ParseDimension(text); got != want || (err != nil) != (want == "") {
			t.Errorf("ParseDimension(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for name, text := range map[string]string{
		"typical": "50 MB/s * 7 days * 3",
		"worst":   strings.Repeat("1m*", maxAmbiguous) + strings.Repeat("1*", 235) + "1",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = Read(text, Bytes)
			}
		})
	}
}
