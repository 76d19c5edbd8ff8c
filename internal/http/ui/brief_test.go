package ui

import (
	"fmt"
	"reflect"
	"testing"

	"caseload.example/caseload.git/internal/stress/design"
)

// A candidate is judged on the whole brief, so a field that is added to it must be put into words.
func TestBriefShowsEveryField(t *testing.T) {
	brief := design.Brief{
		Streams: []design.Stream{{Source: design.SourceDirect, Peak: 1, Fields: []design.Field{{}}}},
		Jobs:    []design.Job{{}},
	}
	wording := map[string]bool{"Noun": true, "Verb": true}
	var visit func(v reflect.Value, name string)
	visit = func(v reflect.Value, name string) {
		switch {
		case wording[name]:
		case v.Kind() == reflect.Struct:
			for i := range v.NumField() {
				visit(v.Field(i), v.Type().Field(i).Name)
			}
		case v.Kind() == reflect.Slice && v.Len() > 0:
			visit(v.Index(0), name)
		default:
			// Some fields mean something only with one effect.
			shown := false
			for _, effect := range []design.Effect{design.EffectExternal, design.EffectState} {
				brief.Jobs[0].Effect = effect
				before, old := fmt.Sprint(describeBrief(brief)), reflect.ValueOf(v.Interface())
				setBriefValue(v)
				shown = shown || fmt.Sprint(describeBrief(brief)) != before
				v.Set(old)
			}
			if !shown {
				t.Errorf("%s is not shown", name)
			}
		}
	}
	visit(reflect.ValueOf(&brief).Elem(), "")
}

func setBriefValue(v reflect.Value) {
	switch {
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		setBriefValue(v.Index(0))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.CanFloat():
		v.SetFloat(7)
	case v.CanInt():
		v.SetInt(7)
	case v.Kind() == reflect.String:
		v.SetString("other")
	}
}
