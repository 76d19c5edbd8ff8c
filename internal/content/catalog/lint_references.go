package catalog

import (
	"slices"

	"caseload.example/caseload.git/internal/kafka/tools"
	"caseload.example/caseload.git/internal/text/source"
)

// references holds the ids that content may refer to.
type references struct {
	ids   map[string][]string // by kind: case, tool, lab, lesson or module
	study *Study              // set when linting built-in content, where every point and verdict needs a lesson
}

func (t tree) references(own *Study) references {
	known := references{ids: map[string][]string{
		"case": slices.Compact(slices.Sorted(slices.Values(slices.Concat(t.ids(), builtIn().ids())))),
		"tool": append(mapSlice(tools.All, func(t tools.Tool) string { return t.Name }), "check"),
		"lab":  {"setup"},
	}}
	studies := []*Study{own}
	if !t.builtIn {
		study, _ := builtInStudy()
		studies = append(studies, study)
	} else if len(own.Modules) > 0 {
		known.study = own
	}
	for _, s := range studies {
		known.ids["lesson"] = append(known.ids["lesson"], sortedKeys(s.lessons)...)
		known.ids["module"] = append(known.ids["module"], mapSlice(s.Modules, func(m *Module) string { return m.ID })...)
		known.ids["lab"] = append(known.ids["lab"], mapSlice(s.Labs, func(l *Lab) string { return l.ID })...)
	}
	return known
}

// checkLessons checks that a layer's rubric points and stress verdicts refer to lessons that exist.
func (k references) checkLessons(l *layer, log *source.Log) {
	for _, p := range l.points {
		k.checkLesson(p.entry, p.lesson, "Add `lesson: ID`.", log)
	}
	if k.study == nil || l.stress == nil {
		return
	}
	for _, id := range l.stress.verdicts {
		if k.study.LessonForVerdict(id) == nil {
			log.Add(source.Path(builtIn().lessons.displayPath(verdictsFile)), "Add it under `verdicts:`.", "the verdict %s has no lesson", verdictKind(id))
		}
	}
}

func (k references) checkLesson(owner, lesson entry, remedy string, log *source.Log) {
	resolve(lesson, "lesson", k.ids["lesson"], log)
	if lesson.id == "" && k.study != nil {
		log.Add(owner.at, remedy, "%s has no lesson", owner.id)
	}
}
