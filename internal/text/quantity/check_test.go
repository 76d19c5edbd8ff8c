package quantity

import (
	"math"
	"testing"
)

func TestCheck(t *testing.T) {
	own := []Slip{{"forgot replication", 100}, {"took the mean for the peak", 75}, {"counted two copies", 200}, {"kept eight days", 2500}}
	for _, c := range []struct {
		got, want float64
		d         Dimension
		slips     []Slip
		mark      Mark
	}{
		{390, 300, Bytes, own, Mark{Right, 1.3, ""}},
		{210, 300, Bytes, own, Mark{Right, 0.7, ""}},
		{600, 300, Bytes, own, Mark{Near, 2, ""}},
		{150, 300, Bytes, own, Mark{Near, 0.5, "counted two copies"}},
		{96, 300, Bytes, own, Mark{Off, 0.32, "forgot replication"}},
		{78, 300, Bytes, own, Mark{Off, 0.26, "took the mean for the peak"}},
		{2400, 300, Bytes, own, Mark{Off, 8, "kept eight days"}},
		{2400, 300, Bytes, nil, Mark{Off, 8, "took bits for bytes"}},
		{2400, 300, Count, nil, Mark{Off, 8, ""}},
		{86400, 1, Rate, nil, Mark{Off, 86400, "took per day for per second"}},
		{60, 1, ByteRate, nil, Mark{Off, 60, "took per minute for per second"}},
		{1, 1000, Duration, nil, Mark{Off, 0.001, "slipped a unit: 1,000 times too low"}},
		{0, 0, Count, nil, Mark{Right, 1, ""}},
		{5, 0, Count, nil, Mark{Off, 0, ""}},
		{math.NaN(), 5, Count, own, Mark{Off, 0, ""}},
	} {
		if got := Check(c.got, c.want, c.d, c.slips); got != c.mark {
			t.Errorf("Check(%v, %v, %s) = %+v, want %+v", c.got, c.want, c.d, got, c.mark)
		}
	}
}
