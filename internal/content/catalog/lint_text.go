package catalog

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/text/source"
)

//go:embed other_settings.txt
var otherSettings string

var (
	dottedName   = regexp.MustCompile("`([a-z][a-z0-9]*(?:\\.[a-z0-9]+)+)(\\s*=[^`]*)?`")
	internalLink = regexp.MustCompile(`\]\(/((?:learn/)?(tool|case|lesson|lab|module)s)/([^)?#]*)`)
	scopes       = []kafka.Scope{
		kafka.ProducerScope, kafka.ConsumerScope, kafka.TopicScope, kafka.BrokerScope, kafka.GroupScope, kafka.StreamsScope, kafka.ConnectScope,
	}
)

var settingNames = sync.OnceValue(func() (names []string) {
	for _, scope := range scopes {
		names = append(names, kafka.Names(scope)...)
	}
	for line := range strings.Lines(otherSettings) {
		if !strings.HasPrefix(line, "#") {
			names = append(names, strings.Fields(line)...)
		}
	}
	return names
})

func (k references) checkTexts(all []*text, log *source.Log) {
	for _, t := range all {
		k.checkText(t.sampleText(), t.at, log)
	}
}

// checkText finds Kafka settings that do not exist, and broken internal links.
func (k references) checkText(content string, at source.Pos, log *source.Log) {
	for _, m := range dottedName.FindAllStringSubmatch(content, -1) {
		if name := m[1]; !isSetting(name) && (m[2] != "" || looksLikeSetting(name)) {
			log.Add(at.Find(name), source.Suggest(name, settingNames()), "Kafka has no setting %s", name)
		}
	}
	for _, m := range internalLink.FindAllStringSubmatch(content, -1) {
		under, what, id := m[1], m[2], m[3]
		if strings.HasPrefix(under, "learn/") == (what == "tool" || what == "case") {
			log.Add(at.Find(m[0]), "Link to /cases/ID, /tools/NAME, /learn/lessons/ID or /learn/labs/ID.", "there are no pages under /%s", under)
		} else if !slices.Contains(k.ids[what], id) {
			log.Add(at.Find(m[0]), source.Suggest(id, k.ids[what]), "the link to /%s/%s leads nowhere", under, id)
		}
	}
}

func isSetting(name string) bool {
	return slices.ContainsFunc(settingNames(), func(known string) bool {
		prefix, open := strings.CutSuffix(known, "*")
		return known == name || open && strings.HasPrefix(name, prefix)
	})
}

// looksLikeSetting tells a misspelled setting from a topic or event name, which has dots too.
// It looks for a unit suffix, or for first and last words that real settings use.
func looksLikeSetting(name string) bool {
	first, _, _ := strings.Cut(name, ".")
	last := name[strings.LastIndexByte(name, '.'):]
	starts := slices.ContainsFunc(settingNames(), func(known string) bool { return strings.HasPrefix(known, first+".") })
	ends := slices.ContainsFunc(settingNames(), func(known string) bool { return strings.HasSuffix(known, last) })
	return last == ".ms" || last == ".bytes" || (starts && ends) || (starts && strings.Count(name, ".") > 1)
}
