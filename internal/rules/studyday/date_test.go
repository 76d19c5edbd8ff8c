package studyday

import (
	"encoding/json"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/problem"
)

func date(t *testing.T, text string) Date {
	t.Helper()
	d, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"2026-03-08": "2026-03-08", "  2026/3/8\r\n": "2026-03-08", "2028.02.29": "2028-02-29",
		"0001-01-01": "0001-01-01", "1969-12-31": "1969-12-31", "9999-12-31": "9999-12-31",
	} {
		if got := date(t, text).String(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	for text, cause := range map[string]string{
		"": "YYYY-MM-DD", "03/04/2026": "YYYY-MM-DD", "2026-03-08T10:00:00Z": "YYYY-MM-DD", "0000-12-31": "no year 0",
		"2026-13-01": "no month 13", "2026-02-29": "February 2026 has days 1 to 28", "2026-04-00": "days 1 to 30",
	} {
		if _, err := Parse(text); problem.KindOf(err) != problem.Invalid || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want a problem that says %q", text, err, cause)
		}
	}
}

func TestArithmetic(t *testing.T) {
	from, to := date(t, "2028-02-27"), date(t, "2028-03-01")
	if from.AddDays(3) != to || from.Sub(to) != -3 || !from.Before(to) || to.Before(to) {
		t.Errorf("%s should be three days before %s", from, to)
	}
	if got := to.Format("Mon, Jan 2"); got != "Wed, Mar 1" {
		t.Errorf("got %q", got)
	}
	if none := (Date{}).AddDays(3); !none.IsZero() || none.String() != "" {
		t.Errorf("no date became %q", none)
	}
}

func TestJSON(t *testing.T) {
	var dates []Date
	if err := json.Unmarshal([]byte(`["2026-03-08", null, ""]`), &dates); err != nil {
		t.Fatal(err)
	}
	if got, err := json.Marshal(dates); err != nil || string(got) != `["2026-03-08",null,null]` {
		t.Errorf("got %s, %v", got, err)
	}
	if err := json.Unmarshal([]byte(`["2026-02-30"]`), &dates); problem.KindOf(err) != problem.Invalid {
		t.Errorf("an impossible date gave %v", err)
	}
}
