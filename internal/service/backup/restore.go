package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/google/uuid"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"caseload.example/caseload.git/internal/postgres"
	"caseload.example/caseload.git/internal/problem"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/practice"
)

// RestoreOptions are all optional.
type RestoreOptions struct {
	Preview bool // do all the work, then roll it back
	AnySize bool // lift MaxBytes
}

// ErrTooLarge refuses a backup of more than MaxBytes.
var ErrTooLarge = problem.New(problem.TooLarge,
	"This backup is over the limit of %d MB. Restore it on the server with `caseload import --any-size`. Nothing was changed.", MaxBytes>>20)

var errPreviewed = errors.New("only a preview")

// Restore merges a backup into the user's progress, wholly or not at all.
func (s *Service) Restore(ctx context.Context, user uuid.UUID, from io.Reader, options RestoreOptions) (*RestoreOutcome, error) {
	// The whole file arrives first, so that a slow upload holds no transaction open.
	file, err := spool(func(to io.Writer) error {
		if options.AnySize {
			_, err := io.Copy(to, from)
			return err
		}
		size, err := io.Copy(to, io.LimitReader(from, MaxBytes+1))
		if size > MaxBytes {
			return ErrTooLarge
		}
		return err
	})
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, refuse("This backup did not arrive whole. Send it again.")
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	if err := checkHeader(file); err != nil {
		return nil, err
	}
	select {
	case s.restoring <- struct{}{}:
		defer func() { <-s.restoring }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}

	outcome := &RestoreOutcome{Preview: options.Preview, Added: map[string]int64{}, Updated: map[string]int64{}}
	err = postgres.InTx(ctx, s.db, func(tx *sqlx.Tx) error {
		if err := s.restore(ctx, tx, user, file, outcome); err != nil || !options.Preview {
			return err
		}
		return errPreviewed
	})
	if err != nil && !errors.Is(err, errPreviewed) {
		return nil, err
	}
	outcome.summarize()
	return outcome, nil
}

func (s *Service) restore(ctx context.Context, tx *sqlx.Tx, user uuid.UUID, file *Spool, outcome *RestoreOutcome) error {
	if err := stage(ctx, tx, file); err != nil {
		return err
	}
	if err := checkSessions(ctx, tx); err != nil {
		return err
	}
	// The user's row makes two restores take turns.
	if _, err := tx.ExecContext(ctx, `SELECT FROM users WHERE id = $1 FOR NO KEY UPDATE`, user); err != nil {
		return err
	}
	for _, t := range tables {
		if err := t.restore(ctx, tx, user, outcome); err != nil {
			return t.blame(err)
		}
	}
	if !outcome.Changed {
		return nil
	}
	return s.rebuild(ctx, tx, user)
}

func (t table) restore(ctx context.Context, tx *sqlx.Tx, user uuid.UUID, outcome *RestoreOutcome) error {
	run := func(statement string) (int64, error) {
		result, err := tx.ExecContext(ctx, statement, user)
		if err != nil {
			return 0, err
		}
		return result.RowsAffected()
	}
	for _, step := range t.merge {
		rows, err := run(step.sql)
		if err != nil {
			return err
		}
		switch step.counts {
		case updated:
			outcome.Updated[t.title()] += rows
		case kept:
			outcome.Kept += rows
		case uncounted:
			continue
		}
		outcome.Changed = outcome.Changed || rows > 0
	}
	if t.name == "users" {
		return nil
	}
	// In the file's order, which numbers the rows that share a timestamp.
	rows, err := run(`INSERT INTO ` + t.name + ` (user_id, ` + t.list() + `)
		SELECT $1, ` + t.list() + ` FROM ` + t.staged() + ` ORDER BY place ON CONFLICT DO NOTHING`)
	outcome.Added[t.title()], outcome.Changed = rows, outcome.Changed || rows > 0
	return err
}

// blame turns Postgres's refusal of a value, a broken constraint or a passed limit into a fault of the file.
func (t table) blame(err error) error {
	if err == nil || problem.KindOf(err) != 0 {
		return err
	}
	if refusal := pq.As(err); refusal != nil && slices.Contains([]string{"22", "23", "54"}, string(refusal.Code.Class())) {
		return damaged("%s holds an item that is repeated, impossible, or of a missing session (%s)", t.title(), refusal.Message)
	}
	return fmt.Errorf("restore %s: %w", t.title(), err)
}

// rebuild works out again everything that a backup leaves out as derived.
func (s *Service) rebuild(ctx context.Context, tx *sqlx.Tx, id uuid.UUID) error {
	if err := alignAnswers(ctx, tx, id); err != nil {
		return err
	}
	// Whether an attempt was unseen depends on the other sessions of its case.
	if _, err := tx.ExecContext(ctx, `
		UPDATE sessions SET handed_in_at = NULL
		WHERE user_id = $1 AND handed_in_at IS NOT NULL AND case_id IN (SELECT case_id FROM new_sessions)`, id); err != nil {
		return err
	}
	if err := practice.RebuildFactsTx(ctx, tx, id); err != nil {
		return err
	}
	u := account.User{ID: id}
	if err := tx.QueryRowContext(ctx, `
		SELECT time_zone, day_starts_at, daily_minutes, interview_on, interview_set_on FROM users WHERE id = $1`, id).
		Scan(&u.TimeZone, &u.DayStartsAt, &u.DailyMinutes, &u.InterviewOn, &u.InterviewSetOn); err != nil {
		return fmt.Errorf("load the restored settings: %w", err)
	}
	u.Rule = u.DayRule()
	if err := s.drill.RebuildTx(ctx, tx, u); err != nil {
		return err
	}
	return s.reviews.RebuildTx(ctx, tx, u, s.clock.Now())
}
