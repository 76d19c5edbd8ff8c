package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"caseload.example/caseload.git/internal/atomicfile"
	"caseload.example/caseload.git/internal/service/account"
)

// daysKept is how many daily folders are kept. It counts folders and not calendar days, so a long break deletes none.
const daysKept = 7

func (s *Service) today() string { return s.clock.Now().UTC().Format(time.DateOnly) }

// WriteDaily backs up each user who has no file in today's folder under dir, and returns how many it wrote.
// It deletes the oldest folders only once today's is complete.
func (s *Service) WriteDaily(ctx context.Context, dir string) (written int, err error) {
	users, err := s.accounts.All(ctx)
	if err != nil {
		return 0, err
	}
	today := s.today()
	if err := os.MkdirAll(filepath.Join(dir, today), 0o700); err != nil {
		return 0, err
	}
	var failures error
	for _, user := range users {
		path := filepath.Join(dir, today, fileName(user))
		if _, err := os.Stat(path); err == nil {
			continue
		}
		if err := atomicfile.Write(path, func(to io.Writer) error { return s.Export(ctx, user.ID, to) }); err != nil {
			failures = errors.Join(failures, err)
			continue
		}
		written++
	}
	if failures != nil {
		return written, failures
	}
	return written, rotate(dir, today)
}

var notInFileName = regexp.MustCompile(`[^A-Za-z0-9]+`)

func fileName(user account.UserSummary) string {
	return fmt.Sprintf("%.40s-%.8s.json", cmp.Or(notInFileName.ReplaceAllString(user.Name, "-"), "local"), user.ID)
}

// rotate deletes the oldest daily folders. It ignores other entries, and folders dated after today, which a wrong clock made.
func rotate(dir, today string) error {
	entries, err := os.ReadDir(dir) // sorted by name, and so by date
	days := slices.DeleteFunc(entries, func(entry os.DirEntry) bool {
		_, err := time.Parse(time.DateOnly, entry.Name())
		return err != nil || entry.Name() > today
	})
	for _, day := range days[:max(0, len(days)-daysKept)] {
		err = errors.Join(err, os.RemoveAll(filepath.Join(dir, day.Name())))
	}
	return err
}
