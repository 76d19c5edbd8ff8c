package surface

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/stress/design"
)

const anyDepth = math.MaxInt

func (fs *facts) addChoices(subject string, choices []string) {
	for _, choice := range choices {
		fs.add(subject + " = " + choice)
	}
}

func decode(t *testing.T, text string) (value any) {
	t.Helper()
	must.Do(t, json.Unmarshal([]byte(text), &value))
	return value
}

// addValue lists the fields that a JSON value has, to a depth. A null says nothing of its field's type.
func (fs *facts) addValue(subject string, value any, depth int) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			fs.addValue(subject+"[]", item, depth)
		}
	case map[string]any:
		for name, field := range value {
			if field != nil {
				fs.add(subject+"."+name, typeName(reflect.TypeOf(field)))
			}
			if depth > 1 {
				fs.addValue(subject+"."+name, field, depth-1)
			}
		}
	}
}

// addType lists the fields that a type has under a struct tag. A * stands for a name that the writer chooses.
func (fs *facts) addType(subject string, t reflect.Type, tag string) {
	if choice, ok := reflect.Zero(t).Interface().(interface{ Values() []string }); ok && t.Kind() == reflect.String {
		fs.addChoices(subject, choice.Values())
	}
	switch t.Kind() {
	case reflect.Pointer:
		fs.addType(subject, t.Elem(), tag)
	case reflect.Slice, reflect.Map:
		fs.addType(subject+map[string]string{"list": "[]", "object": ".*"}[typeName(t)], t.Elem(), tag)
	case reflect.Struct:
		for field := range t.Fields() {
			switch name, _, _ := strings.Cut(field.Tag.Get(tag), ","); {
			case name == "" && field.Anonymous:
				fs.addType(subject, field.Type, tag)
			case name != "" && name != "-":
				fs.add(subject+"."+name, typeName(field.Type))
				fs.addType(subject+"."+name, field.Type, tag)
			}
		}
	}
}

var typeNames = map[reflect.Type]string{
	reflect.TypeFor[time.Time]():       "time",
	reflect.TypeFor[design.Count]():    "count",
	reflect.TypeFor[design.Rate]():     "rate",
	reflect.TypeFor[design.Bytes]():    "size",
	reflect.TypeFor[design.Duration](): "duration",
	reflect.TypeFor[design.Share]():    "share",
}

// typeName names a type as a file shows it, so that renaming it in Go changes nothing.
func typeName(t reflect.Type) string {
	if name, ok := typeNames[t]; ok {
		return name
	}
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.Pointer:
		return typeName(t.Elem())
	case t.Kind() == reflect.Struct, t.Kind() == reflect.Map, isKeyedByName(t):
		return "object"
	case t.Kind() == reflect.Slice:
		return "list"
	case zero.CanInt(), zero.CanFloat():
		return "number"
	}
	return t.Kind().String()
}

// isKeyedByName reports whether t is one of the lists that a design file writes as a map.
func isKeyedByName(t reflect.Type) bool {
	if t.Kind() != reflect.Slice || t.Elem().Kind() != reflect.Struct {
		return false
	}
	name, _ := t.Elem().FieldByName("Name")
	return name.Tag.Get("yaml") == "-"
}
