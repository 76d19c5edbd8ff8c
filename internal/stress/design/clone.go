package design

import "reflect"

// Clone returns a copy that shares nothing with d.
func (d Design) Clone() Design {
	unshare(reflect.ValueOf(&d).Elem())
	return d
}

// Clone returns a copy that shares nothing with b.
func (b Brief) Clone() Brief {
	unshare(reflect.ValueOf(&b).Elem())
	return b
}

// unshare replaces every slice, map and pointer within v by a copy.
func unshare(v reflect.Value) {
	kind := v.Kind()
	if kind != reflect.Struct && v.IsZero() {
		return
	}
	switch kind {
	case reflect.Struct:
		for i := range v.NumField() {
			unshare(v.Field(i))
		}
	case reflect.Pointer:
		v.Set(copyOf(v.Elem()).Addr())
	case reflect.Slice:
		list := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(list, v)
		for i := range list.Len() {
			unshare(list.Index(i))
		}
		v.Set(list)
	case reflect.Map:
		m := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			m.SetMapIndex(key, copyOf(value))
		}
		v.Set(m)
	}
}

func copyOf(v reflect.Value) reflect.Value {
	c := reflect.New(v.Type()).Elem()
	c.Set(v)
	unshare(c)
	return c
}
