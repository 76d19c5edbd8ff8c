package catalog

import (
	"html/template"

	"caseload.example/caseload.git/internal/draw/figure"
)

// Study is the study path, rendered once. It never changes once loaded.
type Study struct {
	Modules    []*Module // by position
	Labs       []*Lab
	LabSetup   Page
	HowToStudy Page
	Paths      []StudyPath

	lessons  map[string]*Lesson
	verdicts map[string]string
}

// Module is a few lessons on one subject, with their quizzes.
type Module struct {
	ID, Title, Summary string
	Position           int
	Priority           string // core, useful or deep
	Cases              []string
	Lessons            []*Lesson
	WarmUp, SelfCheck  []QuizQuestion
	Mistakes           Text
	Mastery            []MasteryCheck
}

// Lesson is ten minutes on one thing.
type Lesson struct {
	ID, Title, Summary string
	Module             *Module
	Minutes            int
	TryIt, Answer      Text
	Body               []Section
}

// Page is a text that stands alone.
type Page struct {
	Title string
	Body  []Section
}

// Section is what stands under one heading. The text before the first has no title.
type Section struct {
	Kind   string // "" for one that is shown, or "predict" or "deeper" for a fold
	Title  Text   // inline, without the kind's prefix
	Blocks []Block
}

// Block is one of three things.
type Block struct {
	Text   Text
	Figure *LessonFigure
	Design *LessonDesign
}

// LessonFigure is a figure to step through.
type LessonFigure struct {
	Title    string
	Figure   figure.Figure
	Captions []Text               // one for each arrow
	SVG      func() template.HTML // whole and numbered; drawn on first use
}

// LessonDesign is a small design for the reader to run.
type LessonDesign struct {
	ID, Title, YAML string // the id is LESSON.N
}

// QuizQuestion has one right option.
type QuizQuestion struct {
	ID       string // MODULE.ID
	Question Text   // inline
	Options  []QuizOption
}

// QuizOption is an answer, with why it is right or wrong.
type QuizOption struct {
	Text, Why Text // inline
	Right     bool
}

// MasteryCheck is something that a reader of a module can do.
type MasteryCheck struct {
	ID   string // MODULE.ID
	Text Text   // inline
}

// Lab is an exercise on real brokers.
type Lab struct {
	ID, Title, Summary, Module string
	Minutes, Brokers           int
	Goal, Check                Text
	Steps                      []LabStep
}

// LabStep is some commands, what to predict of them, and their result.
type LabStep struct {
	ID, Title             string
	Text, Predict, Result Text
}

// StudyPath is a short way through the lessons.
type StudyPath struct {
	ID, Title, Summary string
	Lessons            []string
}

// Lesson returns the lesson with that id, or nil.
func (s *Study) Lesson(id string) *Lesson { return s.lessons[id] }
