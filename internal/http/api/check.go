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
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/stress"
	"caseload.example/caseload.git/internal/stress/design"
	"caseload.example/caseload.git/internal/text/source"
)

type checkRequest struct {
	Text *string `json:"text" nullable:"false" doc:"A design file, in YAML or JSON"`
}

type decodedFile struct {
	Text string `json:"text"`
}

func addCheck(api huma.API) {
	decode := op("decode-file", "POST /tools/decode", "Read a file in UTF-8, or in UTF-16 with a byte order mark, as text")
	decode.Metadata = map[string]any{rawBody: true}
	handle(api, decode, decodeFile)

	check := op("check-design", "POST /tools/check", "Stress-test a design file, sent as it is or as the field text")
	check.Metadata = map[string]any{rawBody: true}
	huma.Register(api, check, checkDesign)

	// The schema is added after Register, or huma would validate raw files against it too.
	wrapped := api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[checkRequest](), true, "")
	api.OpenAPI().Paths[check.Path].Post.RequestBody.Content["application/json"] = &huma.MediaType{Schema: wrapped}
}

// decodeFile lets the Check page open a file exactly as the check command would read it.
func decodeFile(_ context.Context, _ account.User, in *struct{ RawBody []byte }) (*reply[decodedFile], error) {
	if len(in.RawBody) > source.MaxSize {
		return nil, problem.New(problem.TooLarge, "The file is over the limit of 1 MB. Open a file that holds one design.")
	}
	var log source.Log
	file := source.Decode("", in.RawBody, &log)
	if file == nil {
		cause := log.Problems()[0]
		return nil, problem.New(problem.Invalid, "The file is not text that Caseload can read. Line %d: %s. %s", cause.Line, cause.Message, cause.Remedy)
	}
	return replyWith(decodedFile{Text: file.Text}, nil)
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
	if err != nil {
		return nil, err
	}
	return replyWith(stress.Check(ctx, file))
}
