package practice_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/rules/session"
	. "caseload.example/caseload.git/internal/service/practice"
)

func TestAnAnswerKeepsItsNewestRefusedTexts(t *testing.T) {
	f := newFixture(t)
	f.start(session.Mock)
	keep := func(part, text string, later time.Duration) {
		f.now.Advance(later)
		const staleVersion = 7
		var refusal *SaveConflict
		if _, err := f.SaveAnswer(t.Context(), f.user, f.id, part, text, staleVersion); !errors.As(err, &refusal) {
			t.Fatalf("a stale save of %q: %v", text, err)
		}
	}
	keep("requirements", "another answer's", 0)
	for n := range MaxKeptTexts {
		keep("topics", fmt.Sprint(n), time.Second)
	}
	keep("topics", "0", time.Second)
	keep("topics", "one too many", time.Second)
	keep("topics", "after the clock stepped back", -time.Hour)

	kept := f.view().Kept
	want(t, "kept", len(kept), MaxKeptTexts+1)
	for text, stays := range map[string]bool{
		"another answer's": true, "0": true, "1": false, "2": false, "3": true, "one too many": true, "after the clock stepped back": true,
	} {
		want(t, text, slices.ContainsFunc(kept, func(k KeptText) bool { return k.Text == text }), stays)
	}
}
