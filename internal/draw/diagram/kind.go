package diagram

import (
	"regexp"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/draw/figure"
)

// kindWords are the words that give a kind, in brackets or as part of a name.
var kindWords = map[figure.Kind][]string{
	figure.Service:  strings.Fields("service svc api worker workers consumer consumers producer relay processor connector job server scheduler"),
	figure.Topic:    strings.Fields("topic topics queue stream events dlq dlt kafka changelog"),
	figure.Database: strings.Fields("database db table store storage outbox postgres postgresql mysql cassandra dynamodb mongodb clickhouse elasticsearch s3 warehouse"),
	figure.Cache:    strings.Fields("cache redis memcached cdn"),
	figure.Client:   strings.Fields("client clients user users browser mobile phone customer customers device devices"),
	figure.External: strings.Fields("external ext provider psp partner vendor bank stripe twilio apns fcm"),
}

var (
	wordPattern = regexp.MustCompile(`\p{Lu}*[\p{Ll}\d]+|\p{Lu}+`)
	// Such as orders.v1 or payment.failed.
	topicPattern = regexp.MustCompile(`^[\w-]+(\.[\w-]+)+$`)
)

func kindNamed(word string) figure.Kind {
	for _, kind := range figure.Kinds {
		if slices.Contains(kindWords[kind], strings.ToLower(word)) {
			return kind
		}
	}
	return ""
}

// guessKind uses the last word that names a kind: "user db" is a database, and "outbox relay" a service.
func guessKind(name string) figure.Kind {
	if topicPattern.MatchString(name) {
		return figure.Topic
	}
	if kind := kindNamed(name); kind != "" { // before splitting on case, which would break up "PostgreSQL"
		return kind
	}
	words := wordPattern.FindAllString(name, -1)
	for i, word := range slices.Backward(words) {
		// A "user profile" is not a user.
		if kind := kindNamed(word); kind != "" && (kind != figure.Client || i == len(words)-1) {
			return kind
		}
	}
	return figure.Service
}
