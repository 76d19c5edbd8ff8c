package design_test

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/stress"
	"caseload.example/caseload.git/internal/stress/design"
)

// FuzzParse holds that a text is refused by line, or else reads the same from Windows and once written out again.
func FuzzParse(f *testing.F) {
	f.Add(example(f, "sound"))
	f.Add(example(f, "join-across-hashes"))
	f.Add(`brief: {streams: {"null": {about: "a: b\n#c", noun: "~", rate: 1/day}, "<<": {fields: {"1": {top_share: 0.123456789}}}}}`)
	f.Add(`design: {topics: {t: {config: {cleanup.policy: [compact, delete], retention.ms: -1}}}}`)
	f.Add("```yaml\ndesign:\n\ttopics:\n\t\ta: &a {partitions: 3 * 8}\n\t\tb: {<<: *a}\n```")
	f.Add(`{"brief": {"jobs": {"\ud83d\ude42\/": {"waits": ["PT5M", 0]}}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := design.Parse([]byte(text))
		if err != nil {
			problems, _ := errors.AsType[design.Problems](err)
			if len(problems) == 0 {
				t.Fatalf("not a list of problems: %v", err)
			}
			for _, p := range problems {
				if p.Line < 1 || p.Line > 1+len(text) || strings.Contains(p.Message, "%!") && !strings.Contains(text, "%") {
					t.Fatalf("malformed problem %+v", p)
				}
			}
			return
		}
		same(t, parse(t, file.YAML()), file)
		if text[0] < 0x80 && !strings.Contains(text, "\r") {
			same(t, parse(t, "\uFEFF"+strings.ReplaceAll(text, "\n", "\r\n")), file)
		}
	})
}

var (
	scalar   = regexp.MustCompile(`: [^\s{\[][^,}\n]*`)
	nonsense = regexp.MustCompile(`\bNaN\b|[+-]Inf\b|%!|-9223372036854775808|-9\.22e\+18`)
)

// FuzzCheck changes two values of a design, and holds that whatever parses gets verdicts with no nonsense in their words.
func FuzzCheck(f *testing.F) {
	designs := []string{example(f, "sound"), example(f, "join-across-hashes")}
	for i, value := range []string{"", "0", "1", "1000000", "1e18", "1e-300", "1e-300 s", "-1", "100%", "30 years"} {
		f.Add(uint8(i), uint8(7*i), value, uint8(11*i+3), value)
	}
	f.Fuzz(func(t *testing.T, pick, first uint8, one string, second uint8, other string) {
		text := designs[int(pick)%len(designs)]
		set := func(place uint8, value string) {
			all := scalar.FindAllStringIndex(text, -1)
			if len(all) > 0 {
				at := all[int(place)%len(all)]
				text = text[:at[0]] + ": " + value + text[at[1]:]
			}
		}
		set(first, one)
		set(second, other)
		file, err := design.Parse([]byte(text))
		if err != nil || nonsense.MatchString(text) {
			return
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second) // keeps the fuzzer moving
		defer cancel()
		checked, _ := stress.Check(ctx, file) // a stopped check still reports
		report, err := json.Marshal(checked)
		if found := nonsense.FindIndex(report); err != nil || found != nil {
			t.Fatalf("%v in the report on\n%s\n%s", err, text, report)
		}
	})
}
