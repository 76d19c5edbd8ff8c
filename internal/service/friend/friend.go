package friend

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/jmoiron/sqlx"

	"caseload.example/caseload.git/internal/draw/picture"
	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/service/practice"
)

// Interview returns what the holder of a link sees.
func (s *Service) Interview(ctx context.Context, secret string) (*practice.Interview, error) {
	l, err := s.linkAt(ctx, secret)
	if err != nil {
		return nil, err
	}
	return s.practice.Interview(ctx, l.candidate(), l.SessionID)
}

// Picture returns one of the linked session's images.
func (s *Service) Picture(ctx context.Context, secret string, image uuid.UUID) (picture.Picture, error) {
	l, err := s.linkAt(ctx, secret)
	if err != nil {
		return picture.Picture{}, err
	}
	return s.practice.Picture(ctx, l.candidate(), l.SessionID, image)
}

// SendProbe puts the probe that is held. Sending it again does nothing.
func (s *Service) SendProbe(ctx context.Context, secret string, number int) error {
	l, err := s.linkAt(ctx, secret)
	if err != nil {
		return err
	}
	return s.practice.Do(ctx, l.candidate(), l.SessionID, session.PutProbe{Number: number})
}

// Mark sets the friend's mark on a rubric point. The candidate sees it only in the debrief.
func (s *Service) Mark(ctx context.Context, secret, point string, mark rubric.Mark) error {
	l, err := s.linkAt(ctx, secret)
	if err != nil {
		return err
	}
	interview, err := s.practice.Interview(ctx, l.candidate(), l.SessionID)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(interview.Script.Points, func(p practice.PointView) bool { return p.ID == point }) {
		return problem.New(problem.NotFound, "This session's rubric has no point %.60q.", point)
	}
	if !slices.Contains(rubric.Marks, mark) {
		return problem.New(problem.Invalid, "%.40q is not a mark. Use unprompted, when_asked or missed.", mark)
	}
	return postgres.InTx(ctx, s.db, func(tx *sqlx.Tx) error {
		if _, err := tx.ExecContext(ctx, `
			INSERT INTO mock_marks (user_id, session_id, point, mark, marked_at) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (user_id, session_id, point) DO UPDATE SET mark = $4, marked_at = $5`,
			l.UserID, l.SessionID, point, mark, s.clock.Now()); err != nil {
			return err
		}
		return s.practice.AnnounceTx(ctx, tx, l.candidate(), l.SessionID)
	})
}
