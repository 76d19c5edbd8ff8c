package catalog

import (
	"slices"
	"strings"
	"sync"

	"caseload.example/caseload.git/internal/text/source"
)

var builtInStudy = sync.OnceValues(func() (*Study, Problems) {
	var log source.Log
	study, _ := builtIn().readStudy(&log)
	return study, log.Problems()
})

// Study returns the built-in lessons and labs. It is never nil.
func (*Catalog) Study() *Study {
	study, _ := builtInStudy()
	return study
}

// LessonForVerdict returns the lesson that explains a stress verdict such as billing.no_loss, or nil.
func (s *Study) LessonForVerdict(verdictID string) *Lesson {
	return s.lessons[s.verdicts[verdictKind(verdictID)]]
}

func verdictKind(id string) string { return id[strings.LastIndexByte(id, '.')+1:] }

// Question returns the quiz question with that id, MODULE.ID, and its module.
func (s *Study) Question(id string) (QuizQuestion, *Module, bool) {
	module, _, _ := strings.Cut(id, ".")
	for _, m := range s.Modules {
		if m.ID != module {
			continue
		}
		for _, q := range slices.Concat(m.WarmUp, m.SelfCheck) {
			if q.ID == id {
				return q, m, true
			}
		}
	}
	return QuizQuestion{}, nil, false
}
