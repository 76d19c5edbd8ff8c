package backup

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"strings"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/service/practice"
)

// item is one row of a backup, by field, as it will be stored.
type item map[string]any

func (i item) text(field string) string { return i[field].(string) }

// toFile turns what the driver read into what is marshaled.
func (c column) toFile(value any) (any, error) {
	switch v := value.(type) {
	case time.Time:
		if c.Type == "date" {
			return v.Format(time.DateOnly), nil
		}
		return v.UTC(), nil
	case []byte:
		switch c.Type {
		case "json", "jsonb":
			return anyJSON(v)
		case "uuid":
			return string(v), nil
		}
	}
	return value, nil
}

// anyJSON reads JSON into a value that marshals the same whatever its spacing and order of keys were.
func anyJSON(data []byte) (value any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	err = decoder.Decode(&value)
	if state, ok := value.(map[string]any); ok && state["clock"] != nil {
		state["clock"] = mapLeaves(state["clock"], inUTC)
	}
	return mapLeaves(value, plainNumber), err
}

// plainNumber writes 3.0 as 3, because encoding/json does not decode 3.0 into an integer field.
func plainNumber(value any) any {
	if n, ok := value.(json.Number); ok {
		return json.Number(strings.TrimSuffix(string(n), ".0"))
	}
	return value
}

// inUTC normalizes a timestamp to UTC, because the merge compares two copies of a session's state as text.
func inUTC(value any) any {
	text, _ := value.(string)
	if at, err := time.Parse(time.RFC3339, text); err == nil {
		return at.UTC().Format(time.RFC3339Nano)
	}
	return value
}

func mapLeaves(value any, change func(any) any) any {
	switch v := value.(type) {
	case []any:
		for i := range v {
			v[i] = mapLeaves(v[i], change)
		}
	case map[string]any:
		for key := range v {
			v[key] = mapLeaves(v[key], change)
		}
	default:
		return change(value)
	}
	return value
}

// checkYear rejects extreme years, so that a time and the dates computed from it can always be written as JSON.
func checkYear(at time.Time) error {
	if at.Year() < 1900 || at.Year() > 2999 {
		return errors.New("is not in the years 1900 to 2999")
	}
	return nil
}

// fromFile turns a field of the file, which is nil if absent, into what the driver stores.
func (c column) fromFile(raw json.RawMessage) (any, error) {
	if raw == nil || string(raw) == "null" {
		if c.Required {
			return nil, errors.New("is missing")
		}
		return nil, nil
	}
	switch c.Type {
	case "bool":
		return as[bool](raw, "true or false")
	case "int2", "int4", "int8":
		n, err := as[float64](raw, "a number")
		if err != nil || n != math.Trunc(n) || n < 0 || n >= 1<<53 {
			return nil, errors.New("is not a whole number from 0 up")
		}
		return int64(n), nil
	case "bytea":
		return as[[]byte](raw, "base64")
	case "uuid":
		id, err := as[uuid.UUID](raw, "a UUID")
		return id.String(), err
	case "timestamptz":
		at, err := as[time.Time](raw, "a time such as 2026-03-02T12:00:00Z")
		return at.UTC(), cmp.Or(err, checkYear(at))
	case "date":
		text, _ := as[string](raw, "a text")
		day, err := time.Parse(time.DateOnly, text)
		if err != nil {
			return nil, errors.New("is not a date such as 2026-03-02")
		}
		return text, checkYear(day)
	case "json", "jsonb":
		value, err := anyJSON(raw)
		if err != nil {
			return nil, err
		}
		compact, err := json.Marshal(value)
		return string(compact), err
	}
	text, err := as[string](raw, "a text")
	if err != nil {
		return nil, err
	}
	if text, err = practice.CheckText(text); err != nil {
		return nil, errors.New("is over the 256 KB that a text can hold")
	}
	return text, nil
}

func as[T any](raw []byte, wanted string) (value T, err error) {
	if json.Unmarshal(raw, &value) != nil {
		return value, errors.New("is not " + wanted)
	}
	return value, nil
}
