package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/text/quantity"
)

type quantityRequest struct {
	Text      string `json:"text" example:"500M/day"`
	Dimension string `json:"dimension" example:"rate" doc:"count, rate, bytes, byte_rate or duration"`
}

type quantityReading struct {
	Value float64  `json:"value" doc:"In base units: things, per second, bytes, bytes per second or seconds. For a range, its geometric mean"`
	Low   float64  `json:"low,omitempty" doc:"For a range"`
	High  float64  `json:"high,omitempty" doc:"For a range"`
	Echo  string   `json:"echo" doc:"How the text was read"`
	Notes []string `json:"notes" doc:"Choices made in reading it, and doubts about the working"`
}

func addQuantity(api huma.API) {
	handle(api, op("read-quantity", "POST /tools/quantity", "Read an estimate as people type it"), readQuantity)
}

func readQuantity(_ context.Context, _ account.User, in *struct{ Body quantityRequest }) (*reply[quantityReading], error) {
	dimension, err := quantity.ParseDimension(in.Body.Dimension)
	if err != nil {
		return nil, err
	}
	r, err := quantity.Read(in.Body.Text, dimension)
	return replyWith(quantityReading{Value: r.Value, Low: r.Low, High: r.High, Echo: r.Echo, Notes: append([]string{}, r.Notes...)}, err)
}
