package ui

import (
	"fmt"
	"reflect"
	"strings"

	"caseload.example/caseload.git/internal/stress/design"
	"caseload.example/caseload.git/internal/text/quantity"
)

// taggedPhrases describes each non-zero field of a struct that has a `says` tag. In the tag, %s stands for the value.
func taggedPhrases(part any) (phrases []string) {
	v := reflect.ValueOf(part)
	for _, field := range reflect.VisibleFields(v.Type()) {
		says, value := field.Tag.Get("says"), v.FieldByIndex(field.Index)
		if says != "" && !value.IsZero() {
			phrases = append(phrases, strings.Replace(says, "%s", briefValue(value), 1))
		}
	}
	return phrases
}

func briefValue(v reflect.Value) string {
	switch value := v.Interface().(type) {
	case design.Count:
		return quantity.Format(float64(value), quantity.Count)
	case design.Rate:
		return quantity.Format(float64(value), quantity.Rate)
	case design.Bytes:
		return quantity.Format(float64(value), quantity.Bytes)
	case design.Duration:
		return quantity.Format(float64(value), quantity.Duration)
	case design.Share:
		return fmt.Sprintf("%.3g%%", value*100)
	}
	if v.Kind() != reflect.Slice {
		return fmt.Sprint(v.Interface())
	}
	values := make([]string, v.Len())
	for i := range values {
		values[i] = briefValue(v.Index(i))
	}
	return strings.Join(values, " or ")
}
