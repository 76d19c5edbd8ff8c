package quantity

import "testing"

func TestFormat(t *testing.T) {
	for d, cases := range map[Dimension]map[float64]string{
		Count:    {0: "0", 48: "48", 12_500: "12,500", 999_999: "999,999", 999_999.5: "1 million", 4e6: "4 million", 24.49: "24.5", 2.16e10: "21.6 billion"},
		Rate:     {5787.04: "5,790/s", 0.125: "0.125/s", 1.2e6: "1.2 million/s"},
		Bytes:    {1: "1 byte", 500: "500 bytes", 999_900: "1 MB", 1.5e12: "1.5 TB"},
		ByteRate: {12.5e6: "12.5 MB/s"},
		Duration: {
			0: "0 s", 0.00025: "250 µs", 0.2: "200 ms", 1.5: "1.5 s", 60: "1 min", 90: "90 s", 2700: "45 min", hour: "1 hour",
			6 * hour: "6 hours", day: "1 day", 36 * hour: "36 hours", 3 * day: "3 days", 3 * year: "3 years",
		},
	} {
		for value, want := range cases {
			if got := Format(value, d); got != want {
				t.Errorf("Format(%v, %s) = %q, want %q", value, d, got, want)
			}
		}
	}
}
