package drill

import (
	"html/template"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/stress"
)

// content is the piece of the catalog that a drill asks about.
type content struct {
	Summary
	answer   catalog.Text
	signal   catalog.Text
	options  []catalog.Text
	lesson   *catalog.Lesson
	taughtIn string
	estimate catalog.Estimate
}

func plain(text string) catalog.Text {
	return catalog.Text{Markdown: text, HTML: template.HTML(template.HTMLEscapeString(text))} //nolint:gosec // escaped here
}

// inline strips the <p> element from a text of one paragraph, so that it can be used as a heading.
func inline(text catalog.Text) catalog.Text {
	inner, ok := strings.CutPrefix(strings.TrimSpace(string(text.HTML)), "<p>")
	if inner, rest, _ := strings.Cut(inner, "</p>"); ok && rest == "" {
		text.HTML = template.HTML(inner) //nolint:gosec // part of what the catalog rendered
	}
	return text
}

// caseOf returns a ref's case and the twist. The twist is "" if it was removed from the catalog.
func (s *Service) caseOf(ref Ref, twist string) (*catalog.Case, string, bool) {
	c, ok := s.catalog.Case(ref.Case)
	if !ok || !slices.ContainsFunc(c.Twists, func(t catalog.TwistInfo) bool { return t.ID == twist }) {
		twist = ""
	}
	return c, twist, ok
}

// summarize describes a drill, without its dates. It is false if the content has left the catalog.
func (s *Service) summarize(refText, twist string) (Summary, bool) {
	found, ok := s.lookUp(parseRef(refText), twist)
	return found.Summary, ok
}

// lookUp finds a drill's content, with its case's default numbers. The variants are cached, because a list needs one for each drill.
func (s *Service) lookUp(ref Ref, twist string) (content, bool) {
	c, twist, ofCase := s.caseOf(ref, twist)
	if !ofCase {
		return s.find(ref, nil)
	}
	key := [2]string{c.ID, twist}
	cached, ok := s.variants.Load(key)
	if !ok {
		made, err := c.Variant(twist, nil)
		if err != nil {
			return content{}, false
		}
		cached, _ = s.variants.LoadOrStore(key, made)
	}
	return s.find(ref, cached.(*catalog.Variant))
}

// find looks a drill up in its case's variant, which is nil if it has none.
func (s *Service) find(ref Ref, v *catalog.Variant) (content, bool) {
	c := content{Summary: Summary{Ref: ref.String(), Kind: ref.Kind, Case: ref.Case}}
	if ref.Kind == Quiz {
		ok := s.fillQuiz(&c, ref.ID)
		return c, ok
	}
	study := s.catalog.Study()
	if ref.Kind == Question {
		for _, q := range s.catalog.Questions() {
			if q.ID == ref.ID {
				c.From, c.Question, c.answer, c.signal = q.Topic, q.Question, q.Answer, q.Signal
				c.lesson = study.Lesson(q.Lesson)
				return c, true
			}
		}
	}
	if v == nil {
		return c, false
	}
	c.From = v.Title
	switch {
	case ref.Kind == Point:
		for _, p := range v.Points {
			if p.ID == ref.ID {
				c.Question, c.answer, c.taughtIn = inline(p.DrillQuestion), p.DrillAnswer, taughtInPath(p.TaughtIn, v)
				c.lesson = study.Lesson(p.Lesson)
			}
		}
	case ref.Kind == Estimate:
		for _, e := range v.Estimates {
			if e.ID == ref.ID {
				c.Question, c.answer, c.taughtIn, c.estimate = plain(e.Label), e.Working, "/compare#estimates", e
				c.lesson = study.Lesson(estimatingLesson)
			}
		}
	case ref.Kind == Flaw && v.Stress != nil:
		for _, r := range stress.Requirements(v.Stress.Brief) {
			if r.ID == ref.ID {
				c.Question, c.taughtIn, c.lesson = flawQuestion(r), "/stress", study.LessonForVerdict(r.ID)
			}
		}
	}
	return c, c.Question.Markdown != ""
}

func flawQuestion(r stress.Requirement) catalog.Text {
	return plain("Your design failed “" + r.Title + "”. What goes wrong, and what fixes it?")
}

// taughtInPath returns the page and anchor that teach a rubric point, relative to the session's URL.
func taughtInPath(taughtIn string, v *catalog.Variant) string {
	for _, dive := range v.Dives {
		if dive.ID == taughtIn {
			return "/dives#dive-" + dive.ID
		}
		for _, step := range dive.Steps {
			if dive.ID+"/"+step.ID == taughtIn {
				return "/dives#step-" + dive.ID + "." + step.ID
			}
		}
	}
	return "/compare#" + taughtIn
}
