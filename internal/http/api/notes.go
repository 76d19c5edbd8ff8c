package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/notes"
)

type notesSearch struct {
	Q string `query:"q" doc:"Words that an entry must all hold, in any case. 200 characters at most"`
}

type keptPageText struct {
	Kept string `path:"kept" doc:"An id from page.kept"`
}

func (s Services) addNotes(api huma.API) {
	handle(api, op("get-notes", "GET /notes", "Get or search the revealed signals and your own notes"), s.getNotes)
	handle(api, op("save-notes-page", "PUT /notes/page", "Save your own page; 409 if it is stale"), s.saveNotesPage)
	handle(api, op("discard-kept-page-text", "DELETE /notes/page/kept/{kept}", "Delete a kept text of your own page"), s.discardPageText)
}

func (s Services) getNotes(ctx context.Context, user account.User, in *notesSearch) (*reply[notes.Notebook], error) {
	query, err := notes.ParseQuery(in.Q)
	if err != nil {
		return nil, err
	}
	return replyWith(s.Notes.Notebook(ctx, user, query))
}

func (s Services) saveNotesPage(ctx context.Context, user account.User, in *struct{ Body answerRequest }) (*reply[savedAnswer], error) {
	version, err := s.Notes.SavePage(ctx, user, in.Body.Text, in.Body.Version)
	return replyWith(savedAnswer{version}, err)
}

func (s Services) discardPageText(ctx context.Context, user account.User, in *keptPageText) (*struct{}, error) {
	return nil, s.Notes.Discard(ctx, user, in.Kept)
}
