package stress

import (
	"fmt"

	"caseload.example/caseload.git/internal/stress/design"
)

// rule is a requirement that is judged separately for each consumer of a job.
type rule struct {
	id, title   string
	passSummary string
	judge       func(*design.File, design.Job, design.Consumer, *worksheet)
	// changes is called for each consumer that fails. passes judges that consumer again in an edited file.
	changes func(f *design.File, job design.Job, c design.Consumer, passes func(*design.File) bool) []change
}

func (r rule) check(job design.Job) check {
	return check{
		Requirement: Requirement{ID: fmt.Sprintf("%s.%s", job.Name, r.id), Title: r.title},
		judge: ignoreContext(func(f *design.File) Verdict {
			var w worksheet
			for _, c := range consumersOf(f, job, &w) {
				r.judge(f, job, *c, &w)
			}
			return w.verdictf("%s", r.passSummary)
		}),
		changes: func(f *design.File, _ Verdict) (changes []change) {
			for _, c := range f.Design.ConsumersOf(job.Name) {
				passes := func(changed *design.File) bool {
					var w worksheet
					r.judge(changed, job, *changed.Design.Consumer(c.Name), &w)
					return w.failure == ""
				}
				if !passes(f) {
					changes = append(changes, r.changes(f, job, *c, passes)...)
				}
			}
			return changes
		},
	}
}
