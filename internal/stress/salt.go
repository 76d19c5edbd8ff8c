package stress

import (
	"cmp"
	"fmt"
	"slices"

	"caseload.example/caseload.git/internal/stress/design"
	"caseload.example/caseload.git/internal/text/source"
)

// salting is how a feed's key was split.
type salting struct {
	key    string // the field before salting; empty if the key is not salted
	by     string // the field that picks the salt, or design.KeyRandom
	values int
}

// fieldNamed returns the stream's own spelling of a field name, or "" if it has no such field.
func fieldNamed(s design.Stream, name string) string {
	names := make([]string, len(s.Fields))
	for i, f := range s.Fields {
		names[i] = f.Name
	}
	if match, ok := source.Match(name, names); ok {
		return match
	}
	return ""
}

// saltedFeed pairs a topic with its stream. A salted key becomes an extra field with a smaller top share, and the topic
// is keyed by that field, so the checks of capacity, order, compaction and joins need no special case for salt.
func saltedFeed(topic design.Topic, stream design.Stream) feed {
	plain := feed{topic: topic, stream: stream}
	key, by := topic.Key, cmp.Or(fieldNamed(stream, topic.SaltBy), design.KeyRandom)
	if topic.Salt < 2 || !keyedByField(topic) || stream.Fixes(key, by) {
		return plain
	}
	// Distinct is left zero, so that finestField never picks this field as a job's entity.
	salted := design.Field{
		Name: key + " + salt", Fixes: []string{key},
		TopShare: design.Share(topShare(stream, key) * max(1/float64(topic.Salt), topShare(stream, by))),
	}
	stream.Fields = slices.Clone(stream.Fields)
	for i, f := range stream.Fields {
		if plain.stream.Fixes(f.Name, key) && plain.stream.Fixes(f.Name, by) {
			stream.Fields[i].Fixes = append(slices.Clone(f.Fixes), salted.Name)
		}
	}
	stream.Fields = append(stream.Fields, salted)
	topic.Key = salted.Name
	return feed{topic: topic, stream: stream, salt: salting{key, by, topic.Salt}}
}

// needSaltField notes a missing input if salt_by names no field of the stream.
func (in feed) needSaltField(w *worksheet) {
	name := in.topic.SaltBy
	if _, random := source.Match(name, []string{design.KeyRandom}); in.topic.Salt > 1 && name != "" && !random && fieldNamed(in.stream, name) == "" {
		w.needf("a field of %s for the salt_by of %s, in place of %q", in.stream.Name, in.topic.Name, name)
	}
}

func (in feed) showSalt(w *worksheet) {
	if s := in.salt; s.key != "" {
		w.showf("%s splits each %s over %s, so the busiest one's %s of the traffic becomes %s a key.", in.topic.Name, s.key,
			countOf(s.values, "salt value"), asPercent(topShare(in.stream, s.key)), asPercent(topShare(in.stream, in.topic.Key)))
	}
}

// keyFixedBy reports whether records that agree on all of the fields have one key.
func (in feed) keyFixedBy(fields ...string) bool {
	fixed := func(part string) bool {
		return slices.ContainsFunc(fields, func(f string) bool { return in.stream.Fixes(f, part) })
	}
	if in.salt.key == "" {
		return fixed(in.topic.Key)
	}
	return fixed(in.salt.key) && fixed(in.salt.by)
}

// setPlainKey keys a topic by a field, with no salt.
func (in feed) setPlainKey(field string) change {
	what := "set key to " + field
	if in.topic.Salt > 1 {
		what += ", with no salt"
	}
	return editTopic(in.topic.Name, what, func(t *design.Topic) { t.Key, t.TopicSalting = field, design.TopicSalting{} })
}

// setSalt salts by the field whose distinct values the job counts, if any, so that each value stays on one key.
func (in feed) setSalt(job design.Job, values int) change {
	by := cmp.Or(fieldNamed(in.stream, job.CountsDistinct), design.KeyRandom)
	return editTopic(in.topic.Name, fmt.Sprintf("set salt to %d and salt_by to %s", values, by), func(t *design.Topic) { t.Salt, t.SaltBy = values, by })
}
