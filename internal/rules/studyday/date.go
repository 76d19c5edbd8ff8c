package studyday

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"caseload.example/caseload.git/internal/problem"
)

// Date is a calendar date, with no time and no zone. Dates compare with ==.
// The zero Date means "none": it is "" in text, and null in JSON and SQL.
type Date struct {
	ordinal int // 1 is January 1 of year 1
}

const (
	unixOrdinal = 719163 // January 1, 1970
	daySeconds  = 24 * 60 * 60
)

// dateOf returns the date that t shows in its own location.
func dateOf(t time.Time) Date {
	year, month, day := t.Date()
	midnight := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return Date{unixOrdinal + int(midnight.Unix()/daySeconds)}
}

// Only year-first dates are read: 03/04/2026 means different days in different countries.
var yearFirst = regexp.MustCompile(`^(\d{4})[-/. ](\d{1,2})[-/. ](\d{1,2})$`)

// Parse reads YYYY-MM-DD. Slashes, dots, missing leading zeros and surrounding space are fine.
func Parse(text string) (Date, error) {
	text = strings.TrimSpace(text)
	match := yearFirst.FindStringSubmatch(text)
	if match == nil {
		return Date{}, problem.New(problem.Invalid, "%.40q is not a date. Write it as YYYY-MM-DD, like 2026-03-08.", text)
	}
	year, _ := strconv.Atoi(match[1])
	month, _ := strconv.Atoi(match[2])
	day, _ := strconv.Atoi(match[3])
	if year == 0 {
		return Date{}, problem.New(problem.Invalid, "%q is not a date: there is no year 0.", text)
	}
	if month < 1 || month > 12 {
		return Date{}, problem.New(problem.Invalid, "%q is not a date: there is no month %d. Write it as YYYY-MM-DD.", text, month)
	}
	last := time.Date(year, time.Month(month)+1, 0, 0, 0, 0, 0, time.UTC)
	if day < 1 || day > last.Day() {
		return Date{}, problem.New(problem.Invalid, "%q is not a date: %s has days 1 to %d.", text, last.Format("January 2006"), last.Day())
	}
	return dateOf(last).AddDays(day - last.Day()), nil
}

// IsZero reports whether d is no date.
func (d Date) IsZero() bool { return d.ordinal == 0 }

// AddDays returns the date n days after d. The zero Date stays zero.
func (d Date) AddDays(n int) Date {
	if d.IsZero() {
		return d
	}
	return Date{d.ordinal + n}
}

// Sub returns the days from other to d.
func (d Date) Sub(other Date) int { return d.ordinal - other.ordinal }

// Before reports whether d is earlier than other. The zero Date is earlier than all others.
func (d Date) Before(other Date) bool { return d.ordinal < other.ordinal }

// Format writes d in a layout of the time package.
func (d Date) Format(layout string) string {
	if d.IsZero() {
		return ""
	}
	return time.Unix(int64(d.ordinal-unixOrdinal)*daySeconds, 0).UTC().Format(layout)
}

// String returns YYYY-MM-DD.
func (d Date) String() string { return d.Format(time.DateOnly) }

// MarshalText implements encoding.TextMarshaler.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. Blank text is no date.
func (d *Date) UnmarshalText(text []byte) error {
	if strings.TrimSpace(string(text)) == "" {
		*d = Date{}
		return nil
	}
	parsed, err := Parse(string(text))
	if err != nil {
		return err
	}
	*d = parsed
	return nil
}

// MarshalJSON implements json.Marshaler.
func (d Date) MarshalJSON() ([]byte, error) {
	if d.IsZero() {
		return []byte("null"), nil
	}
	return json.Marshal(d.String())
}

// Value implements driver.Valuer. It sends text, which no connection's time zone can shift.
func (d Date) Value() (driver.Value, error) {
	if d.IsZero() {
		return nil, nil
	}
	return d.String(), nil
}

// Scan implements sql.Scanner.
func (d *Date) Scan(src any) error {
	switch src := src.(type) {
	case nil:
		*d = Date{}
	case time.Time:
		*d = dateOf(src)
	default:
		return fmt.Errorf("cannot read a %T as a date", src)
	}
	return nil
}
