package design

import (
	"slices"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/text/source"
)

func namesOf[T any](list []T, name func(T) string) []string {
	names := make([]string, len(list))
	for i, item := range list {
		names[i] = name(item)
	}
	return names
}

func (b Brief) streamNames() []string {
	return namesOf(b.Streams, func(s Stream) string { return s.Name })
}

// fieldNames lists the fields of the given streams.
func (b Brief) fieldNames(streams ...string) (names []string) {
	for _, s := range b.Streams {
		if slices.Contains(streams, s.Name) {
			names = append(names, namesOf(s.Fields, func(f Field) string { return f.Name })...)
		}
	}
	return names
}

// link checks that a name is among the known ones, and spells it as they do.
func (r *reader) link(name *string, what string, known []string) {
	if *name == "" || r.gaveUp() || slices.Contains(known, *name) {
		return
	}
	if match, ok := source.Match(*name, known); ok {
		*name = match
		return
	}
	r.log.Add(r.at[name], source.Suggest(*name, known), "there is no %s %.60q", what, *name)
}

func (r *reader) linkAll(names *[]string, what string, known []string) {
	var once []string
	for i := range *names {
		if r.link(&(*names)[i], what, known); !slices.Contains(once, (*names)[i]) {
			once = append(once, (*names)[i])
		}
	}
	*names = once
}

// linkField lets any name pass where the brief lists no fields: they are missing, not mistaken.
// The keywords may stand in place of a field.
func (r *reader) linkField(name *string, fields []string, keywords ...string) {
	if _, keyword := source.Match(*name, keywords); keyword || len(fields) > 0 {
		r.link(name, "field", slices.Concat(fields, keywords))
	}
}

func (r *reader) linkBrief(b Brief) {
	for _, s := range b.Streams {
		fields := b.fieldNames(s.Name)
		for i := range s.Fields {
			r.linkAll(&s.Fields[i].Fixes, "field", fields)
		}
	}
	for i := range b.Jobs {
		j := &b.Jobs[i]
		r.linkAll(&j.Reads, "stream", b.streamNames())
		for _, name := range []*string{&j.Entity, &j.Requires.Order, &j.Receiver, &j.Requires.Join, &j.Requires.Totals, &j.CountsDistinct} {
			r.linkField(name, b.fieldNames(j.Reads...))
		}
	}
}

func (r *reader) linkDesign(d Design, b Brief) {
	topics := namesOf(d.Topics, func(t Topic) string { return t.Name })
	for i := range d.Topics {
		t := &d.Topics[i]
		r.link(&t.Stream, "stream", b.streamNames())
		r.linkConfig(&t.Config, kafka.TopicScope)
		fields := b.fieldNames(t.Stream)
		r.linkField(&t.Key, fields, KeyNone, KeyRandom)
		r.linkField(&t.SaltBy, fields, KeyRandom)
	}
	for i := range d.Producers {
		p := &d.Producers[i]
		r.link(&p.Topic, "topic", topics)
		r.linkConfig(&p.Config, kafka.ProducerScope)
	}
	for i := range d.Consumers {
		c := &d.Consumers[i]
		r.link(&c.Job, "job", namesOf(b.Jobs, func(j Job) string { return j.Name }))
		r.linkAll(&c.Topics, "topic", topics)
		r.linkConfig(&c.Config, kafka.ConsumerScope)
	}
}
