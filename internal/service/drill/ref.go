package drill

import "strings"

// Kind is what a drill was made from.
type Kind string

// The kinds. A logged drill of any other kind is kept, and not scheduled.
const (
	Point    Kind = "point"    // a rubric point
	Estimate Kind = "estimate" // a wrong estimate
	Flaw     Kind = "flaw"     // a failed stress verdict
	Question Kind = "question" // an interview question
	Quiz     Kind = "quiz"     // a question of a module's quiz
)

// Title is the kind as a label.
func (k Kind) Title() string {
	return map[Kind]string{Point: "Rubric point", Estimate: "Estimate", Flaw: "Find the flaw", Question: "Interview question", Quiz: "Quiz question"}[k]
}

// Ref names a drill. The same miss has the same Ref.
type Ref struct {
	Kind Kind
	Case string // empty for a Question or a Quiz
	ID   string
}

// String is KIND:CASE:ID, or KIND:ID without a case.
func (r Ref) String() string {
	if r.Case == "" {
		return string(r.Kind) + ":" + r.ID
	}
	return string(r.Kind) + ":" + r.Case + ":" + r.ID
}

func parseRef(text string) Ref {
	kind, rest, _ := strings.Cut(text, ":")
	if caseID, id, ok := strings.Cut(rest, ":"); ok {
		return Ref{Kind(kind), caseID, id}
	}
	return Ref{Kind: Kind(kind), ID: rest}
}
