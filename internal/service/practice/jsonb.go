package practice

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
)

// jsonb carries a value in a jsonb column. NULL scans as the zero value.
type jsonb[T any] struct{ V T }

func (j *jsonb[T]) Scan(src any) error {
	switch data := src.(type) {
	case nil:
		return nil
	case []byte:
		return json.Unmarshal(data, &j.V)
	}
	return fmt.Errorf("scan %T as jsonb", src)
}

func (j jsonb[T]) Value() (driver.Value, error) {
	data, err := json.Marshal(j.V)
	if err != nil || string(data) == "null" {
		return nil, err
	}
	return string(data), nil
}
