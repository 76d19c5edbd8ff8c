package session

import (
	"slices"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/rubric"
)

// SetMark marks one rubric point. Marks can be corrected until the session is done.
type SetMark struct {
	Point string
	Marking
}

func (c SetMark) apply(s *State) error {
	if err := s.require("mark the rubric", Grade, Debrief); err != nil {
		return err
	}
	if !slices.Contains(s.Plan.Points, c.Point) {
		return problem.New(problem.NotFound, "This session's rubric has no point %.60q.", c.Point)
	}
	if !slices.Contains(rubric.Marks, c.Mark) {
		return problem.New(problem.Invalid, "%.40q is not a mark. Use unprompted, when_asked or missed.", c.Mark)
	}
	s.Marks[c.Point] = c.Marking
	return nil
}
