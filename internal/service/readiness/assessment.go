package readiness

import (
	"context"
	"fmt"
	"slices"

	"caseload.example/caseload.git/internal/rules/evidence"
	"caseload.example/caseload.git/internal/rules/studyday"
	"caseload.example/caseload.git/internal/service/account"
)

// judgment is an assessment with what it was made from.
type judgment struct {
	Assessment
	today    studyday.Date
	attempts []*evidence.Attempt // newest first
	outcomes []evidence.Outcome  // one for each evidence check
}

// Assess returns the checks, and whether the user is ready.
func (s *Service) Assess(ctx context.Context, user account.User) (Assessment, error) {
	j, err := s.judge(ctx, user)
	return j.Assessment, err
}

func (s *Service) judge(ctx context.Context, user account.User) (j judgment, err error) {
	now := s.clock.Now()
	if j.attempts, err = s.practice.GradedAttempts(ctx, user); err != nil {
		return j, err
	}
	var ticked []string
	if err := s.db.Select(ctx, &ticked, `SELECT check_id FROM self_checks WHERE user_id = $1 AND met`, user.ID); err != nil {
		return j, fmt.Errorf("load self checks: %w", err)
	}
	j.today, j.Rule = user.Rule.Day(now), s.list.Rule.String()
	j.TargetLevel, j.TargetTitle = user.TargetLevel, s.list.Scale.LevelTitle(user.TargetLevel)
	j.outcomes = s.list.Judge(evidence.Candidate{Today: j.today, Target: j.TargetLevel, Cases: s.cases, Attempts: j.attempts})
	for i, o := range j.outcomes {
		j.add(&j.Evidence, evidenceCheck(s.list.Evidence[i], o))
	}
	for _, c := range s.list.Self {
		j.add(&j.Self, selfCheck(c, slices.Contains(ticked, c.ID)))
	}
	j.Ready = j.Evidence.Met == j.Evidence.Total && j.Self.Met == j.Self.Total
	j.Headline, j.Summary = j.words(s.list.Rule)
	return j, nil
}

func (a *Assessment) add(tally *CheckTally, check ReadinessCheck) {
	a.Checks = append(a.Checks, check)
	tally.Total++
	if check.Met {
		tally.Met++
	}
}

func evidenceCheck(c evidence.Check, o evidence.Outcome) ReadinessCheck {
	check := ReadinessCheck{
		ID: c.ID, Kind: EvidenceKind, Group: "Shown in attempts", Text: c.Text, Met: o.Met(),
		Have: o.Have, Need: o.Need, Progress: o.Progress, Stale: o.Stale, Needs: o.Needs,
	}
	for _, a := range o.Shown {
		check.Links = append(check.Links, linkTo(a))
	}
	return check
}

func (j *judgment) words(rule evidence.Rule) (headline, summary string) {
	shown := fmt.Sprintf("Your attempts meet %d of %d evidence checks, and you have ticked %d of %d self checks.",
		j.Evidence.Met, j.Evidence.Total, j.Self.Met, j.Self.Total)
	switch {
	case j.Ready:
		return fmt.Sprintf("Ready at %s level, by every check here", j.TargetTitle),
			fmt.Sprintf("An attempt counts for %d days, so keep up your reviews.", rule.FreshDays)
	case len(j.attempts) == 0:
		return "Too early to say", "Readiness comes from graded mocks and reviews, and you have none yet."
	case j.Evidence.Met == j.Evidence.Total:
		return "Nearly ready: only self checks are left", shown
	case !slices.ContainsFunc(j.outcomes, func(o evidence.Outcome) bool { return !o.Met() && !o.Stale }):
		return "Your evidence has gone stale", fmt.Sprintf("%s The rest were met by attempts that are now over %d days old.", shown, rule.FreshDays)
	}
	if objection := rule.Objection(j.attempts[0]); objection != "" && !j.attempts[0].Prompt {
		shown += " Your latest attempt does not count. " + objection
	}
	return "Not ready yet", shown
}
