package backup

import (
	"context"
	"io"
	"os"
	"strings"
)

// Orphan is a user who has daily backups, is not in the database, and was not deleted on purpose.
type Orphan struct {
	Name    string // as the newest file's name spells it; empty if that has no letter or digit, or they had no account
	Pattern string // matches the names of all their files
	Newest  string // the path of their newest backup that is whole; empty if none is
	Size    int64  // of Newest
}

// Orphans lists the users whose daily backups may be all that is left of their progress, the latest first.
// With an error, it returns those that it could find.
func (s *Service) Orphans(ctx context.Context) (orphans []*Orphan, err error) {
	// The files are listed first, so that a user who joins meanwhile is not taken for an orphan.
	days, readErr := readDays(s.DailyDir)
	users, err := s.accounts.All(ctx)
	if err != nil {
		return nil, err
	}
	exists, byID := shortIDs(users), map[string]*Orphan{}
	for _, day := range days {
		for _, file := range day.files {
			if exists[file.userID] || file.deleted || file.draft {
				continue
			}
			orphan := byID[file.userID]
			if orphan == nil {
				orphan = &Orphan{Pattern: "*-" + file.userID + ".json"}
				byID[file.userID], orphans = orphan, append(orphans, orphan)
				if file.userName != localName {
					orphan.Name = strings.Trim(file.userName, "-")
				}
			}
			if orphan.Newest == "" {
				if size, err := checkWhole(file.path); err == nil {
					orphan.Newest, orphan.Size = file.path, size
				}
			}
		}
	}
	return orphans, readErr
}

// checkWhole reads a backup to its end, and returns its size. It checks the header and the syntax, and not the items.
func checkWhole(path string) (size int64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	if size, err = file.Seek(0, io.SeekEnd); err != nil {
		return 0, err
	}
	content := io.NewSectionReader(file, 0, size)
	if err := checkHeader(content); err != nil {
		return 0, err
	}
	r := newReader(content)
	return size, r.sections(func(string) error {
		_, err := r.skip()
		return err
	})
}
