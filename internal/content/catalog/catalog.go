// Package catalog loads and lints cases and lessons, in the formats of docs/writing-a-case.md.
//
// A case's folder is read into a layer, and so is each twist's. Merging a twist's layer onto the
// case's gives another layer, which is checked in the same way. Markdown is rendered during loading,
// and a Variant fills one attempt's numbers into it.
package catalog

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"

	"caseload.example/caseload.git/internal/rules/evidence"
	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/text/source"
)

type (
	// Problem is a mistake in a content file, with its remedy.
	Problem = source.Problem
	// Problems is the error for broken content: a line for each problem.
	Problems = source.Problems
)

// Catalog is a set of cases, practice prompts and interview questions. It never changes once loaded,
// and callers must not modify the slices that it returns.
type Catalog struct {
	cases       map[string]*Case // prompts too
	ordered     []*Case          // the cases, then the prompts
	firstPrompt int
	questions   []InterviewQuestion
	checklist   *evidence.Checklist
}

// Case is a parsed and rendered case. It never changes once loaded.
type Case struct {
	Info
	scale    rubric.Scale
	layers   map[string]*layer // by twist id, each merged onto the base; "" is the base
	valid    bool              // it was read without a problem
	hash     string
	snapshot []byte
}

// Load returns the built-in content plus that in userDir, which may be "". A user's case replaces a built-in
// one with the same id. Broken content gives Problems; content that only gets warnings from Lint loads.
func Load(userDir string) (*Catalog, error) {
	trees := []tree{builtIn()}
	if userDir != "" {
		user, err := openDir(userDir)
		if err != nil {
			return nil, err
		}
		trees = append(trees, user)
	}
	if _, problems := builtInStudy(); len(problems) > 0 {
		return nil, problems
	}
	return load(trees...)
}

// LoadFS returns only the cases in the cases and rubrics folders of fsys, with the built-in scale.
func LoadFS(fsys fs.FS) (*Catalog, error) {
	t, err := openFS(fsys)
	if err != nil {
		return nil, err
	}
	return load(t)
}

func load(trees ...tree) (*Catalog, error) {
	var log source.Log
	catalog := &Catalog{cases: map[string]*Case{}}
	for _, t := range trees {
		catalog.checklist = cmp.Or(t.readChecklist(&log), catalog.checklist)
		// Checking every draw is slow, and the tests already do it for the built-in cases.
		for _, c := range slices.Concat(t.readPrompts(&log), t.readCases(!t.builtIn, &log)) {
			catalog.cases[c.ID] = c
		}
		for _, q := range t.readQuestions(&log) {
			catalog.questions = slices.DeleteFunc(catalog.questions, func(other InterviewQuestion) bool { return other.ID == q.id })
			catalog.questions = append(catalog.questions, q.question())
		}
	}
	if catalog.checklist == nil {
		catalog.checklist = builtIn().readChecklist(&log)
	}
	if err := log.Err(); err != nil {
		return nil, err
	}
	sortKey := func(c *Case) int {
		if c.IsPrompt {
			return maxPosition + 2
		}
		return cmp.Or(c.Position, maxPosition+1)
	}
	catalog.ordered = slices.SortedFunc(maps.Values(catalog.cases), func(a, b *Case) int {
		return cmp.Or(cmp.Compare(sortKey(a), sortKey(b)), cmp.Compare(a.ID, b.ID))
	})
	for catalog.firstPrompt < len(catalog.ordered) && !catalog.ordered[catalog.firstPrompt].IsPrompt {
		catalog.firstPrompt++
	}
	return catalog, nil
}

// Cases returns the cases by position, and then by id. Those without a position come last.
func (c *Catalog) Cases() []*Case { return c.ordered[:c.firstPrompt:c.firstPrompt] }

// Prompts returns the practice prompts by id.
func (c *Catalog) Prompts() []*Case { return c.ordered[c.firstPrompt:] }

// All returns the cases, and then the prompts.
func (c *Catalog) All() []*Case { return c.ordered }

// Questions returns the interview questions, topic by topic.
func (c *Catalog) Questions() []InterviewQuestion { return c.questions }

// Checklist returns the readiness checks.
func (c *Catalog) Checklist() *evidence.Checklist { return c.checklist }

// Case returns the case or prompt with that id.
func (c *Catalog) Case(id string) (*Case, bool) {
	found, ok := c.cases[id]
	return found, ok
}

// eachLayer checks the base and then each twist. The log drops repeats, so a problem names a twist
// only if the base does not have it.
func (c *Case) eachLayer(log *source.Log, check func(*layer)) {
	for _, twist := range sortedKeys(c.layers) {
		context := ""
		if twist != "" {
			context = "with the twist " + twist + ", "
		}
		log.Within(context, func() { check(c.layers[twist]) })
	}
}

func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }
