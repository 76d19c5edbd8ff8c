package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/practice"
)

const anyImage = "image/*"

// OfImage is the part of a path that names an image.
type OfImage struct {
	Image string `path:"image" doc:"The id of one of the session's images"`
}

func (in OfImage) imageID() (uuid.UUID, error) {
	id, err := uuid.Parse(in.Image)
	if err != nil {
		return id, practice.ErrNoImage
	}
	return id, nil
}

type uploadInput struct {
	InSession
	RawBody []byte `contentType:"image/*"`
}

type imageInput struct {
	InSession
	OfImage
}

type imageContent struct {
	Type  string `header:"Content-Type" hidden:"true"`
	Cache string `header:"Cache-Control" hidden:"true"`
	Body  []byte
}

func (s Services) addImages(api huma.API) {
	upload := op("add-image", "POST /sessions/{id}/images", "Attach an image: the body is a PNG, JPEG, GIF or WebP of 15 MB at most")
	upload.Metadata = map[string]any{rawBody: true}
	change(api, s, upload, func(ctx context.Context, user account.User, id uuid.UUID, in *uploadInput) error {
		return s.Practice.AddImage(ctx, user, id, in.RawBody)
	})
	change(api, s, op("remove-image", "DELETE /sessions/{id}/images/{image}", "Remove an image"),
		func(ctx context.Context, user account.User, id uuid.UUID, in *imageInput) error {
			image, err := in.imageID()
			if err != nil {
				return err
			}
			return s.Practice.RemoveImage(ctx, user, id, image)
		})
	handleSession(api, fileOp("get-image", "GET /sessions/{id}/images/{image}", "Get an image", anyImage), s.getImage)
}

func (s Services) getImage(ctx context.Context, user account.User, id uuid.UUID, in *imageInput) (*imageContent, error) {
	image, err := in.imageID()
	if err != nil {
		return nil, err
	}
	p, err := s.Practice.Picture(ctx, user, id, image)
	// An image's content never changes, so it can be cached as immutable.
	return &imageContent{Type: p.MediaType, Cache: "private, max-age=86400, immutable", Body: p.Data}, err
}
