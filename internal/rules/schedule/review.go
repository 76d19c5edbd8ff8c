package schedule

// ReviewMinutes is the time limit of a review, to the nearest minute:
// 80% of the case's for the first review, and 65% after that.
func ReviewMinutes(caseMinutes, earlierReviews int) int {
	percent := 80
	if earlierReviews > 0 {
		percent = 65
	}
	return (caseMinutes*percent + 50) / 100
}

// ReviewCount is how many of a case's sessions were reviews: all but the first.
func ReviewCount(sessions int) int { return max(sessions-1, 0) }

// Risk ranks due cases: how late a case would be tomorrow, as a share of its
// interval. A day's delay costs a shaky case more than a mastered one, and any
// case that is left long enough overtakes those that have just come due.
func Risk(status Status, daysOverdue int) float64 {
	if status.Days() == 0 {
		return 0
	}
	return float64(daysOverdue+1) / float64(status.Days())
}
