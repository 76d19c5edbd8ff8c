package drill

import (
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/content/catalog"
)

// estimatingLesson is the id of the lesson that every estimate drill links to.
const estimatingLesson = "estimating"

// LessonLink names the lesson behind a drill.
type LessonLink struct {
	Title string `json:"title"`
	Path  string `json:"path"`
}

func linkTo(lesson *catalog.Lesson) *LessonLink {
	if lesson == nil {
		return nil
	}
	return &LessonLink{lesson.Title, "/learn/lessons/" + lesson.ID}
}

// fillQuiz makes c the drill of a quiz question. It is false if there is no such question.
func (s *Service) fillQuiz(c *content, id string) bool {
	q, module, ok := s.catalog.Study().Question(id)
	if !ok {
		return false
	}
	c.From, c.Question, c.taughtIn = module.Title, q.Question, "/learn/modules/"+module.ID
	for _, option := range q.Options {
		c.options = append(c.options, option.Text)
		if option.Right {
			c.answer = catalog.Text{
				Markdown: option.Text.Markdown + "\n\n" + option.Why.Markdown,
				HTML:     "<p><strong>" + option.Text.HTML + "</strong></p><p>" + option.Why.HTML + "</p>",
			}
		}
	}
	// Sort the options, because the author's order could reveal the right one.
	slices.SortFunc(c.options, func(a, b catalog.Text) int { return strings.Compare(a.Markdown, b.Markdown) })
	return true
}
