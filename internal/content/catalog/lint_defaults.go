package catalog

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/text/source"
)

var (
	statedDefault = regexp.MustCompile("`([a-z][a-z0-9.]*)`\\s+\\(default:?\\s+`([^`]*)`")
	javaPackage   = regexp.MustCompile(`org\.apache\.kafka\.(?:[a-z]+\.)*|[\s()]`)
)

// defaults holds each setting's defaults, in every scope and client.
var defaults = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for _, scope := range scopes {
		for _, s := range slices.Concat(kafka.Settings(scope, kafka.Java), kafka.Settings(scope, kafka.Librdkafka)) {
			if !slices.Contains(all[s.Name], s.Default) {
				all[s.Name] = append(all[s.Name], s.Default)
			}
		}
	}
	return all
})

// checkDefaults compares the defaults that a text states with package kafka's. It skips settings not listed there.
func checkDefaults(file *source.File, log *source.Log) {
	for _, m := range statedDefault.FindAllStringSubmatchIndex(file.Text, -1) {
		name, stated := file.Text[m[2]:m[3]], file.Text[m[4]:m[5]]
		same := func(value string) bool {
			return strings.EqualFold(javaPackage.ReplaceAllString(value, ""), javaPackage.ReplaceAllString(stated, ""))
		}
		if known := defaults()[name]; len(known) > 0 && !slices.ContainsFunc(known, same) {
			at := source.Pos{File: file, Line: 1 + strings.Count(file.Text[:m[0]], "\n")}
			log.Add(at, "Write "+strings.Join(known, " or ")+".", "the default of %s is not %.70s", name, stated)
		}
	}
}
