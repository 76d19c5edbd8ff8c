package practice

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/stress"
)

// Flawed is a tempting design that fails.
type Flawed struct {
	ID    string       `json:"id"`
	Title string       `json:"title"`
	Why   catalog.Text `json:"why"`
}

// FlawedRun is a flawed design with its verdicts.
type FlawedRun struct {
	Flawed
	stress.Report
	Sheet SheetView `json:"sheet"`
}

// RunFlawed runs one of the case's flawed designs with this session's numbers. Nothing is stored.
func (s *Service) RunFlawed(ctx context.Context, user account.User, id uuid.UUID, flawedID string) (*FlawedRun, error) {
	r, err := s.loadRecord(ctx, user.ID, id, "")
	if err != nil {
		return nil, err
	}
	if err := s.checkReadable(ctx, r); err != nil {
		return nil, err
	}
	if !r.State.V.ShowsReference() {
		return nil, problem.New(problem.Conflict, "The flawed designs are shown from the comparison on.")
	}
	c, err := s.caseOf(ctx, r)
	if err != nil {
		return nil, err
	}
	v, err := c.Variant(r.Twist, r.Draw.V)
	if err != nil {
		return nil, err
	}
	i := -1
	if v.Stress != nil {
		i = slices.IndexFunc(v.Stress.Flawed, func(f catalog.Flawed) bool { return f.ID == flawedID })
	}
	if i < 0 {
		return nil, problem.New(problem.NotFound, "This case has no flawed design %.60q. The session lists them under reference.", flawedID)
	}
	f := v.Stress.Flawed[i]
	flawed := &FlawedRun{Flawed: Flawed{f.ID, f.Title, f.Why}, Sheet: sheetOf(v.Stress.Brief, c.FlawedDesign(v, i))}
	if flawed.Report, err = s.checkSheet(ctx, v.Stress.Brief, flawed.Sheet); err != nil {
		return nil, err
	}
	return flawed, nil
}
