package app_test

import (
	"context"
	"encoding/json"
	"html/template"
	"strings"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/stress"
	"caseload.example/caseload.git/internal/stress/design"
	"caseload.example/caseload.git/internal/stress/sheet"
)

// ownDesign is what the candidate hands in. With more replicas than brokers, it can't start.
func ownDesign(brief design.Brief) design.Design {
	return design.Design{
		Cluster: design.Cluster{Brokers: 2},
		Topics:  []design.Topic{{Name: "mine", Stream: brief.Streams[0].Name, Partitions: 1, ReplicationFactor: 7}},
	}
}

func plain(lines ...string) catalog.Text {
	text := strings.Join(lines, "\n")
	return catalog.Text{Markdown: text, HTML: template.HTML(text)} //nolint:gosec // only searched
}

func inWords(brief design.Brief, d design.Design) (lines []string) {
	for _, line := range sheet.Summarize(brief, d) {
		lines = append(lines, line.Text)
	}
	return lines
}

// addStress hides the requirements until the stress test, the verdicts until the run, and the case's designs until the comparison.
func (s *secrets) addStress(test *catalog.Stress) {
	var titles []string
	for _, requirement := range stress.Requirements(test.Brief) {
		titles = append(titles, requirement.Title)
	}
	s.add("stress", "the requirements", plain(titles...))
	report := must.Get(stress.Check(context.Background(), design.File{Version: 1, Brief: test.Brief, Design: ownDesign(test.Brief)}))
	s.add("run", "the verdict", plain(report.Verdicts[0].Summary))
	s.add("compare", "the reference's sheet", plain(inWords(test.Brief, test.Reference)...))
	for _, flawed := range test.Flawed {
		s.add("compare", "the flawed design "+flawed.ID, flawed.Why)
	}
}

// shownOnSheet is what the sheet says of a case from the start.
func shownOnSheet(brief design.Brief) string {
	form, err := json.Marshal(sheet.Describe(brief))
	if err != nil {
		panic(err) // it holds only strings and lists
	}
	return string(form) + strings.Join(inWords(brief, ownDesign(brief)), "\n")
}

func (w *watch) stressTest(test *catalog.Stress) {
	w.command("POST /advance", `{"to": "stress"}`, "stress")
	for _, requirement := range stress.Requirements(test.Brief) {
		w.search("a prediction", w.send("PUT /predictions/"+requirement.ID, `{"holds": true}`).Body)
	}
	w.look("")
	w.command("POST /runs", nil, "run")
}
