package search

import (
	"fmt"
	"strings"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/kafka"
	"caseload.example/caseload.git/internal/text/terms"
)

func documentsOf(content *catalog.Catalog) (all []document) {
	add := func(hit Hit, body ...string) {
		all = append(all, document{hit, terms.Fold(hit.Title), terms.Fold(hit.About), terms.Fold(strings.Join(body, "\n"))})
	}
	for _, module := range content.Study().Modules {
		for _, lesson := range module.Lessons {
			body := []string{module.Title, lesson.TryIt.Markdown, lesson.Answer.Markdown}
			for _, section := range lesson.Body {
				body = append(body, section.Title.Markdown)
				for _, block := range section.Blocks {
					body = append(body, block.Text.Markdown)
				}
			}
			add(Hit{"lesson", lesson.Title, lesson.Summary, "/learn/lessons/" + lesson.ID}, body...)
		}
	}
	for _, lab := range content.Study().Labs {
		add(Hit{"lab", lab.Title, lab.Summary, "/learn/labs/" + lab.ID}, lab.Goal.Markdown, lab.Check.Markdown)
	}
	for _, c := range content.Cases() {
		add(Hit{"case", c.Title, c.Summary, "/cases/" + c.ID}, c.ID)
	}
	for _, p := range content.Prompts() {
		add(Hit{"prompt", p.Title, p.Summary, "/cases/" + p.ID}, p.ID)
	}
	for _, q := range content.Questions() {
		add(Hit{"question", strings.ReplaceAll(q.Question.Markdown, "`", ""), q.Topic, "/questions/" + q.ID})
	}
	for _, scope := range []kafka.Scope{
		kafka.ProducerScope, kafka.ConsumerScope, kafka.TopicScope, kafka.BrokerScope, kafka.GroupScope, kafka.StreamsScope, kafka.ConnectScope,
	} {
		for _, s := range kafka.Settings(scope, kafka.Java) {
			about := fmt.Sprintf("A %s setting. Default: %s. Values: %s.", scope, s.Default, s.Values)
			if s.Note != "" {
				about += " Note: " + s.Note
			}
			add(Hit{Kind: "setting", Title: s.Name, About: about})
		}
	}
	return all
}
