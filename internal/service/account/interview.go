package account

import (
	"strings"

	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/rules/studyday"
)

const (
	defaultLevel = "senior"
	// maxDaysAhead catches a mistyped year.
	maxDaysAhead = 731
)

// HasInterview reports whether an interview is set for today or later.
func (s Settings) HasInterview(today studyday.Date) bool { return !s.InterviewOn.Before(today) }

func checkInterview(on, today studyday.Date) error {
	switch {
	case on.IsZero():
		return nil
	case on.Before(today):
		return problem.New(problem.Invalid, "The interview date %s is in the past: your study day is %s. Choose that day or a later one, or clear the date.", on, today)
	case on.Sub(today) > maxDaysAhead:
		return problem.New(problem.Invalid, "The interview date %s is more than two years away. Check the year.", on)
	}
	return nil
}

var levelSpelling = strings.NewReplacer(" ", "", "-", "", "_", "")

func findLevel(text string) (string, error) {
	level := levelSpelling.Replace(strings.ToLower(strings.TrimSpace(text)))
	if level != "sde2" && level != "senior" && level != "staff" {
		return "", problem.New(problem.Invalid, "%.40q is not a target level. Choose sde2, senior or staff.", text)
	}
	return level, nil
}
