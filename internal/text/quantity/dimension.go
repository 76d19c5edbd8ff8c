package quantity

// powers are the exponents of a unit: MB/s is {data: 1, time: -1}.
type powers struct{ data, time int }

var (
	ofNumber   = powers{}
	ofRate     = powers{time: -1}
	ofBytes    = powers{data: 1}
	ofByteRate = powers{data: 1, time: -1}
	ofTime     = powers{time: 1}
)

func (p powers) plus(q powers) powers  { return powers{p.data + q.data, p.time + q.time} }
func (p powers) minus(q powers) powers { return powers{p.data - q.data, p.time - q.time} }

// field describes what a dimension asks for.
type field struct {
	powers   powers
	name     string
	examples string
}

var fields = map[Dimension]field{
	Count:    {ofNumber, "a count", "48, 50k or 2.5 million"},
	Rate:     {ofRate, "a rate", "6k/s or 500M/day"},
	Bytes:    {ofBytes, "a size", "500 GB or 1.5 TB"},
	ByteRate: {ofByteRate, "a data rate", "50 MB/s or 1 Gbps"},
	Duration: {ofTime, "a duration", "200 ms, 45 min or 7 days"},
}

// rateOf maps a total to its rate.
var rateOf = map[Dimension]Dimension{Count: Rate, Bytes: ByteRate}

// String names the powers for a message.
func (p powers) String() string {
	for _, f := range fields {
		if f.powers == p {
			return f.name
		}
	}
	switch {
	case p.data > 1:
		return "bytes times bytes"
	case p.data < 0:
		return "something per byte"
	case p.time < -1:
		return "a rate divided by time again"
	case p.time > 1:
		return "time times time"
	}
	return "bytes times time"
}

// Lengths of time, in seconds.
const (
	minute = 60.0
	hour   = 60 * minute
	day    = 24 * hour
	week   = 7 * day
	month  = 30 * day
	year   = 365 * day
)
