package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"caseload.example/caseload.git/internal/http/server"
	"caseload.example/caseload.git/internal/stress"
	"caseload.example/caseload.git/internal/stress/design"
)

type checkRequest struct {
	Text *string `json:"text" nullable:"false" doc:"A design file, in YAML or JSON"`
}

func addCheck(api huma.API) {
	check := op("check-design", "POST /tools/check", "Stress-test a design file, sent as it is or as the field text")
	check.Metadata = map[string]any{rawBody: true}
	huma.Register(api, check, checkDesign)

	// Described only now, or huma would hold a file that is sent as it is to this schema.
	wrapped := api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[checkRequest](), true, "")
	api.OpenAPI().Paths[check.Path].Post.RequestBody.Content["application/json"] = &huma.MediaType{Schema: wrapped}
}

// checkDesign sets no limits of its own: stress.Check bounds its time, and how many run at once.
func checkDesign(ctx context.Context, in *struct {
	RawBody []byte `contentType:"application/yaml"`
}) (*reply[stress.Report], error) {
	data := in.RawBody
	var wrapped checkRequest
	if json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &wrapped) == nil && wrapped.Text != nil {
		data = []byte(*wrapped.Text)
	}
	file, err := design.Parse(data)
	if problems, ok := errors.AsType[design.Problems](err); ok {
		status := http.StatusUnprocessableEntity
		if len(data) > design.MaxSize {
			status = http.StatusRequestEntityTooLarge
		}
		detail := problems[:min(len(problems), maxCauses)].Error()
		return nil, &failure{Problem: server.NewProblem(status, detail), Problems: problems}
	}
	return replyWith(stress.Check(ctx, file), err)
}
