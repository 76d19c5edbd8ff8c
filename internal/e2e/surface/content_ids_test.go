package surface

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/stress"
)

var loadBuiltIn = sync.OnceValues(func() (*catalog.Catalog, error) { return catalog.Load("") })

func builtIn(t *testing.T) *catalog.Catalog {
	t.Helper()
	content, err := loadBuiltIn()
	must.Do(t, err)
	return content
}

// contentIDs lists the ids that progress is stored under, or that an address holds.
func contentIDs(t *testing.T, now *facts) {
	content := builtIn(t)
	for _, c := range content.All() {
		subject := map[bool]string{false: "case ", true: "prompt "}[c.IsPrompt] + c.ID
		now.add(subject)
		base := idsWithin(t, c, "")
		for _, id := range base {
			now.add(subject + " " + id)
		}
		for _, twist := range c.Twists {
			now.add(subject + " twist " + twist.ID)
			for _, id := range idsWithin(t, c, twist.ID) {
				if !slices.Contains(base, id) {
					now.add(subject + " twist " + twist.ID + " " + id)
				}
			}
		}
	}
	for _, q := range content.Questions() {
		now.add("question " + q.ID)
	}
	for _, check := range content.Checklist().Evidence {
		now.add("check "+check.ID, "evidence")
	}
	for _, check := range content.Checklist().Self {
		now.add("check "+check.ID, "self")
	}
	for _, dimension := range content.Checklist().Scale.Dimensions {
		now.add("dimension " + dimension.ID)
	}
	for _, level := range content.Checklist().Scale.Levels {
		now.add("level " + level.ID)
	}
	now.addStudy(content.Study())
}

func idsWithin(t *testing.T, c *catalog.Case, twist string) (ids []string) {
	v, err := c.Variant(twist, nil)
	must.Do(t, err)
	add := func(words ...string) { ids = append(ids, strings.Join(words, " ")) }
	for _, part := range v.Parts {
		add("part", part.ID)
	}
	for _, estimate := range v.Estimates {
		add("estimate", estimate.ID)
	}
	for _, dive := range v.Dives {
		for _, step := range dive.Steps {
			add("step", dive.ID+"."+step.ID)
		}
	}
	for _, point := range v.Points {
		add("point", point.ID)
	}
	if v.Stress != nil {
		for _, requirement := range stress.Requirements(v.Stress.Brief) {
			add("verdict", requirement.ID)
		}
		for _, flawed := range v.Stress.Flawed {
			add("flawed", flawed.ID)
		}
	}
	return ids
}

func (fs *facts) addStudy(study *catalog.Study) {
	for _, module := range study.Modules {
		fs.add("module " + module.ID)
		for _, lesson := range module.Lessons {
			fs.add("lesson " + lesson.ID)
		}
		for _, quiz := range slices.Concat(module.WarmUp, module.SelfCheck) {
			fs.add("quiz " + quiz.ID)
		}
		for _, check := range module.Mastery {
			fs.add("mastery " + check.ID)
		}
	}
	for _, lab := range study.Labs {
		fs.add("lab " + lab.ID)
	}
	for _, path := range study.Paths {
		fs.add("path " + path.ID)
	}
}
