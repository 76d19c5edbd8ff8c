package notes

import (
	"context"
	"database/sql"
	"errors"
	"math"
	"strings"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/practice"
)

// OwnPage is the user's free-form page of notes. Each user has one.
type OwnPage struct {
	Text    string         `json:"text"`
	Version int            `json:"version"`
	Kept    []KeptPageText `json:"kept" doc:"Texts that were refused as stale, oldest first"`
	Found   []string       `json:"found,omitempty" doc:"If the page holds all the words of the search: the lines that hold any"`
}

// KeptPageText is a text that could not be saved, because the page had changed elsewhere.
type KeptPageText struct {
	ID     uuid.UUID `json:"id" db:"id"`
	Text   string    `json:"text" db:"text"`
	KeptAt time.Time `json:"kept_at" db:"kept_at"`
}

func (s *Service) page(ctx context.Context, user account.User) (OwnPage, error) {
	current, err := s.current(ctx, user)
	if err != nil {
		return OwnPage{}, err
	}
	page := OwnPage{Text: current.Text, Version: current.Version, Kept: []KeptPageText{}}
	err = s.db.Select(ctx, &page.Kept, `SELECT id, text, kept_at FROM note_kept_texts WHERE user_id = $1 ORDER BY kept_at, id`, user.ID)
	return page, err
}

func (s *Service) current(ctx context.Context, user account.User) (page practice.Answer, err error) {
	err = s.db.Get(ctx, &page, `SELECT text, version FROM note_pages WHERE user_id = $1`, user.ID)
	if errors.Is(err, sql.ErrNoRows) {
		return page, nil
	}
	return page, err
}

// SavePage stores text if version is the current one, and returns the new version.
// Otherwise the text is stored as a kept text, and the error wraps a *practice.SaveConflict.
func (s *Service) SavePage(ctx context.Context, user account.User, text string, version int) (int, error) {
	text, err := practice.CheckText(text)
	if err != nil {
		return 0, err
	}
	if version < 0 || version >= math.MaxInt32 {
		return 0, problem.New(problem.Invalid, "version must be the version that GET /api/v1/notes gave for the page.")
	}
	// With no row there is nothing to overwrite, so any version will do.
	err = s.db.Get(ctx, &version, `
		INSERT INTO note_pages AS page (user_id, text, version, saved_at) VALUES ($1, $2, 1, $4)
		ON CONFLICT (user_id) DO UPDATE SET text = $2, version = page.version + 1, saved_at = $4 WHERE page.version = $3
		RETURNING version`, user.ID, text, version, s.clock.Now())
	if errors.Is(err, sql.ErrNoRows) {
		return 0, s.rejectSave(ctx, user, text)
	}
	return version, err
}

func (s *Service) rejectSave(ctx context.Context, user account.User, text string) error {
	current, err := s.current(ctx, user)
	if err != nil {
		return err
	}
	conflict := &practice.SaveConflict{Current: current}
	if text != current.Text && strings.TrimSpace(text) != "" {
		conflict.Kept = uuid.NewSHA1(uuid.Nil, []byte(text))
		if err := s.db.Exec(ctx, `
			INSERT INTO note_kept_texts (user_id, id, text, kept_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			user.ID, conflict.Kept, text, s.clock.Now()); err != nil {
			return err
		}
	}
	// The user sees the message of the first joined error. The second carries the current text for the API's reply.
	return errors.Join(problem.New(problem.Conflict,
		"Your page was changed elsewhere and is now at version %d. The text that you sent is kept on the Notes page.", current.Version), conflict)
}

// Discard deletes a kept text. Deleting it again does nothing.
func (s *Service) Discard(ctx context.Context, user account.User, kept string) error {
	id, err := uuid.Parse(kept)
	if err != nil {
		return problem.New(problem.NotFound, "There is no such kept text. GET /api/v1/notes lists their ids under page.kept.")
	}
	return s.db.Exec(ctx, `DELETE FROM note_kept_texts WHERE user_id = $1 AND id = $2`, user.ID, id)
}
