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
	if err := s.Plan.CheckMark(c.Point, c.Mark); err != nil {
		return err
	}
	s.Marks[c.Point] = c.Marking
	return nil
}

// CheckMark refuses a point that is not in the rubric, and a mark that does not exist.
func (p Plan) CheckMark(point string, mark rubric.Mark) error {
	if !slices.Contains(p.Points, point) {
		return problem.New(problem.NotFound, "This session's rubric has no point %.60q.", point)
	}
	if !slices.Contains(rubric.Marks, mark) {
		return problem.New(problem.Invalid, "%.40q is not a mark. Use unprompted, when_asked or missed.", mark)
	}
	return nil
}
