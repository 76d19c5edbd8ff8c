package catalog

import (
	"strings"

	"caseload.example/caseload.git/internal/content/markdown"
	"caseload.example/caseload.git/internal/text/source"
)

// InterviewQuestion is a question to answer aloud in two minutes.
type InterviewQuestion struct {
	ID       string
	Topic    string
	Question Text // inline
	Answer   Text
	Signal   Text
	Lesson   string // the id of the lesson that teaches it, or ""
}

// questionItem is an interview question with its source positions.
type questionItem struct {
	item
	topic  string
	lesson entry
}

func (q questionItem) allTexts() []*text { return append(q.texts.list(), q.title) }

// readQuestions adds the questions of one file to a list.
func readQuestions(file *source.File, into *[]questionItem, log *source.Log) {
	r := &sectionReader{file: file, log: log}
	for _, topic := range r.children(markdown.Outline(file.Text)) {
		for _, s := range r.children(topic) {
			q := questionItem{topic: topic.Title}
			if !log.Clean(func() {
				q.item = r.itemOf(s, []string{hAnswer, hSignal}, hLesson)
				if t := q.texts[hLesson]; t != nil {
					q.lesson = entry{strings.Trim(t.sampleText(), "` \n"), t.at}
				}
				if q.title = newText(s.Title, markdown.Inline, q.at, log); q.title == nil {
					log.Add(q.at, "Write it before the id.", "%s has no question", q.id)
				}
			}) {
				continue
			}
			if log.Clean(func() { rejectPlaceholders(q.allTexts(), log) }) {
				add(into, q, log)
			}
		}
	}
}

func (q questionItem) question() InterviewQuestion {
	var f filler
	return InterviewQuestion{ID: q.id, Topic: q.topic, Question: f.text(q.title), Answer: f.text(q.texts[hAnswer]), Signal: f.text(q.texts[hSignal]), Lesson: q.lesson.id}
}
