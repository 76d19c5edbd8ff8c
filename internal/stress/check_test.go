package stress

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/stress/design"
)

func exampleText(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "examples", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// exampleFile reads an example, with pairs of old and new text replaced.
func exampleFile(tb testing.TB, name string, edits ...string) design.File {
	tb.Helper()
	f, err := design.Parse([]byte(strings.NewReplacer(edits...).Replace(exampleText(tb, name))))
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

func expectedResults(tb testing.TB) (expected map[string]map[string]Result) {
	tb.Helper()
	if err := json.Unmarshal([]byte(exampleText(tb, "expected.json")), &expected); err != nil || len(expected) == 0 {
		tb.Fatalf("no expected verdicts: %v", err)
	}
	return expected
}

func resultsByID(r Report) map[string]Result {
	results := map[string]Result{}
	for _, v := range r.Verdicts {
		results[v.ID] = v.Result
	}
	return results
}

func TestExamples(t *testing.T) {
	for name, want := range expectedResults(t) {
		t.Run(name, func(t *testing.T) {
			report := must.Get(Check(t.Context(), exampleFile(t, name)))
			if got := resultsByID(report); !maps.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
			for _, v := range report.Verdicts {
				if v.Summary == "" || v.Title == "" || (v.Result == Fail && len(v.Trace) == 0) {
					t.Errorf("%s is not explained: %+v", v.ID, v)
				}
			}
			if again := must.Get(Check(t.Context(), exampleFile(t, name, "\n", "\r\n", "version:", "\uFEFFversion:"))); !reflect.DeepEqual(report, again) {
				t.Error("a BOM and CRLF change the report")
			}
		})
	}
}

func TestAFixHasEveryChangeThatItNeedsAndNoOther(t *testing.T) {
	for _, test := range []struct {
		file    design.File
		verdict string
		with    []string
		without string
	}{
		{exampleFile(t, "dual-write.yaml"), "billing.no_loss", []string{"outbox"}, "dedupe"},
		{exampleFile(t, "sound.yaml", "publish: outbox", "publish: direct", "commit: after", "commit: before"), "billing.no_loss", []string{"outbox", "after"}, "acks"},
		{exampleFile(t, "outbox-without-dedupe.yaml"), "billing.no_duplicates", []string{"same_transaction"}, "publish"},
	} {
		report := must.Get(Check(t.Context(), test.file))
		v := report.Verdicts[slices.IndexFunc(report.Verdicts, func(v Verdict) bool { return v.ID == test.verdict })]
		if len(v.Fixes) == 0 {
			t.Fatalf("no fix for %q", v.Summary)
		}
		for _, word := range test.with {
			if !strings.Contains(v.Fixes[0], word) || strings.Contains(v.Fixes[0], test.without) {
				t.Errorf("the first fix is %q; want %q in it, and not %q", v.Fixes[0], word, test.without)
			}
		}
	}
}

func TestACanceledRunPassesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Check(ctx, exampleFile(t, "sound.yaml")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the cancellation", err)
	}
	report := Judge(ctx, exampleFile(t, "sound.yaml"))
	if !report.TimedOut() || len(report.Verdicts) == 0 || slices.ContainsFunc(report.Verdicts, func(v Verdict) bool { return v.Result != Unknown }) {
		t.Errorf("got %v", resultsByID(report))
	}
}

func TestAnEmptyDesignIsUnknownAndSaysWhatIsMissing(t *testing.T) {
	for _, v := range must.Get(Check(t.Context(), design.File{Brief: exampleFile(t, "sound.yaml").Brief})).Verdicts {
		if v.Result != Unknown || len(v.Missing) == 0 {
			t.Errorf("%s is %s, missing %q", v.ID, v.Result, v.Missing)
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(expectedResults(b))) {
		b.Run(strings.TrimSuffix(name, ".yaml"), func(b *testing.B) {
			f := exampleFile(b, name)
			b.ReportAllocs()
			for b.Loop() {
				must.Get(Check(b.Context(), f))
			}
		})
	}
}
