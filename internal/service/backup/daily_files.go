package backup

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/service/account"
)

// localName stands in a file's name for the user who has no account.
const localName = "local"

var (
	notInFileName = regexp.MustCompile(`[^A-Za-z0-9]+`)
	dailyFileName = regexp.MustCompile(`^\.?([A-Za-z0-9-]+)-([0-9a-f]{8})(\.deleted)?\.json(\.part)?$`)
)

type dailyFolder struct {
	date  string
	files []dailyFile
}

type dailyFile struct {
	path     string
	userName string // changes when the local user takes an account, so only userID says whose file it is
	userID   string // as shortID gives it
	deleted  bool   // its account was deleted on purpose
	draft    bool   // still being written, or left by a kill
}

func fileName(user account.UserSummary) string {
	return fmt.Sprintf("%.40s-%s.json", cmp.Or(notInFileName.ReplaceAllString(user.Name, "-"), localName), shortID(user.ID))
}

func shortID(id uuid.UUID) string { return id.String()[:8] }

func shortIDs(users []account.UserSummary) map[string]bool {
	ids := map[string]bool{}
	for _, user := range users {
		ids[shortID(user.ID)] = true
	}
	return ids
}

// readDays lists the daily backups under dir, newest first, and ignores everything else. With an error, it returns those that it could list.
func readDays(dir string) (days []dailyFolder, err error) {
	folders, err := os.ReadDir(dir) // sorted by name, and so by date
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, folder := range slices.Backward(folders) {
		if _, err := time.Parse(time.DateOnly, folder.Name()); err != nil || !folder.IsDir() {
			continue
		}
		day := dailyFolder{date: folder.Name()}
		entries, readErr := os.ReadDir(filepath.Join(dir, day.date))
		err = errors.Join(err, readErr)
		for _, entry := range entries {
			if match := dailyFileName.FindStringSubmatch(entry.Name()); match != nil {
				day.files = append(day.files, dailyFile{
					path: filepath.Join(dir, day.date, entry.Name()), userName: match[1], userID: match[2], deleted: match[3] != "", draft: match[4] != "",
				})
			}
		}
		days = append(days, day)
	}
	return days, err
}
