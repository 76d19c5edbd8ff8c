package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/readiness"
)

type selfCheckRequest struct {
	Met bool `json:"met"`
}

type selfCheckInput struct {
	Check string `path:"check" doc:"A self check's id"`
	Body  selfCheckRequest
}

type trackerReply struct {
	readiness.Tracker
	Cases   []caseSummary `json:"cases"`
	Prompts []caseSummary `json:"prompts"`
}

func (s Services) addReadiness(api huma.API) {
	handle(api, op("get-readiness", "GET /readiness", "Get the readiness checks"),
		func(ctx context.Context, user account.User, _ *struct{}) (*reply[readiness.Assessment], error) {
			return replyWith(s.Readiness.Assess(ctx, user))
		})
	handle(api, op("set-self-check", "PUT /readiness/{check}", "Tick or clear a self check"),
		func(ctx context.Context, user account.User, in *selfCheckInput) (*reply[readiness.ReadinessCheck], error) {
			return replyWith(s.Readiness.Tick(ctx, user, keyword(in.Check), in.Body.Met))
		})
	handle(api, op("get-tracker", "GET /tracker", "Get all that the Tracker shows"), s.getTracker)
}

func (s Services) getTracker(ctx context.Context, user account.User, _ *struct{}) (*reply[trackerReply], error) {
	t, err := s.Readiness.Tracker(ctx, user)
	if err != nil {
		return nil, err
	}
	return replyWith(trackerReply{*t, each(t.Standings.Of(false), summaryOf), each(t.Standings.Of(true), summaryOf)}, nil)
}
