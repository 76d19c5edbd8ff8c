package quantity

import "strings"

// words maps each lower-case word with a fixed meaning to it. Units of data
// depend on case and are in unit_data.go.
var words = buildWords()

func buildWords() map[string]meaning {
	all := map[string]meaning{}
	add := func(m meaning, names string) {
		for name := range strings.FieldsSeq(names) {
			all[name] = m
		}
	}
	add(meaning{kind: kLabel}, nouns+remarks)
	for k, names := range map[kind]string{
		kArticle: "a an", kAnd: "and", kPoint: "point", kPer: "per each every", kOf: "of",
		kSpan: "for over in within during across", kTimes: "x х times multiplied", kDivide: "divided",
		kPlus: "plus", kMinus: "minus", kTo: "to or through thru", kPercent: "percent pct", kEquals: "equals",
		kFunction: "ceil floor sqrt",
	} {
		add(meaning{kind: k}, names)
	}
	for i, name := range strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve
		thirteen fourteen fifteen sixteen seventeen eighteen nineteen`) {
		add(meaning{kind: kNumeral, value: float64(i)}, name)
	}
	for i, name := range strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety") {
		add(meaning{kind: kNumeral, value: float64(20 + 10*i)}, name)
	}
	for n, names := range map[float64]string{2: "half", 3: "third thirds", 4: "quarter quarters", 5: "fifth fifths", 10: "tenth tenths"} {
		add(meaning{kind: kFraction, value: 1 / n}, names)
	}
	for n, names := range map[float64]string{1: "once", 2: "twice double", 3: "thrice triple", 4: "quadruple"} {
		add(meaning{kind: kMultiple, value: n}, names)
	}
	for n, names := range scaleNames {
		add(meaning{kind: kScale, value: n}, names)
	}
	add(meaning{kind: kScale, value: 1e5, note: "L is read as lakh, 100,000"}, "l")
	for seconds, names := range timeNames {
		add(meaning{kind: kUnit, value: seconds, powers: ofTime}, names)
	}
	for seconds, names := range rateNames {
		add(meaning{kind: kUnit, value: 1 / seconds, powers: ofRate}, names)
	}
	return all
}

var scaleNames = map[float64]string{
	12:   "dozen dozens",
	100:  "hundred hundreds",
	1e3:  "k thousand thousands thou grand kilo",
	1e5:  "lakh lakhs lac lacs",
	1e6:  "m mm mn mil mill mln mio million millions mega",
	1e7:  "cr crore crores",
	1e9:  "b g bn bil bill bln billion billions giga",
	1e12: "t tn trn tril trill trillion trillions tera",
	1e15: "quadrillion quadrillions peta",
	1e18: "quintillion quintillions exa",
}

var timeNames = map[float64]string{
	1e-9:       "ns nsec nsecs nanos nanosecond nanoseconds",
	1e-6:       "us μs usec usecs μsec μsecs micros microsec microsecs microsecond microseconds",
	1e-3:       "ms msec msecs millis millisec millisecs millisecond milliseconds",
	1:          "s sec secs second seconds",
	minute:     "min mins minute minutes",
	hour:       "h hr hrs hour hours",
	day:        "d day days",
	week:       "w wk wks week weeks",
	2 * week:   "fortnight fortnights",
	month:      "mo mos mon mth mths month months",
	year:       "y yr yrs year years annum",
	10 * year:  "decade decades",
	100 * year: "century centuries",
}

// rateNames are words that carry their own period.
var rateNames = map[float64]string{
	1:        "ps rps qps tps eps mps pps wps iops hz hertz",
	minute:   "rpm qpm tpm epm mpm",
	hour:     "rph qph tph hourly",
	day:      "rpd qpd tpd daily nightly",
	week:     "weekly",
	month:    "monthly",
	year / 4: "quarterly",
	year:     "yearly annually annual",
}

// nouns are things that people count. Other nouns are accepted with a note,
// unless they are short or look like a misspelled unit.
const nouns = `
	account ack action ad agent alert api app attempt az backup batch batches bet bid block booking box boxes broker bucket
	buyer cache call car cart channel chat check checkout chunk click client cluster comment commit conn
	connection consumer container copies copy core courier cpu customer data dau db deliveries delivery device disk doc
	document download drive driver email entries entry error event evt failure fan fetch fetches file follower frame game
	gpu group hit hop host id image impression insert instance io ip item job key lane leader like line link listing load
	lock log login lookup machine mail mau meal member merchant message meter metric miss misses msg node notification
	object offset op operation order packet page partition payment people person photo pic pin ping pkt player pod
	poll post process processes producer push pushes queries query queue rack read reading rec record region reminder
	replica req request response retries retry ride rider room row rpc run sale sample scan search searches seat segment
	seller send sender sensor server service session set shard shop site slot sms span ssd store stream subscriber swipe table
	tag task tenant thread tick ticket tier timer token topic trace trade transaction trip tweet tx txn unit update upload
	url user vcpu video view viewer visit visitor vm vote wau webhook worker write zone
	book city cities dasher deal heartbeat letter part pay signup team term text try tries
	cg dc ebs ev hdd isr lb nic nvme `

// remarks are qualifiers, such as "about" and "peak", that do not change the value.
const remarks = `
	about above active actually after ago again all almost approx approximately around assume assuming at average avg
	backlog ballpark bandwidth be before below between both buffer burst busy but by ca capacity circa close
	compressed compression concurrent cold count dead delay due egress end est estimate estimated exactly excl
	excluding extra factor fanout fewer from give greater growth guess headroom high hot i i'd idle if inbound incl
	including incoming ingest ingress is ish it it's its just lag last latency least less let's likely live low margin max
	maximum maybe mean median memory minimum more most much near nearly need needed net new normal now off on online only out
	outbound outgoing overall overhead payload peak perhaps plenty probably ram rate raw replicated replication required
	retained retention rf rough roughly round safety say scale size so some something somewhere spare state steady storage
	stored sub sustained take than that the think throughput time tops total traffic typical typically uncompressed under
	unique up upto upwards usually we window wire with without worst worth case
	bw gzip rtt sla slo snappy ttl zstd `
