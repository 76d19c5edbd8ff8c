package api

import (
	"fmt"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"

	"caseload.example/caseload.git/internal/service/friend"
)

const eventStreamType = "text/event-stream"

func eventsOp(id, route, summary string) huma.Operation {
	operation := fileOp(id, route, summary, eventStreamType)
	operation.Responses["200"].Description = "Server-sent events named changed, alive and ended, with no content"
	return operation
}

// sendEvents replies with a stream as server-sent events.
func sendEvents(stream *friend.Stream, err error) (*huma.StreamResponse, error) {
	return &huma.StreamResponse{Body: func(ctx huma.Context) {
		response := humaecho.Unwrap(ctx).Response()
		response.Header().Set("Content-Type", eventStreamType)
		response.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
		stream.Run(ctx.Context(), func(event friend.Event) error {
			// A browser drops an event that has no data line.
			if _, err := fmt.Fprintf(response, "event: %s\ndata: {}\n\n", event); err != nil {
				return err
			}
			return http.NewResponseController(response.Writer).Flush()
		})
	}}, err
}
