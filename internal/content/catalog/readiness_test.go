package catalog_test

import (
	"io/fs"
	"testing"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/rules/evidence"
	"caseload.example/caseload.git/rubrics"
)

const checklistFile = "rubrics/readiness.yaml"

func withChecklist(t *testing.T) content {
	text, err := fs.ReadFile(rubrics.FS, "readiness.yaml")
	check(t, err)
	files := sample(t)
	files[checklistFile] = string(text)
	return files
}

func TestTheChecklistIsBuiltInUnlessTheContentHasItsOwn(t *testing.T) {
	builtIn, err := catalog.LoadFS(sample(t).fs())
	check(t, err)
	if list := builtIn.Checklist(); len(list.Self) < 25 || len(list.Evidence) != len(evidence.Measures()) || list.Rule.FreshDays != 30 {
		t.Errorf("the built-in checklist is %+v", list)
	}
	files := withChecklist(t).replace(t, checklistFile, "fresh_days: 30", "fresh_days: 14")
	own, err := catalog.LoadFS(files.fs())
	check(t, err)
	if days, problems := own.Checklist().Rule.FreshDays, files.lint(t).Problems; days != 14 || len(problems) > 0 {
		t.Errorf("got %d days and the problems %v", days, problems)
	}
}

func TestAContentFolderMayHoldOnlyTheChecklist(t *testing.T) {
	files := content{checklistFile: withChecklist(t).replace(t, checklistFile, "fresh_days: 30", "fresh_days: 14")[checklistFile]}
	own, err := catalog.LoadFS(files.fs())
	check(t, err)
	if days, problems := own.Checklist().Rule.FreshDays, files.lint(t).Problems; days != 14 || len(problems) > 0 {
		t.Errorf("got %d days and the problems %v", days, problems)
	}
}

func TestMistakesInTheChecklist(t *testing.T) {
	for _, c := range [][3]string{
		{"measure: traps_caught", "measure: trap_caught", "traps_caught"},
		{"count: 2,", "count: 2, percent: 5,", "takes no percent"},
		{"percent: 50, ", "", "percent"},
		{"fresh_days: 30", "fresh_days: 0", "365"},
		{"hot-key:", "stress-held:", "already used"},
		{"hot-key:", "Hot Key:", "not a valid id"},
	} {
		wantIn(t, withChecklist(t).replace(t, checklistFile, c[0], c[1]).lint(t).Problems.Error(), "readiness.yaml", c[2])
	}
}
