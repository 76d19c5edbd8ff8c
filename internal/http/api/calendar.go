package api

import (
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/calendar"
)

type calendarFeed struct {
	Active    bool      `json:"active"`
	CreatedAt time.Time `json:"created_at,omitzero"`
	Path      string    `json:"path,omitempty" doc:"The secret address on this server. Only in the reply that makes it"`
}

func (s Services) addCalendar(api huma.API) {
	handle(api, op("get-calendar-feed", "GET /calendar/feed", "Say whether there is a secret address"), s.getFeed)
	handle(api, op("make-calendar-feed", "POST /calendar/feed", "Make a secret address, in place of any other"), s.makeFeed)
	handle(api, op("revoke-calendar-feed", "DELETE /calendar/feed", "Revoke the secret address"), s.revokeFeed)
	handle(api, fileOp("export-calendar", "GET /calendar/reviews.ics", "Download the due reviews as a calendar file", calendar.MediaType), s.exportCalendar)
}

func (s Services) getFeed(ctx context.Context, user account.User, _ *struct{}) (*reply[calendarFeed], error) {
	return replyFeed(s.Calendar.Feed(ctx, user))
}

func (s Services) makeFeed(ctx context.Context, user account.User, _ *struct{}) (*reply[calendarFeed], error) {
	return replyFeed(s.Calendar.NewFeed(ctx, user))
}

func (s Services) revokeFeed(ctx context.Context, user account.User, _ *struct{}) (*reply[calendarFeed], error) {
	return replyFeed(calendar.Feed{}, s.Calendar.Revoke(ctx, user))
}

func replyFeed(feed calendar.Feed, err error) (*reply[calendarFeed], error) {
	body := calendarFeed{Active: !feed.CreatedAt.IsZero(), CreatedAt: feed.CreatedAt.UTC()}
	if feed.Secret != "" {
		body.Path = server.FeedPrefix + feed.Secret + calendar.Extension
	}
	return replyWith(body, err)
}

func (s Services) exportCalendar(ctx context.Context, user account.User, _ *struct{}) (*download, error) {
	file, err := s.Calendar.File(ctx, user)
	return &download{Type: calendar.MediaType, Disposition: `attachment; filename="caseload.ics"`, Body: file}, err
}
