package stress

import (
	"fmt"

	"caseload.example/caseload.git/internal/stress/design"
)

// rule is a requirement that arithmetic judges on each consumer of a job in turn.
type rule struct {
	id, title string
	holds     string // the summary of a pass
	judge     func(*design.File, design.Job, design.Consumer, *working)
	// changes is asked about each consumer that fails. passes judges that consumer in a changed file.
	changes func(f *design.File, job design.Job, c design.Consumer, passes func(*design.File) bool) []change
}

func (r rule) check(job design.Job) check {
	return check{
		Requirement: Requirement{ID: fmt.Sprintf("%s.%s", job.Name, r.id), Title: r.title},
		judge: worked(func(f *design.File) Verdict {
			var w working
			for _, c := range consumersDoing(f, job, &w) {
				r.judge(f, job, *c, &w)
			}
			return w.verdictf("%s", r.holds)
		}),
		changes: func(f *design.File, _ Verdict) (changes []change) {
			for _, c := range f.Design.ConsumersOf(job.Name) {
				passes := func(changed *design.File) bool {
					var w working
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
