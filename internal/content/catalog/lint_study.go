package catalog

import (
	"context"
	"regexp"
	"slices"
	"unicode/utf8"

	"caseload.example/caseload.git/internal/stress"
	"caseload.example/caseload.git/internal/stress/design"
	"caseload.example/caseload.git/internal/text/source"
)

// The counts expected of a complete module.
var (
	moduleLessons   = countRange{"lessons", 3, 4}
	moduleFigures   = countRange{"figures", 1, 0}
	moduleWarmUp    = countRange{"warm-up questions", 3, 0}
	moduleSelfCheck = countRange{"self-check questions", 5, 0}
	moduleMastery   = countRange{"mastery checks", 4, 0}
)

const lessonColumns = 3

var refersToOptions = regexp.MustCompile(`(?i)\b(all|none|both|neither|either) of (the above|these options)\b|\b(option|answer) above\b`)

// lintStudy checks the lessons and labs, and returns the ids that other content may refer to.
func (t tree) lintStudy(counts *Counts, problems, standardLog *source.Log) references {
	study, parts := t.readStudy(problems)
	counts.Modules, counts.Lessons, counts.Labs = len(study.Modules), len(study.lessons), len(study.Labs)
	known := t.references(study)
	positions := map[int]string{}
	for _, p := range parts {
		for _, file := range p.files {
			known.checkText(file.Text, file.Start(), standardLog)
			checkDefaults(file, standardLog)
		}
		for _, what := range sortedKeys(p.refs) {
			for _, ref := range p.refs[what] {
				resolve(ref, what, known.ids[what], problems)
			}
		}
		for _, l := range p.figures {
			l.checkFigure(problems)
			for _, b := range l.boxes {
				if b.col >= lessonColumns {
					standardLog.Add(b.at, "Move it to column 0, 1 or 2.", "a lesson's figure has three columns at most")
				}
			}
		}
		for _, d := range p.designs {
			d.check(problems)
		}
		if m := p.module; m != nil && m.Position > 0 {
			if other := positions[m.Position]; other != "" {
				problems.Add(p.at, "Give each its own.", "the module %s also has position %d", other, m.Position)
			}
			positions[m.Position] = m.ID
			p.checkSizes(standardLog)
			p.checkQuizzes(standardLog)
		}
	}
	return known
}

func (p *studyPart) checkSizes(log *source.Log) {
	s := &standardCheck{log: log, inBase: map[string]bool{}, layer: &layer{}, subject: "module"}
	s.count(p.at, "the module", len(p.lessons), moduleLessons)
	s.count(p.at, "the module", len(p.figures), moduleFigures)
	s.count(p.at, "the module", len(p.module.WarmUp), moduleWarmUp)
	s.count(p.at, "the module", len(p.module.SelfCheck), moduleSelfCheck)
	s.count(p.at, "the module", len(p.module.Mastery), moduleMastery)
}

// checkQuizzes finds right answers that can be guessed from their position or length.
func (p *studyPart) checkQuizzes(log *source.Log) {
	giveaways := map[string]int{}
	for _, q := range p.questions {
		right := slices.IndexFunc(q.Options, func(o QuizOption) bool { return o.Right })
		if right < 0 || len(q.Options) < 3 || len(q.Options) > 4 {
			continue
		}
		others := mapSlice(q.Options, func(o QuizOption) int { return utf8.RuneCountInString(o.Text.Markdown) })
		length := others[right]
		others = slices.Delete(others, right, right+1)
		giveaways[[]string{"first", "second", "third", "fourth"}[right]]++
		if length > slices.Max(others) {
			giveaways["longest"]++
		} else if length < slices.Min(others) {
			giveaways["shortest"]++
		}
		if 2*length >= 3*slices.Max(others) {
			log.Add(q.at, "Shorten it, or say more in the others.", "the right option is 1.5 times as long as every other")
		}
		if slices.ContainsFunc(q.Options, func(o QuizOption) bool { return refersToOptions.MatchString(o.Text.Markdown) }) {
			log.Add(q.at, "Make each stand alone: they are shuffled.", "an option refers to the others")
		}
	}
	for _, giveaway := range sortedKeys(giveaways) {
		if n := giveaways[giveaway]; n > 1 && 2*n > len(p.questions) {
			log.Add(p.at, "Vary it, so that it is in half of them at most.", "the right option is the %s in %d of %d questions", giveaway, n, len(p.questions))
		}
	}
}

// check runs the stress test, and reports any difference between the verdicts that fail and those listed.
func (d designBlock) check(log *source.Log) {
	var file design.File
	if !log.Clean(func() {
		root, ok := source.YAML(d.file, log)
		if !ok {
			return
		}
		f := root.Fields("version", "brief", "design")
		f["version"].Int(1, design.Version)
		file.Brief = design.ReadBrief(f["brief"].Required(), log)
		file.Design = design.ReadDesign(f["design"].Required(), file.Brief, log)
	}) {
		return
	}
	verdicts := stress.Judge(context.Background(), file).Verdicts
	for _, claim := range d.fails {
		resolve(claim, "verdict", mapSlice(verdicts, func(v stress.Verdict) string { return v.ID }), log)
	}
	for _, v := range verdicts {
		switch i := index(d.fails, v.ID); {
		case i >= 0 && v.Result != stress.Fail:
			log.Add(d.fails[i].at, "Change the design, or take the verdict out of `fails`.", "the design does not fail %s", v.ID)
		case i < 0 && v.Result == stress.Fail:
			log.Add(d.at, v.Summary+" Change the design, or add the verdict to `fails`.", "the design also fails %s", v.ID)
		}
	}
}
