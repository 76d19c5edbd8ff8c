package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/study"
)

// OfQuestion is the part of a path that names a question.
type OfQuestion struct {
	Question string `path:"question" doc:"The question's id"`
}

type questionList struct {
	Questions []study.Question `json:"questions"`
}

type questionAnswerList struct {
	Answers []study.Reply `json:"answers" doc:"Newest first"`
}

type questionAnswerRequest struct {
	Text string `json:"text,omitempty" doc:"256 KB at most; leave it out if you answered aloud"`
}

type questionAnswerInput struct {
	OfQuestion
	Body questionAnswerRequest
}

type questionMarkRequest struct {
	Mark string `json:"mark" doc:"knew, partly or missed"`
}

type questionMarkInput struct {
	OfQuestion
	Answer string `path:"answer" doc:"The answer's id"`
	Body   questionMarkRequest
}

func (s Services) addQuestions(api huma.API) {
	handle(api, op("list-questions", "GET /questions", "List the interview questions, without their answers"),
		func(ctx context.Context, user account.User, _ *struct{}) (*reply[questionList], error) {
			questions, err := s.Study.Questions(ctx, user)
			return replyWith(questionList{questions}, err)
		})
	handle(api, op("list-question-answers", "GET /questions/{question}/answers", "List your answers to a question"),
		func(ctx context.Context, user account.User, in *OfQuestion) (*reply[questionAnswerList], error) {
			answers, err := s.Study.Replies(ctx, user, keyword(in.Question))
			return replyWith(questionAnswerList{answers}, err)
		})
	answer := op("answer-question", "POST /questions/{question}/answers", "Answer a question, and get the model answer")
	answer.DefaultStatus = http.StatusCreated
	handle(api, answer, func(ctx context.Context, user account.User, in *questionAnswerInput) (*reply[study.Reply], error) {
		return replyWith(s.Study.Answer(ctx, user, keyword(in.Question), in.Body.Text))
	})
	handle(api, op("mark-question-answer", "PUT /questions/{question}/answers/{answer}", "Judge your answer"), s.markQuestionAnswer)
}

func (s Services) markQuestionAnswer(ctx context.Context, user account.User, in *questionMarkInput) (*reply[study.Reply], error) {
	id, err := uuid.Parse(in.Answer)
	if err != nil {
		return nil, study.ErrNoReply
	}
	return replyWith(s.Study.SetMark(ctx, user, keyword(in.Question), id, study.Mark(keyword(in.Body.Mark))))
}
