package design

import (
	"maps"
	"reflect"
)

// Clone returns a copy that shares nothing with d.
func (d Design) Clone() Design {
	copyReferences(reflect.ValueOf(&d).Elem())
	return d
}

// copyReferences replaces every slice and Config within v by a copy. A design file has no other references.
func copyReferences(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			copyReferences(v.Field(i))
		}
	case reflect.Slice:
		if !v.IsNil() {
			v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		}
		for i := range v.Len() {
			copyReferences(v.Index(i))
		}
	case reflect.Map:
		v.Set(reflect.ValueOf(maps.Clone(v.Interface().(Config))))
	}
}
