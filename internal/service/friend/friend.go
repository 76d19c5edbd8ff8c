package friend

import (
	"context"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/draw/picture"
	"caseload.example/caseload.git/internal/postgres"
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
	return s.practice.Interview(ctx, l.Candidate(), l.SessionID)
}

// Picture returns one of the linked session's images.
func (s *Service) Picture(ctx context.Context, secret string, image uuid.UUID) (picture.Picture, error) {
	l, err := s.linkAt(ctx, secret)
	if err != nil {
		return picture.Picture{}, err
	}
	return s.practice.Picture(ctx, l.Candidate(), l.SessionID, image)
}

// A friend has no login, so the server gives their writes no share of the connection pool. The two below use the candidate's.

// SendProbe shows the candidate the probe that was waiting for the friend. Sending it again does nothing.
func (s *Service) SendProbe(ctx context.Context, secret string, number int) error {
	l, err := s.linkAt(ctx, secret)
	if err != nil {
		return err
	}
	return s.practice.Do(postgres.WithShare(ctx, l.UserID), l.Candidate(), l.SessionID, session.SendProbe{Number: number})
}

// Mark sets the friend's mark on a rubric point. The candidate sees it only in the debrief.
func (s *Service) Mark(ctx context.Context, secret, point string, mark rubric.Mark) error {
	l, err := s.linkAt(ctx, secret)
	if err != nil {
		return err
	}
	return s.practice.SetFriendMark(postgres.WithShare(ctx, l.UserID), l.Candidate(), l.SessionID, point, mark)
}
