package design

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"caseload.example/caseload.git/internal/text/source"
)

const (
	maxEntries  = 100 // in one list or map
	maxName     = 249 // as Kafka allows a topic
	maxProblems = 100
	maxAmounts  = 10_000 // characters of distinct amounts, since one can take many tries to read
)

// reader fills structs by their yaml tags, so that a new field needs no code here.
type reader struct {
	log   *source.Log
	limit int                // the log's count at which reading stops
	at    map[any]source.Pos // where each field was read, by its address
	keys  map[setting]source.Pos

	amounts     map[amount]float64 // those read so far
	amountsSize int
}

// setting is one key of the map at an address.
type setting struct {
	config any
	name   string
}

func newReader(log *source.Log) *reader {
	return &reader{log: log, limit: log.Count() + maxProblems, at: map[any]source.Pos{}, keys: map[setting]source.Pos{}, amounts: map[amount]float64{}}
}

func (r *reader) gaveUp() bool { return r.log.Count() > r.limit }

func (r *reader) read(v source.Value, into any) { r.value(v, reflect.ValueOf(into).Elem()) }

func (r *reader) value(v source.Value, into reflect.Value) {
	if !v.Given() || r.gaveUp() || crowded(v, r.log) {
		return
	}
	r.at[into.Addr().Interface()] = v.At
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		r.value(v, into.Elem())
	case reflect.Struct:
		l := layoutOf(into.Type())
		given := v.Fields(l.names...)
		for i, name := range l.names {
			r.value(given[name], into.FieldByIndex(l.indexes[i]))
		}
	case reflect.Map:
		r.pairs(v, into)
	case reflect.Slice:
		r.list(v, into)
	default:
		r.scalar(v, into)
	}
}

func crowded(v source.Value, log *source.Log) bool {
	if v.Len() > maxEntries {
		log.Add(v.At, "Check a smaller part at a time.", "%s has more than %d entries", v.Name, maxEntries)
	}
	return v.Len() > maxEntries
}

// layout is a struct's fields by their names in YAML, those of inline structs among them.
type layout struct {
	names   []string
	indexes [][]int
}

var layouts sync.Map // a *layout for each reflect.Type, since reading tags is slow

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{}
	for field := range t.Fields() {
		switch name, option, _ := strings.Cut(field.Tag.Get("yaml"), ","); {
		case option == "inline":
			inner := layoutOf(field.Type)
			l.names = append(l.names, inner.names...)
			for _, index := range inner.indexes {
				l.indexes = append(l.indexes, slices.Concat(field.Index, index))
			}
		case name != "" && name != "-":
			l.names, l.indexes = append(l.names, name), append(l.indexes, field.Index)
		}
	}
	layouts.Store(t, l)
	return l
}

// named reports whether a slice of t is a map in YAML.
func named(t reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return false
	}
	_, ok := t.FieldByName("Name")
	return ok
}

func (r *reader) list(v source.Value, into reflect.Value) {
	byName := named(into.Type().Elem())
	var items []source.Value
	switch {
	case byName:
		items = v.Entries()
	case v.IsMapping() && into.Type().Elem().Kind() == reflect.Struct:
		items = []source.Value{v}
	default:
		items = slices.DeleteFunc(v.List(), func(item source.Value) bool { return !item.Given() })
	}
	if len(items) == 0 {
		return
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		if byName {
			if strings.TrimSpace(item.Name) == "" || len(item.Name) > maxName {
				r.log.Add(item.At, "Use 1 to 249 characters.", "%.60q cannot be a name", item.Name)
			}
			into.Index(i).FieldByName("Name").SetString(item.Name)
		}
		r.value(item, into.Index(i))
	}
}

func (r *reader) pairs(v source.Value, into reflect.Value) {
	t := into.Type()
	for _, e := range v.Entries() {
		value := reflect.New(t.Elem()).Elem()
		if config, ok := value.Addr().Interface().(*string); ok {
			if crowded(e, r.log) {
				continue
			}
			var parts []string // Kafka writes a list with commas
			for _, part := range e.List() {
				parts = append(parts, part.Text())
			}
			*config = strings.Join(parts, ",")
		} else {
			r.value(e, value)
		}
		if value.IsZero() {
			continue
		}
		if into.IsNil() {
			into.Set(reflect.MakeMap(t))
		}
		into.SetMapIndex(reflect.ValueOf(e.Name).Convert(t.Key()), value)
		r.keys[setting{into.Addr().Interface(), e.Name}] = e.At
	}
}
