package catalog

import (
	"slices"
	"time"

	"caseload.example/caseload.git/internal/rules/evidence"
	"caseload.example/caseload.git/internal/text/source"
)

const readinessFile = "readiness.yaml"

// checklistName returns the name of readinessFile as the tree spells it (such as Readiness.yml), or "" if it has none.
func (t tree) checklistName() string {
	names, _ := t.rubrics.list(".", &source.Log{})
	if i := slices.IndexFunc(names, func(name string) bool { return canonicalName(name) == readinessFile }); i >= 0 && t.only == "" {
		return names[i]
	}
	return ""
}

// readChecklist returns the tree's readiness checks, or nil if it has none.
func (t tree) readChecklist(log *source.Log) *evidence.Checklist {
	name := t.checklistName()
	if name == "" {
		return nil
	}
	file, scale := t.rubrics.read(name, log), builtIn().rubrics.read(scaleFile, log)
	if file == nil || scale == nil {
		return nil
	}
	root, ok := source.YAML(file, log)
	if !ok {
		return nil
	}
	f := root.Fields("format", "counts", "evidence", "self")
	f["format"].Required().Int(1, 1)
	list := &evidence.Checklist{Scale: readScale(scale, log), Rule: readRule(f["counts"].Required())}

	var taken []entry
	uniqueID := func(id string, at source.Pos) string {
		add(&taken, newEntry(id, at, log), log)
		return id
	}
	for _, v := range f["evidence"].Required().List() {
		cf := v.Fields("id", "text", "measure", "count", "percent")
		check := evidence.Check{
			ID:      uniqueID(cf["id"].Required().Text(), cf["id"].At),
			Text:    cf["text"].Required().Text(),
			Measure: cf["measure"].Required().OneOf(evidence.Measures()...),
			Count:   cf["count"].Required().Int(1, 20),
		}
		if evidence.TakesPercent(check.Measure) {
			check.Percent = cf["percent"].Required().Int(0, 100)
		} else if check.Measure != "" && cf["percent"].Given() {
			log.Add(cf["percent"].At, "Remove it.", "the measure %s takes no percent", check.Measure)
		}
		list.Evidence = append(list.Evidence, check)
	}
	for _, group := range f["self"].Entries() {
		for _, v := range group.Entries() {
			list.Self = append(list.Self, evidence.SelfCheck{ID: uniqueID(v.Name, v.At), Group: group.Name, Text: v.Required().Text()})
		}
	}
	return list
}

func readRule(v source.Value) evidence.Rule {
	f := v.Fields("fresh_days", "least_percent_of_clock", "most_paused_minutes", "least_words", "rest_hours")
	return evidence.Rule{
		FreshDays:    f["fresh_days"].Required().Int(1, 365),
		LeastOfClock: f["least_percent_of_clock"].Required().Int(0, 100),
		MostPaused:   time.Duration(f["most_paused_minutes"].Required().Int(0, 1440)) * time.Minute,
		LeastWords:   f["least_words"].Required().Int(0, 10000),
		Rest:         time.Duration(f["rest_hours"].Required().Int(0, 720)) * time.Hour,
	}
}
