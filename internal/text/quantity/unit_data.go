package quantity

import (
	"fmt"
	"math"
	"regexp"
	"strings"
)

// casing says whether a unit's letter case tells bits from bytes.
type casing int

const (
	plainCasing casing = iota // MB, Mbit, Mbps
	lowerCasing               // mb: bytes in a size, but either in mb/s
	mixedCasing               // Mb: bits in a rate, but either in a size
	upperCasing               // MBPS: either
)

const prefixLetters = "kmgtpez"

var (
	prefixNames = []string{"", "kilo", "mega", "giga", "tera", "peta", "exa", "zetta"}
	dataPattern = regexp.MustCompile(`^(?:(kilo|mega|giga|tera|peta|exa|zetta)|(kibi|mebi|gibi|tebi|pebi|exbi|[kmgtpe]i)|([kmgtpez]))?(bytes?|octets?|bits?|b|bs|bps|bitps)?$`)
	dataSlang   = map[string]float64{"meg": 1e6, "megs": 1e6, "gig": 1e9, "gigs": 1e9, "teras": 1e12, "petas": 1e15}
)

// dataUnit reads a unit of data: GB, GiB, Gi, Gbit, Gbps, GbE, gigabytes, gigs.
func dataUnit(word string) (meaning, bool) {
	lower := strings.ToLower(word)
	m := meaning{kind: kUnit, powers: ofBytes, value: dataSlang[lower]}
	if m.value > 0 {
		return m, true
	}
	if lower == "gbe" || lower == "gige" {
		return meaning{kind: kUnit, powers: ofByteRate, value: 1e9 / 8, note: word + " is read as gigabits a second"}, true
	}
	parts := dataPattern.FindStringSubmatch(lower)
	if parts == nil {
		return m, false
	}
	binary, suffix := parts[2], parts[4]
	if suffix == "" && len(binary) != len("gi") || lower == "bs" {
		return m, false
	}
	prefix, rank := word[:len(word)-len(suffix)], 0
	if prefix != "" {
		rank = 1 + strings.IndexByte(prefixLetters, lower[0])
	}
	m.value = math.Pow(1000, float64(rank))
	if binary != "" {
		m.value = math.Pow(1024, float64(rank))
	}
	if strings.HasSuffix(suffix, "ps") {
		m.powers = ofByteRate
	}
	typed := word[len(prefix):]
	bits := strings.HasPrefix(suffix, "bit") || strings.HasPrefix(typed, "bps")
	switch {
	case typed == "BPS":
		m.casing = upperCasing
	case (typed == "b" || typed == "bs") && word == lower:
		m.casing = lowerCasing
	case typed == "b" || typed == "bs":
		m.casing, bits = mixedCasing, true
	}
	if bits {
		m.value /= 8
		if !strings.HasPrefix(suffix, "bit") && binary == "" {
			m.note = fmt.Sprintf("%s is read as %sbits", word, prefixNames[rank])
		} else if binary != "" {
			m.note = word + " is read as bits"
		}
	}
	return m, true
}

// checkCasing refuses a unit that could mean either bits or bytes in this context.
// period is the seconds in the "/s" or "/day" that follows it, or 0.
func checkCasing(unit token, period float64) error {
	if unit.casing == upperCasing || unit.casing == lowerCasing && period == 1 || unit.casing == mixedCasing && period == 0 {
		prefix := strings.ToUpper(unit.text[:1])
		if prefix == "B" {
			prefix = ""
		}
		per := ""
		if unit.casing != mixedCasing {
			per = "/s"
		}
		return ambiguous("%q could be bits or bytes, which are 8 times apart. Write %sB%s for bytes or %[2]sbit%[3]s for bits.", unit.text, prefix, per)
	}
	return nil
}
