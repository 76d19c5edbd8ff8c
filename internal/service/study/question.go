package study

import (
	"context"
	"slices"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
)

// Question is an interview question without its answer.
type Question struct {
	ID       string       `json:"id"`
	Topic    string       `json:"topic"`
	Question catalog.Text `json:"question"`
	Mark     Mark         `json:"mark,omitempty" doc:"The latest: knew, partly or missed"`
}

// Questions lists the questions, topic by topic.
func (s *Service) Questions(ctx context.Context, user account.User) ([]Question, error) {
	var latest []struct {
		ID   string `db:"question_id"`
		Mark Mark   `db:"mark"`
	}
	err := s.db.Select(ctx, &latest, `
		SELECT DISTINCT ON (question_id) question_id, mark FROM question_answers
		WHERE user_id = $1 AND mark <> '' ORDER BY question_id, answered_at DESC, serial DESC`, user.ID)
	marks := make(map[string]Mark, len(latest))
	for _, row := range latest {
		marks[row.ID] = row.Mark
	}
	questions := []Question{}
	for _, q := range s.catalog.Questions() {
		questions = append(questions, Question{q.ID, q.Topic, q.Question, marks[q.ID]})
	}
	return questions, err
}

// Next picks the question to practice after the one with that id ("" for none): the first from there that was never marked,
// or else one that was not known. It is false when every other question is known.
func Next(questions []Question, after string) (Question, bool) {
	start := slices.IndexFunc(questions, func(q Question) bool { return q.ID == after })
	others := slices.Concat(questions[start+1:], questions[:max(start, 0)])
	for _, mark := range []Mark{"", Missed, Partly} {
		if i := slices.IndexFunc(others, func(q Question) bool { return q.Mark == mark }); i >= 0 {
			return others[i], true
		}
	}
	return Question{}, false
}

// ErrNoQuestion is the error for a question that is not in the catalog.
var ErrNoQuestion = problem.New(problem.NotFound, "There is no such question. The Questions page and GET /api/v1/questions list them.")

func (s *Service) find(id string) (catalog.InterviewQuestion, error) {
	questions := s.catalog.Questions()
	if i := slices.IndexFunc(questions, func(q catalog.InterviewQuestion) bool { return q.ID == id }); i >= 0 {
		return questions[i], nil
	}
	return catalog.InterviewQuestion{}, ErrNoQuestion
}
