package practice

import (
	"context"
	"database/sql"
	"errors"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/draw/picture"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/session"
	"caseload.example/caseload.git/internal/service/account"
)

// MaxImages is how many images one session holds.
const MaxImages = 8

// Image is a photo or drawing attached to a design.
type Image struct {
	ID     uuid.UUID `json:"id" db:"id"`
	Width  int       `json:"width" db:"width"`
	Height int       `json:"height" db:"height"`
}

// TakesImages reports whether images can be added or removed now.
func (v *View) TakesImages() bool { return takesImages(v.Phase, v.OnPaper) }

// A design on paper is photographed after the clock has stopped, so its images can still change after the hand-in.
func takesImages(phase session.Phase, onPaper bool) bool {
	return phase == session.Design || (onPaper && phase.Reached(session.Design))
}

func (r *record) checkTakesImages() error {
	if takesImages(r.State.V.Phase, r.State.V.OnPaper) {
		return nil
	}
	return problem.New(problem.Conflict, "This design is frozen, and its images with it. Only a session on paper takes photos after the hand-in.")
}

func (s *Service) images(ctx context.Context, r *record) ([]Image, error) {
	images := []Image{}
	err := s.db.Select(ctx, &images,
		`SELECT id, width, height FROM images WHERE user_id = $1 AND session_id = $2 ORDER BY added_at, id`, r.UserID, r.ID)
	return images, err
}

// AddImage attaches an image to a session's design.
func (s *Service) AddImage(ctx context.Context, user account.User, id uuid.UUID, data []byte) error {
	p, err := picture.Read(data)
	if err != nil {
		return err
	}
	image := uuid.NewSHA1(id, p.Data)
	return s.change(ctx, user, id, func(ctx context.Context, r *record) error {
		if err := r.checkTakesImages(); err != nil {
			return err
		}
		var others int
		if err := s.db.Get(ctx, &others, `SELECT count(*) FROM images WHERE user_id = $1 AND session_id = $2 AND id <> $3`, user.ID, id, image); err != nil {
			return err
		}
		if others >= MaxImages {
			return problem.New(problem.TooLarge, "A session holds %d images at most. Remove one first.", MaxImages)
		}
		return s.db.Exec(ctx, `
			INSERT INTO images (user_id, session_id, id, media_type, width, height, data, added_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
			user.ID, id, image, p.MediaType, p.Width, p.Height, p.Data, s.clock.Now())
	})
}

// RemoveImage deletes an image. Deleting it again does nothing.
func (s *Service) RemoveImage(ctx context.Context, user account.User, id, image uuid.UUID) error {
	return s.change(ctx, user, id, func(ctx context.Context, r *record) error {
		if err := r.checkTakesImages(); err != nil {
			return err
		}
		return s.db.Exec(ctx, `DELETE FROM images WHERE user_id = $1 AND session_id = $2 AND id = $3`, user.ID, id, image)
	})
}

// ErrNoImage is the error for an image that does not exist.
var ErrNoImage = problem.New(problem.NotFound, "There is no such image. The session lists their ids under images.")

// Picture returns an image's content. It strips the metadata, which an image stored by an earlier release may still have.
func (s *Service) Picture(ctx context.Context, user account.User, id, image uuid.UUID) (p picture.Picture, err error) {
	err = s.db.Row(ctx, `SELECT media_type, data FROM images WHERE user_id = $1 AND session_id = $2 AND id = $3`,
		user.ID, id, image).Scan(&p.MediaType, &p.Data)
	if errors.Is(err, sql.ErrNoRows) {
		return p, ErrNoImage
	}
	p.Data = picture.Strip(p.Data)
	return p, err
}
