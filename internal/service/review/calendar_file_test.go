package review

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/service/account"
)

var noon = time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC)

func holds(t *testing.T, file string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(file, strings.ReplaceAll(text, "\n", "\r\n")) {
			t.Errorf("no %q in\n%s", text, file)
		}
	}
}

func TestTitlesAreEscapedAndFolded(t *testing.T) {
	var user account.User
	long := strings.Repeat("注文 é😀", 30)
	item := Item{Ref: "a", Title: "a, b; c\\d\nEND:VEVENT " + long, Due: user.Rule.Day(noon)}
	file := string(writeCalendar(user, []Item{item}, noon))
	for line := range strings.SplitSeq(strings.TrimSuffix(file, "\r\n"), "\r\n") {
		if len(line) > 75 || !utf8.ValidString(line) || strings.ContainsAny(line, "\r\n") {
			t.Errorf("bad line %q", line)
		}
	}
	holds(t, strings.ReplaceAll(file, "\r\n ", ""),
		`SUMMARY:Review: a\, b\; c\\d\nEND:VEVENT `+long+"\n", "REFRESH-INTERVAL;VALUE=DURATION:PT1H\n",
		"DTSTAMP:20261231T120000Z\nDTSTART;VALUE=DATE:20261231\nDTEND;VALUE=DATE:20270101\n")
}

func TestEventsMoveAndKeepTheirUIDs(t *testing.T) {
	user := account.User{ID: uuid.New()}
	today := user.Rule.Day(noon)
	user.InterviewOn = today.AddDays(9)
	reviews := []Item{{Ref: "a", Title: "A", Due: today.AddDays(-3)}, {Ref: "b", Title: "B", Due: today.AddDays(2)}}
	uids := regexp.MustCompile(`UID:.*`)

	before := string(writeCalendar(user, reviews, noon))
	holds(t, before, "20270101\nSUMMARY:Review: A\nDESCRIPTION:Due since December 28.", "20270103\nSUMMARY:Review: B\nDESCRIPTION:About",
		"20270109\nDTEND;VALUE=DATE:20270110\nSUMMARY:System-design interview")
	reviews[1].Due, user.InterviewOn = today.AddDays(5), today.AddDays(20)
	first, second := uids.FindAllString(before, -1), uids.FindAllString(string(writeCalendar(user, reviews, noon.AddDate(0, 0, 1))), -1)
	if !slices.Equal(first, second) || len(slices.Compact(slices.Sorted(slices.Values(first)))) != 3 {
		t.Errorf("%q became %q", first, second)
	}
}

func TestAnEmptyCalendarHasAComponent(t *testing.T) {
	holds(t, string(writeCalendar(account.User{}, nil, noon)),
		"BEGIN:VTIMEZONE\nTZID:UTC\nBEGIN:STANDARD\nDTSTART:19700101T000000\nTZOFFSETFROM:+0000\nTZOFFSETTO:+0000\nEND:STANDARD\n")
}
