package design

import (
	"maps"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/text/source"
)

// homes says where each scope's settings go. A name in several scopes is sent to the first.
var homes = []struct {
	scope  kafka.Scope
	remedy string
}{
	{kafka.TopicScope, "Move it to a topic's config."},
	{kafka.ProducerScope, "Move it to a producer's config."},
	{kafka.ConsumerScope, "Move it to a consumer's config."},
	{kafka.GroupScope, "Remove it: a design takes the defaults of a group's settings."},
	{kafka.BrokerScope, "Remove it, or use the topic's own setting: a design takes the brokers' defaults."},
	{kafka.StreamsScope, "Remove it: a design has plain producers and consumers."},
	{kafka.ConnectScope, "Remove it: a design has plain producers and consumers."},
}

// linkConfig checks the names of settings, and spells them as Kafka does. Their values, and
// whether the chosen client has them, are for the stress test to judge.
func (r *reader) linkConfig(config *Config, scope kafka.Scope) {
	for _, name := range slices.Sorted(maps.Keys(*config)) {
		// A share group's settings are set on the group in Kafka, and a design has only the consumer to put them on.
		ofShareGroup := scope == kafka.ConsumerScope && strings.HasPrefix(name, "share.") && kafka.KnownIn(kafka.GroupScope, name)
		if kafka.KnownIn(scope, name) || ofShareGroup || r.gaveUp() {
			continue
		}
		at := r.keys[setting{config, name}]
		proper, ok := source.Match(name, kafka.Names(scope))
		switch {
		case !ok:
			r.misplaced(at, name, scope)
		case (*config)[proper] != "":
			r.log.Add(at, "Keep one of them.", "%s is set twice", proper)
		default:
			(*config)[proper] = (*config)[name]
			delete(*config, name)
		}
	}
}

func (r *reader) misplaced(at source.Pos, name string, scope kafka.Scope) {
	if field, ok := ownFields[source.Fold(name)]; ok && scope == kafka.TopicScope {
		r.log.Add(at, "Write `"+field+":` on the topic itself.", "%s does not go in config", name)
		return
	}
	for _, home := range homes {
		if proper, ok := source.Match(name, kafka.Names(home.scope)); ok {
			r.log.Add(at, home.remedy, "%s is a %s setting, not a %s setting", proper, home.scope, scope)
			return
		}
	}
	r.log.Add(at, source.Suggest(name, kafka.Names(scope)), "there is no %s setting %.60q", scope, name)
}

// ownFields are the folded names by which people look for a topic's own fields among its settings.
var ownFields = map[string]string{
	"partitions": "partitions", "numpartitions": "partitions",
	"replicationfactor": "replication_factor", "defaultreplicationfactor": "replication_factor",
}
