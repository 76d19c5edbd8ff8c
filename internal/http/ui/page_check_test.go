package ui

import (
	"slices"
	"testing"

	"caseload.example/caseload.git/internal/stress"
	"caseload.example/caseload.git/internal/stress/design"
)

func TestCheckExamplesShowWhatTheyPromise(t *testing.T) {
	failing := map[string][]string{
		"dual-write": {"invoicing.no_loss", "invoicing.no_duplicates"},
		"hot-key":    {"tracking.delay"},
	}
	for _, example := range checkExamples {
		text, err := checkExampleFiles.ReadFile("check_examples/" + example.Name + ".yaml")
		if err != nil {
			t.Fatal(err)
		}
		file, err := design.Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", example.Name, err)
		}
		var got []string
		for _, verdict := range stress.Judge(t.Context(), file).Verdicts {
			if verdict.Result != stress.Pass {
				got = append(got, verdict.ID)
			}
		}
		if want := failing[example.Name]; !slices.Equal(got, want) {
			t.Errorf("%s does not pass %v, want %v", example.Name, got, want)
		}
	}
}
