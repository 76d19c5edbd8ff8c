package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"caseload.example/caseload.git/internal/rules/rubric"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/practice"
)

// AtLink is the part of a path that holds a link's secret.
type AtLink struct {
	Secret string `path:"secret" doc:"The last part of the friend's link"`
}

type friendProbeInput struct {
	AtLink
	Number int `path:"number" doc:"steps_revealed + 1"`
}

type friendMarkRequest struct {
	Mark string `json:"mark" doc:"unprompted, when_asked or missed"`
}

type friendMarkInput struct {
	AtLink
	Point string `path:"point" doc:"The id of a rubric point"`
	Body  friendMarkRequest
}

type friendImageInput struct {
	AtLink
	OfImage
}

type friendImage struct {
	Type     string `header:"Content-Type" hidden:"true"`
	Referrer string `header:"Referrer-Policy" hidden:"true"` // for an image opened in a tab of its own
	Body     []byte
}

// addFriendRoutes adds the routes for the holder of a link. The secret identifies the session, so they ignore the logged-in user.
func (s Services) addFriendRoutes(api huma.API) {
	handle(api, op("get-interview", "GET /live/{secret}", "Get the interviewer's sheet and the candidate's work"),
		func(ctx context.Context, _ account.User, in *AtLink) (*reply[*practice.Interview], error) {
			return replyWith(s.Friend.Interview(ctx, in.Secret))
		})
	handle(api, op("send-probe", "POST /live/{secret}/probes/{number}", "Send the probe that is held"),
		func(ctx context.Context, _ account.User, in *friendProbeInput) (*struct{}, error) {
			return nil, s.Friend.SendProbe(ctx, in.Secret, in.Number)
		})
	handle(api, op("set-friend-mark", "PUT /live/{secret}/marks/{point}", "Mark a rubric point as the friend"),
		func(ctx context.Context, _ account.User, in *friendMarkInput) (*struct{}, error) {
			return nil, s.Friend.Mark(ctx, in.Secret, in.Point, rubric.Mark(keyword(in.Body.Mark)))
		})
	handle(api, eventsOp("follow-interview", "GET /live/{secret}/events", "Follow the session as the friend"),
		func(ctx context.Context, _ account.User, in *AtLink) (*huma.StreamResponse, error) {
			return sendEvents(s.Friend.FriendStream(ctx, in.Secret))
		})

	image := fileOp("get-interview-image", "GET /live/{secret}/images/{image}", "Get one of the candidate's images", anyImage)
	handle(api, image, func(ctx context.Context, _ account.User, in *friendImageInput) (*friendImage, error) {
		id, err := in.imageID()
		if err != nil {
			return nil, err
		}
		p, err := s.Friend.Picture(ctx, in.Secret, id)
		return &friendImage{Type: p.MediaType, Referrer: "no-referrer", Body: p.Data}, err
	})
}
