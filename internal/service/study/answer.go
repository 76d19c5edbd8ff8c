package study

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/drill"
	"caseload.example/caseload.git/internal/service/practice"
)

// Mark is how the user judges their own answer.
type Mark string

// The marks.
const (
	Knew   Mark = "knew"
	Partly Mark = "partly"
	Missed Mark = "missed"
)

// Marks lists the marks, best first.
var Marks = []Mark{Knew, Partly, Missed}

// Title is the mark as a label.
func (m Mark) Title() string {
	return map[Mark]string{Knew: "Knew it", Partly: "Partly", Missed: "Missed it"}[m]
}

// Reply is one of the user's answers to a question, with the model answer.
type Reply struct {
	ID         uuid.UUID    `json:"id" db:"id"`
	Question   string       `json:"question" db:"question_id"`
	Text       string       `json:"text" db:"text" doc:"Empty if it was answered aloud"`
	Mark       Mark         `json:"mark,omitempty" db:"mark"`
	AnsweredAt time.Time    `json:"answered_at" db:"answered_at"`
	Answer     catalog.Text `json:"answer" db:"-" doc:"The model answer"`
	Signal     catalog.Text `json:"signal" db:"-"`
}

// ErrNoReply is the error for a reply that does not exist.
var ErrNoReply = problem.New(problem.NotFound, "There is no such answer to this question.")

// Answer records a try at a question, and returns it with the model answer.
func (s *Service) Answer(ctx context.Context, user account.User, question, text string) (Reply, error) {
	if _, err := s.find(question); err != nil {
		return Reply{}, err
	}
	text, err := practice.CheckText(text)
	if err != nil {
		return Reply{}, err
	}
	id := uuid.New()
	// ON CONFLICT makes this safe to repeat, since a statement is retried if its connection is lost.
	if err := s.db.Exec(ctx, `
		INSERT INTO question_answers (user_id, id, question_id, text, answered_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT DO NOTHING`, user.ID, id, question, text, s.clock.Now()); err != nil {
		return Reply{}, err
	}
	return s.Reply(ctx, user, question, id)
}

// SetMark records how the user judges a try. One that was not known becomes a drill.
func (s *Service) SetMark(ctx context.Context, user account.User, question string, id uuid.UUID, mark Mark) (Reply, error) {
	if !slices.Contains(Marks, mark) {
		return Reply{}, problem.New(problem.Invalid, "%.40q is not a mark. Use knew, partly or missed.", mark)
	}
	if _, err := s.Reply(ctx, user, question, id); err != nil {
		return Reply{}, err
	}
	var misses []drill.Miss
	if mark != Knew {
		misses = append(misses, drill.Miss{Ref: drill.Ref{Kind: drill.Question, ID: question}})
	}
	err := s.db.InTx(ctx, func(ctx context.Context) error {
		if err := s.db.Exec(ctx, `UPDATE question_answers SET mark = $3 WHERE user_id = $1 AND id = $2`, user.ID, id, mark); err != nil {
			return err
		}
		return s.drills.Record(ctx, user, id, misses)
	})
	if err != nil {
		return Reply{}, err
	}
	return s.Reply(ctx, user, question, id)
}

// Reply returns one try.
func (s *Service) Reply(ctx context.Context, user account.User, question string, id uuid.UUID) (Reply, error) {
	replies, err := s.Replies(ctx, user, question)
	if err != nil {
		return Reply{}, err
	}
	if i := slices.IndexFunc(replies, func(r Reply) bool { return r.ID == id }); i >= 0 {
		return replies[i], nil
	}
	return Reply{}, ErrNoReply
}

// Replies returns the tries at a question, newest first.
func (s *Service) Replies(ctx context.Context, user account.User, question string) ([]Reply, error) {
	q, err := s.find(question)
	if err != nil {
		return nil, err
	}
	replies := []Reply{}
	err = s.db.Select(ctx, &replies, `
		SELECT id, question_id, text, mark, answered_at FROM question_answers
		WHERE user_id = $1 AND question_id = $2 ORDER BY answered_at DESC, serial DESC`, user.ID, question)
	for i := range replies {
		replies[i].Answer, replies[i].Signal, replies[i].AnsweredAt = q.Answer, q.Signal, replies[i].AnsweredAt.UTC()
	}
	return replies, err
}
