package practice

import (
	"slices"
	"strings"
	"unicode/utf8"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/rules/session"
)

// MaxEvidence is the length limit of a quote, in characters.
const MaxEvidence = 2000

// Words is one text that the candidate wrote.
type Words struct {
	Answer
	Section string // a design part or, for a probe, its dive
	Title   string
	Asked   bool // written in a deep dive
}

// words lists the texts that are not empty, the design first.
func (a *attempt) words() (list []Words) {
	add := func(part, section, title string, asked bool) {
		if a.answers.written(part) {
			list = append(list, Words{a.answers[part], section, title, asked})
		}
	}
	for _, part := range a.variant.Parts {
		switch part.ID {
		case "requirements":
			add(session.QuestionsPart, part.ID, "Your questions", false)
		case "estimates":
			for _, e := range a.variant.Estimates {
				add(session.EstimatePart(e.ID), part.ID, e.Label, false)
			}
		case "topics":
			if sheet := a.sheetWords(); sheet.Text != "" {
				list = append(list, Words{sheet, part.ID, "Design sheet", false})
				part.Title = "Why these choices"
			}
		}
		add(part.ID, part.ID, part.Title, false)
	}
	for _, dive := range a.variant.Dives {
		for _, step := range dive.Steps {
			add(session.StepPart(stepID(dive, step)), dive.ID, step.Title, true)
		}
	}
	return list
}

// checkMark validates a mark against what the candidate wrote. An empty answer earns nothing, and evidence must be a quote.
func (a *attempt) checkMark(c session.SetMark) (session.SetMark, error) {
	c.Evidence = collapseSpace(postgres.Storable(c.Evidence))
	if utf8.RuneCountInString(c.Evidence) > MaxEvidence {
		return c, problem.New(problem.TooLarge, "Evidence is a quote of %d characters at most. Select less.", MaxEvidence)
	}
	i := slices.IndexFunc(a.variant.Points, func(p catalog.Point) bool { return p.ID == c.Point })
	earns := c.Mark == rubric.Unprompted || c.Mark == rubric.WhenAsked
	if !earns {
		c.Evidence = ""
	}
	// Leave an early mark or an unknown point for session.Apply to reject, since it does so without revealing which points exist.
	if i < 0 || !earns || a.State.V.OnPaper || !a.State.V.ShowsRubric() {
		return c, nil
	}

	asked := c.Mark == rubric.WhenAsked
	words := a.words()
	if c.Evidence != "" {
		if slices.ContainsFunc(words, func(w Words) bool { return w.Asked == asked && strings.Contains(collapseSpace(w.Text), c.Evidence) }) {
			return c, nil
		}
		if asked {
			return c, problem.New(problem.Invalid, "Evidence for “when asked” must be a quote from one of your deep-dive answers.")
		}
		return c, problem.New(problem.Invalid, "Evidence for “unprompted” must be a quote from one part of the design that you handed in.")
	}
	if why := a.whyUnearned(a.variant.Points[i], asked, words); why != "" {
		return c, problem.New(problem.Invalid, "%s", why)
	}
	return c, nil
}

// whyUnearned says why a point cannot be earned without a quote, or returns "" if it can.
func (a *attempt) whyUnearned(p catalog.Point, asked bool, words []Words) string {
	sections := a.usualSections(p, asked)
	if a.State.V.OnPaper || slices.ContainsFunc(words, func(w Words) bool {
		return w.Asked == asked && (sections == nil || slices.Contains(sections, w.Section))
	}) {
		return ""
	}
	where := "that part of your design"
	if asked {
		where = "the deep dive that covers this"
	}
	return "An empty answer earns nothing, and you wrote nothing in " + where + ". If you said it elsewhere, pick those words as evidence."
}

// usualSections lists where a point would be written; nil means anywhere.
func (a *attempt) usualSections(p catalog.Point, asked bool) []string {
	if a.variant.IsPrompt {
		return nil
	}
	if asked {
		dive, _, _ := strings.Cut(p.TaughtIn, "/")
		if slices.ContainsFunc(a.variant.Dives, func(d catalog.Dive) bool { return d.ID == dive }) {
			return []string{dive}
		}
		return nil
	}
	for _, dimension := range a.variant.Scale.Dimensions {
		if dimension.ID == p.Dimension {
			return dimension.Parts
		}
	}
	return nil
}

// collapseSpace normalizes white space, because browsers differ in how much of it a text selection includes.
func collapseSpace(text string) string { return strings.Join(strings.Fields(text), " ") }
