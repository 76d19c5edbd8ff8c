package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"caseload.example/caseload.git/internal/service/account"
)

// SnoozeDays is how long a case or a drill is put off.
type SnoozeDays struct {
	Days *int `json:"days,omitempty" doc:"From today, 1 to 30. 1 if left out"`
}

func (s SnoozeDays) days() int {
	if s.Days == nil {
		return 1
	}
	return *s.Days
}

type caseSnoozeRequest struct{ SnoozeDays }

type casePauseRequest struct {
	Paused bool `json:"paused"`
}

func (s Services) addSnoozeAndPause(api huma.API) {
	handle(api, op("snooze-case", "POST /statuses/{case}/snooze", "Move a case's due date, and nothing else"), s.snoozeCase)
	handle(api, op("pause-case", "PUT /statuses/{case}/paused", "Take a case out of the plan, or bring it back"), s.pauseCase)
}

func (s Services) snoozeCase(ctx context.Context, user account.User, in *statusInput[*caseSnoozeRequest]) (*reply[Standing], error) {
	var body caseSnoozeRequest
	overwrite(&body, in.Body)
	return replyStanding(s.Review.Snooze(ctx, user, in.caseID(), body.days()))
}

func (s Services) pauseCase(ctx context.Context, user account.User, in *statusInput[casePauseRequest]) (*reply[Standing], error) {
	return replyStanding(s.Review.SetPaused(ctx, user, in.caseID(), in.Body.Paused))
}
