package catalog

import (
	"path"
	"regexp"
	"strings"

	"caseload.example/caseload.git/internal/content/markdown"
	"caseload.example/caseload.git/internal/text/source"
)

var (
	listMarker = regexp.MustCompile(`^(?:[-*+]|\d+\.)\s+(?:\[([ xX]?)\]\s+)?`)
	masteryID  = regexp.MustCompile(`\s*\{\s*#\s*([^{}\s]*)\s*\}$`)
)

// quizItem is a quiz question and its position in the file.
type quizItem struct {
	entry
	QuizQuestion
}

func (p *studyPart) readModule(dir string) {
	if !validID(dir) {
		p.log.Add(source.Path(p.from.displayPath(dir)), "Rename the folder. "+idHelp, "%.70q is not a valid id", dir)
		return
	}
	lessons, name := p.numberedIn(dir, moduleFile)
	m := &Module{ID: dir}
	p.module, p.at = m, source.Path(p.from.displayPath(path.Join(dir, moduleFile)))
	for _, file := range lessons {
		p.addLesson(file)
	}
	d := p.open(name, "title", "summary", "position", "priority", "cases")
	if d == nil {
		return
	}
	m.Title, m.Summary = oneLine(d.fields["title"]), oneLine(d.fields["summary"])
	m.Position = d.fields["position"].Required().Int(1, maxPosition)
	m.Priority = d.fields["priority"].Required().OneOf("core", "useful", "deep")
	m.Cases = mapSlice(d.fields["cases"].List(), func(v source.Value) string { return p.addReference("case", v) })
	s := d.sections("Warm-up", "Common mistakes", "Self-check", "Mastery")
	m.WarmUp, m.Mistakes, m.SelfCheck, m.Mastery = d.quiz(s[0]), d.prose(s[1]), d.quiz(s[2]), d.mastery(s[3])
}

// listItem is an entry of a list, with the quote under it.
type listItem struct {
	at          source.Pos
	text, quote string
	ticked      bool
}

// list reads a section that is one list.
func (d *document) list(s *markdown.Section) (items []listItem) {
	for i, line := range s.Lines() {
		at, trimmed := d.line(s.Line+1+i), strings.TrimSpace(line)
		switch m, last := listMarker.FindStringSubmatch(line), len(items)-1; {
		case trimmed == "" || trimmed == "---":
		case m != nil:
			items = append(items, listItem{at: at, text: line[len(m[0]):], ticked: strings.EqualFold(m[1], "x")})
		case last < 0:
			d.log.Add(at, `Move it into the heading, or start it with "- ".`, "this text would never be shown")
		case trimmed[0] == '>' || items[last].quote != "":
			items[last].quote += " " + strings.TrimPrefix(trimmed, ">")
		default:
			items[last].text += " " + trimmed
		}
	}
	return items
}

func (d *document) quiz(parent *markdown.Section) (quiz []QuizQuestion) {
	for _, s := range d.reader.children(parent) {
		q := QuizQuestion{ID: d.module.ID + "." + s.ID, Question: d.render(s.Title, markdown.Inline)}
		e, right := d.reader.entry(s), 0
		for _, option := range d.list(s) {
			why := d.render(option.quote, markdown.Inline)
			if why.Markdown == "" {
				d.log.Add(option.at, "Add a line under it that starts with >.", "the option is not explained")
			}
			if option.ticked {
				right++
			}
			q.Options = append(q.Options, QuizOption{Text: d.render(option.text, markdown.Inline), Why: why, Right: option.ticked})
		}
		if n := len(q.Options); n < 3 || n > 4 {
			d.log.Add(e.at, "Give it three or four.", "the question has %d options", n)
		} else if right != 1 {
			d.log.Add(e.at, "Mark exactly one with [x].", "the question has %d right options", right)
		}
		add(&d.questions, quizItem{e, q}, d.log)
		quiz = append(quiz, q)
	}
	return quiz
}

func (d *document) mastery(s *markdown.Section) (checks []MasteryCheck) {
	var seen []entry
	for _, it := range d.list(s) {
		m := masteryID.FindStringSubmatch(it.text)
		if m == nil || m[1] == "" {
			d.log.Add(it.at, "End it with one, like {#second-loss}.", "the mastery check has no id")
			continue
		}
		add(&seen, newEntry(m[1], it.at, d.log), d.log)
		checks = append(checks, MasteryCheck{ID: d.module.ID + "." + m[1], Text: d.render(strings.TrimSuffix(it.text, m[0]), markdown.Inline)})
	}
	return checks
}
