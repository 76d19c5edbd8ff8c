package backup

import (
	"fmt"
	"strings"
)

// RestoreOutcome is what a restore did, or what it would do.
type RestoreOutcome struct {
	Preview bool             `json:"preview"`
	Changed bool             `json:"changed" doc:"False if everything in the backup was here already"`
	Added   map[string]int64 `json:"added" doc:"Items that were only in the backup, by its section"`
	Updated map[string]int64 `json:"updated" doc:"Items whose copy in the backup was further on, by section"`
	Kept    int64            `json:"kept" doc:"Texts that differed between the two copies, and are now kept texts"`
	Summary []string         `json:"summary" doc:"The same in words, a line for each kind of change"`
}

func (o *RestoreOutcome) summarize() {
	o.Summary = []string{}
	for _, t := range tables {
		if n := o.Added[t.title()]; n > 0 {
			o.Summary = append(o.Summary, t.count(n)+" added")
		}
		if n := o.Updated[t.title()]; n > 0 {
			o.Summary = append(o.Summary, t.count(n)+" updated")
		}
	}
	if o.Kept > 0 {
		o.Summary = append(o.Summary, table{noun: "differing text"}.count(o.Kept)+" kept, for you to choose from")
	}
}

func (t table) count(n int64) string {
	switch {
	case t.single:
		return t.noun
	case n == 1:
		return "1 " + t.noun
	case strings.HasSuffix(t.noun, "y"):
		return fmt.Sprintf("%d %sies", n, strings.TrimSuffix(t.noun, "y"))
	}
	return fmt.Sprintf("%d %ss", n, t.noun)
}
