package catalog

import "caseload.example/caseload.git/internal/stress/design"

// Stress is what a case gives the stress test, with one attempt's numbers.
type Stress struct {
	Brief     design.Brief
	Reference design.Design
	Flawed    []Flawed
}

// Flawed is a tempting design, with the verdicts that it fails.
type Flawed struct {
	ID    string
	Title string
	Why   Text // why it tempts, and why it fails
	Fails []string
	// Design reads the design when it is called. Few requests need one, and reading them all would slow every step of a session.
	Design func() design.Design
}
