package quantity

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

var (
	vague = strings.Fields(`few several couple many lots lot handful bunch tens loads tons
		zillion zillions gazillion bazillion umpteen`)
	nonNumeric = strings.Fields("forever never infinite infinity inf nan unlimited unbounded indefinitely none nothing unknown null")
	// unsupportedModifiers would change the value in ways that the parser cannot compute, so they must not be ignored.
	unsupportedModifiers = strings.Fields(`negative doubled tripled quadrupled halved halves squared cubed root factorial
		fold twofold threefold tenfold power magnitude magnitudes other alternate except modulo gross score myriad arab
		pair pairs milli micro nano pico permille biweekly bimonthly fortnightly semiannually night weekday weekdays
		weekend workday workdays shift semester nibble nibbles word words sixth eighth hundredth thousandth millionth`)
	looksLikeUnit = regexp.MustCompile(`ill?i[oa]n|illiard|[^a]lion|byte|^(kilo|mega|giga|tera|terra|peta|milli|mili|micro|nano)(b|s|$)|bits?$|second|minut|^.{1,2}ps$|^[kmgtp]i?b[^aeiou]|^[^aeiouy]+$`)
	plainWord     = regexp.MustCompile(`^[a-z']{4,}$`)
	// typoTargets lists the words whose misspelling would change the value.
	typoTargets = buildTypoTargets()
)

func buildTypoTargets() []string {
	names := strings.Fields("bytes byte bits kilobytes megabytes gigabytes terabytes petabytes megabits gigabits gigs megs KB MB GB TB PB KiB MiB GiB TiB Kbps Mbps Gbps")
	for _, name := range slices.Sorted(maps.Keys(words)) {
		if k := words[name].kind; len(name) >= 3 && k != kLabel && k != kSpan && k != kTo && k != kAnd && k != kFunction {
			names = append(names, name)
		}
	}
	return names
}

// readWord gives a word its meaning, splitting one that was typed without a
// space, such as the "kqps" of 50kqps or the "Mx" of 10Mx30.
func readWord(word string, attached bool, d Dimension) (tokens, error) {
	if t, ok := knownWord(word, d); ok {
		return tokens{t}, nil
	}
	for i := len(word) - 1; i > 0; i-- {
		head, headOK := knownWord(word[:i], d)
		tail, tailOK := knownWord(word[i:], d)
		if headOK && tailOK && canSplitInto(head, tail, attached) {
			return tokens{head, tail}, nil
		}
	}
	if err := checkUnknownWord(word, attached, d); err != nil {
		return nil, err
	}
	note := fmt.Sprintf("%q is taken as a label and does not change the value", word)
	return tokens{{meaning: meaning{kind: kLabel, note: note}, text: word}}, nil
}

func canSplitInto(head, tail token, attached bool) bool {
	if tail.isWord("x", "ish") {
		return head.is(kScale, kUnit)
	}
	scale := head.is(kScale) || head.other != nil
	rate := tail.is(kUnit) && tail.powers == ofRate && len(tail.text) > len("ps") || tail.isWord("hz")
	return scale && (rate || tail.isWord("ops", "req", "reqs", "msg", "msgs") || attached && tail.is(kLabel) && len(tail.text) > 4)
}

func knownWord(word string, d Dimension) (token, bool) {
	lower := strings.ToLower(word)
	m, ok := words[lower]
	if !ok {
		m, ok = dataUnit(word)
	}
	if single, plural := strings.CutSuffix(lower, "s"); !ok && plural && words[single].kind == kLabel {
		m, ok = words[single], true
	}
	if lower == "points" || lower == "no" || lower == "not" {
		m, ok = meaning{kind: kLabel}, true
	}
	t := token{meaning: m, text: word}
	// A single letter may be a scale or a unit. The one that suits d goes first,
	// so that its error is the one reported.
	unit := meaning{kind: kUnit, value: m.value, powers: ofBytes, casing: lowerCasing}
	switch {
	case word == "m":
		unit = meaning{kind: kUnit, value: minute, powers: ofTime}
	case lower == "b":
		unit, _ = dataUnit(word)
	case lower == "g" || lower == "t":
		unit.note = fmt.Sprintf("%s is read as %sB", word, strings.ToUpper(word))
	default:
		return t, ok
	}
	if lower == "b" && d != Count {
		m.note = word + " is read as billion"
	}
	t.meaning, t.other = m, &unit
	if unit.powers == fields[d].powers || unit.powers == ofBytes && d == ByteRate {
		t.meaning, t.other = unit, &m
	}
	return t, true
}

// checkUnknownWord returns an error unless the word is safe to ignore as a label.
func checkUnknownWord(word string, attached bool, d Dimension) error {
	lower, examples := strings.ToLower(word), fields[d].examples
	switch {
	case slices.Contains(vague, lower):
		return noNumber(word, d)
	case slices.Contains(nonNumeric, lower):
		return invalid("%q has no value to check. Give a number, such as %s.", word, examples)
	case slices.Contains(unsupportedModifiers, lower):
		return invalid("%q would change the value, and is not a word that can be worked out. Use numbers and * or / instead.", word)
	}
	if meant := nearestWord(lower); meant != "" {
		return invalid("%q is not a known unit or number. If you meant %q, write that; otherwise leave it out.", word, meant)
	}
	if attached || !plainWord.MatchString(lower) || looksLikeUnit.MatchString(lower) {
		return invalid("%q is not a known unit or number. Leave it out, or write something like %s.", word, examples)
	}
	return nil
}

func noNumber(word string, d Dimension) error {
	return ambiguous("%q does not say how many. Give a number, such as %s.", word, fields[d].examples)
}

// nearestWord returns the unit or number word that lower is probably a typo of, or "".
func nearestWord(lower string) string {
	if len(lower) < 3 {
		return ""
	}
	best, fewest := "", 3
	for _, name := range typoTargets {
		sameStart := strings.EqualFold(name[:1], lower[:1])
		allowed := 1
		if len(name) >= 7 && sameStart {
			allowed = 2
		}
		if len(name) < 5 && !sameStart || max(len(name)-len(lower), len(lower)-len(name)) > allowed {
			continue
		}
		if n := editDistance(lower, strings.ToLower(name)); n <= allowed && n < fewest {
			best, fewest = name, n
		}
	}
	return best
}

// editDistance counts the insertions, deletions, changes and swaps that turn a into b.
func editDistance(a, b string) int {
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = i + j
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				cost[i][j] = 1 + min(cost[i-2][j-2], cost[i-1][j], cost[i][j-1])
			default:
				cost[i][j] = 1 + min(cost[i-1][j-1], cost[i-1][j], cost[i][j-1])
			}
		}
	}
	return cost[len(a)][len(b)]
}
