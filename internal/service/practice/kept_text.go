package practice

import (
	"context"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/service/account"
)

// KeptText is a text that could not be saved as an answer, because that was frozen or had changed elsewhere.
type KeptText struct {
	ID     uuid.UUID `json:"id" db:"id"`
	Part   string    `json:"part" db:"part"`
	Text   string    `json:"text" db:"text"`
	KeptAt time.Time `json:"kept_at" db:"kept_at"`
}

// MaxKeptTexts is how many rejected texts are kept for each answer. Beyond that, the answer's oldest are deleted.
const MaxKeptTexts = 20

// storeKeptText stores a rejected text and returns its id. The id comes from the text, so a repeat adds no row.
func (s *Service) storeKeptText(ctx context.Context, userID, id uuid.UUID, part, text string, now time.Time) (uuid.UUID, error) {
	kept := uuid.NewSHA1(id, []byte(part+"\x00"+text))
	if err := s.db.Exec(ctx, `
		INSERT INTO kept_texts (user_id, session_id, id, part, text, kept_at) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (user_id, session_id, id) DO UPDATE SET kept_at = $6`, userID, id, kept, part, text, now); err != nil {
		return uuid.Nil, err
	}
	// Exclude the new text by id. If the clock has stepped back, it may not be the newest by time.
	err := s.db.Exec(ctx, `
		DELETE FROM kept_texts WHERE user_id = $1 AND session_id = $2 AND id = ANY (ARRAY (
			SELECT id FROM kept_texts WHERE user_id = $1 AND session_id = $2 AND part = $3 AND id <> $4
			ORDER BY kept_at DESC, id DESC OFFSET $5 FOR UPDATE SKIP LOCKED))`, userID, id, part, kept, MaxKeptTexts-1)
	return kept, err
}

func (s *Service) keptTexts(ctx context.Context, r *record) ([]KeptText, error) {
	kept := []KeptText{}
	err := s.db.Select(ctx, &kept, `
		SELECT id, part, text, kept_at FROM kept_texts WHERE user_id = $1 AND session_id = $2 ORDER BY kept_at, id`, r.UserID, r.ID)
	return kept, err
}

// Discard deletes a kept text. Deleting it again does nothing.
func (s *Service) Discard(ctx context.Context, user account.User, id, kept uuid.UUID) error {
	if _, err := s.loadRecord(ctx, user.ID, id, ""); err != nil {
		return err
	}
	return s.db.Exec(ctx, `DELETE FROM kept_texts WHERE user_id = $1 AND session_id = $2 AND id = $3`, user.ID, id, kept)
}
