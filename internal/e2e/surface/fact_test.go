package surface

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A fact is written "subject" or "subject: trait, trait". Traits must stay, but for
// the caveats below, which may go or be eased, and must never appear or be tightened.
type fact struct {
	subject string
	traits  []string
	partOf  string // for an input, the subject that takes it
}

// The caveats. The last two are followed by a number.
const (
	required    = "required"
	mayBeAbsent = "may be absent"
	mayBeNull   = "may be null"
	atLeast     = "at least "
	atMost      = "at most "
)

type facts []fact

func (fs *facts) add(subject string, traits ...string) { fs.addInput("", subject, traits...) }

func (fs *facts) addInput(partOf, subject string, traits ...string) {
	*fs = append(*fs, fact{subject, slices.DeleteFunc(traits, func(trait string) bool { return trait == "" }), partOf})
}

// when is a trait that may not apply.
func when(applies bool, trait string) string {
	if applies {
		return trait
	}
	return ""
}

func parseFact(line string) fact {
	if subject, traits, ok := strings.Cut(line, ": "); ok {
		return fact{subject: subject, traits: strings.Split(traits, ", ")}
	}
	return fact{subject: line}
}

func (f fact) String() string {
	return strings.TrimSuffix(f.subject+": "+strings.Join(f.traits, ", "), ": ")
}

// keeps reports whether all that worked with then works with f.
func (f fact) keeps(then fact) bool {
	for _, trait := range then.traits {
		if !isCaveat(trait) && !slices.Contains(f.traits, trait) {
			return false
		}
	}
	for _, trait := range f.traits {
		if isCaveat(trait) && !slices.ContainsFunc(then.traits, func(old string) bool { return trait == old || eases(trait, old) }) {
			return false
		}
	}
	return true
}

func isCaveat(trait string) bool {
	return trait == required || trait == mayBeAbsent || trait == mayBeNull || strings.HasPrefix(trait, atLeast) || strings.HasPrefix(trait, atMost)
}

func eases(now, then string) bool {
	for bound, outward := range map[string]float64{atLeast: -1, atMost: 1} {
		to, errTo := strconv.ParseFloat(strings.TrimPrefix(now, bound), 64)
		from, errFrom := strconv.ParseFloat(strings.TrimPrefix(then, bound), 64)
		if errTo == nil && errFrom == nil {
			return (to-from)*outward > 0
		}
	}
	return false
}

// compare returns what now breaks of the released lines, and the lines that it adds to them.
func compare(released []string, now facts) (breaks, added []string) {
	current, lines, subjects := map[string]fact{}, map[string]bool{}, map[string]bool{}
	for _, f := range now {
		current[f.subject] = f
	}
	for _, line := range released {
		then := parseFact(line)
		lines[line], subjects[then.subject] = true, true
		if f, ok := current[then.subject]; !ok {
			breaks = append(breaks, "gone     "+line)
		} else if !f.keeps(then) {
			breaks = append(breaks, fmt.Sprintf("changed  %s (now %s)", line, strings.Join(f.traits, ", ")))
		}
	}
	for _, f := range current {
		if !subjects[f.subject] && subjects[f.partOf] && slices.Contains(f.traits, required) {
			breaks = append(breaks, "demanded "+f.String())
		} else if !lines[f.String()] {
			added = append(added, f.String())
		}
	}
	slices.Sort(breaks)
	slices.Sort(added)
	return breaks, added
}

func TestWhatCountsAsABreak(t *testing.T) {
	for _, c := range []struct {
		then, now string // beside a subject "route", which takes them
		breaks    bool
	}{
		{"a: string", "a: string", false},
		{"a: string", "b: string", true},
		{"a: string", "a: integer", true},
		{"a: default 1", "a: default 2", true},
		{"a: string", "a: string, required", true},
		{"a: string, required", "a: string", false},
		{"a: string", "a: string, may be null", true},
		{"a: string, may be absent", "a: string", false},
		{"a: at most 9", "a: at most 10", false},
		{"a: at most 9", "a: at most 8", true},
		{"a: at least 1", "a: at least 0", false},
		{"a: at least 1", "a: at least 2", true},
		{"a: at least 1", "a: at least 1, at most 9", true},
		{"route", "a: string", false},
		{"route", "a: string, required", true},
	} {
		var now facts
		now.add("route")
		now.addInput("route", parseFact(c.now).subject, parseFact(c.now).traits...)
		now.add("new route")
		now.addInput("new route", "its field", required)
		breaks, added := compare([]string{"route", c.then}, now)
		if (len(breaks) > 0) != c.breaks || !slices.Contains(added, "its field: required") || slices.Contains(added, "route") {
			t.Errorf("from %q to %q breaks %q and adds %q", c.then, c.now, breaks, added)
		}
	}
}
