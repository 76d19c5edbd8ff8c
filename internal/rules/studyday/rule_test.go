package studyday

import (
	"testing"
	"time"
)

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	location, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return location
}

func TestDayTurnsAtTheStartHour(t *testing.T) {
	for _, test := range []struct {
		name, zone string
		hour       int
		turn, want string
	}{
		{"an ordinary day", "UTC", 4, "2026-06-10T04:00:00Z", "2026-06-10"},
		{"midnight at new year", "Europe/Berlin", 0, "2027-01-01T00:00:00+01:00", "2027-01-01"},
		{"clocks forward", "America/New_York", 4, "2026-03-08T04:00:00-04:00", "2026-03-08"},
		{"clocks back", "America/New_York", 4, "2026-11-01T04:00:00-05:00", "2026-11-01"},
		{"start hour skipped", "America/New_York", 2, "2026-03-08T03:00:00-04:00", "2026-03-08"},
		{"start hour repeated", "America/New_York", 1, "2026-11-01T01:00:00-04:00", "2026-11-01"},
		{"midnight skipped", "America/Santiago", 0, "2026-09-06T01:00:00-03:00", "2026-09-06"},
		{"half-hour zone", "Asia/Kolkata", 4, "2026-06-10T04:00:00+05:30", "2026-06-10"},
		{"half an hour skipped", "Australia/Lord_Howe", 2, "2026-10-04T02:30:00+11:00", "2026-10-04"},
		{"half an hour repeated", "Australia/Lord_Howe", 2, "2026-04-05T02:00:00+10:30", "2026-04-05"},
	} {
		t.Run(test.name, func(t *testing.T) {
			rule := Rule{zone(t, test.zone), test.hour}
			turn, err := time.Parse(time.RFC3339, test.turn)
			if err != nil {
				t.Fatal(err)
			}
			want := date(t, test.want)
			for offset, want := range map[time.Duration]Date{
				-time.Minute: want.AddDays(-1), -time.Nanosecond: want.AddDays(-1), 0: want, time.Minute: want, 90 * time.Minute: want,
			} {
				if got := rule.Day(turn.Add(offset)); got != want {
					t.Errorf("%v after the turn: got %s, want %s", offset, got, want)
				}
			}
		})
	}
}

// Troll's clocks go back two hours, and until 2011 St. John's went back across midnight:
// in both, the wall clock reaches a start hour and then falls behind it again.
func TestDayNeverGoesBackOrSkips(t *testing.T) {
	for name, year := range map[string]int{
		"America/New_York": 2026, "America/Havana": 2026, "Australia/Lord_Howe": 2026,
		"Antarctica/Troll": 2026, "Pacific/Chatham": 2040, "America/St_Johns": 2010,
	} {
		for _, hour := range []int{0, 1, 2, 3, 4, 23} {
			rule := Rule{zone(t, name), hour}
			now := time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)
			for last := rule.Day(now); now.Year() == year; now = now.Add(15 * time.Minute) {
				day := rule.Day(now)
				if step := day.Sub(last); step != 0 && step != 1 {
					t.Fatalf("%s, hour %d: %s follows %s at %v", name, hour, day, last, now)
				}
				last = day
			}
		}
	}
}

func TestZeroRuleIsMidnightUTC(t *testing.T) {
	if got := (Rule{}).Day(time.Date(2026, 6, 10, 1, 0, 0, 0, zone(t, "Asia/Tokyo"))); got.String() != "2026-06-09" {
		t.Errorf("got %s", got)
	}
}
