package catalog

import (
	"slices"

	"caseload.example/caseload.git/internal/kafka/tools"
	"caseload.example/caseload.git/internal/text/source"
)

// targets is what content may refer to.
type targets struct {
	ids      map[string][]string // by what they name
	complete *Study              // if not nil, all content must lead to one of its lessons
}

func (t tree) targets(own *Study) targets {
	known := targets{ids: map[string][]string{
		"case": slices.Compact(slices.Sorted(slices.Values(slices.Concat(t.ids(), builtIn().ids())))),
		"tool": append(each(tools.All, func(t tools.Tool) string { return t.Name }), "check"),
		"lab":  {"setup"},
	}}
	studies := []*Study{own}
	if !t.builtIn {
		study, _ := builtInStudy()
		studies = append(studies, study)
	} else if len(own.Modules) > 0 {
		known.complete = own
	}
	for _, s := range studies {
		known.ids["lesson"] = append(known.ids["lesson"], sortedKeys(s.lessons)...)
		known.ids["module"] = append(known.ids["module"], each(s.Modules, func(m *Module) string { return m.ID })...)
		known.ids["lab"] = append(known.ids["lab"], each(s.Labs, func(l *Lab) string { return l.ID })...)
	}
	return known
}

// checkLessons checks the lessons behind a layer's rubric points and stress verdicts.
func (k targets) checkLessons(l *layer, log *source.Log) {
	for _, p := range l.points {
		k.checkLesson(p.entry, p.lesson, "Add `lesson: ID`.", log)
	}
	if k.complete == nil || l.stress == nil {
		return
	}
	for _, id := range l.stress.verdicts {
		if k.complete.LessonForVerdict(id) == nil {
			log.Add(source.Path(builtIn().lessons.show(verdictsFile)), "Add it under `verdicts:`.", "the verdict %s has no lesson", verdictKind(id))
		}
	}
}

func (k targets) checkLesson(owner, lesson entry, remedy string, log *source.Log) {
	resolve(lesson, "lesson", k.ids["lesson"], log)
	if lesson.id == "" && k.complete != nil {
		log.Add(owner.at, remedy, "%s has no lesson", owner.id)
	}
}
