package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"caseload.example/caseload.git/internal/service/backup"
)

// reportOrphans points out the daily backups of users who are not in the database, and says how to restore them.
func (c *serveCommand) reportOrphans(ctx context.Context, db *database, backups *backup.Service) {
	orphans, err := backups.Orphans(ctx)
	if err != nil && ctx.Err() == nil {
		fmt.Fprintf(os.Stderr, "Cannot check the daily backups in %s: %v\n", backups.DailyDir, err)
	}
	for _, orphan := range orphans {
		fmt.Fprintf(os.Stderr, "There are daily backups of %s, who is not in this database. They are kept until you move or delete %s\n",
			cmp.Or(orphan.Name, "an earlier user"), filepath.Join(backups.DailyDir, "*", orphan.Pattern))
		switch {
		case orphan.Newest == "":
			fmt.Fprintln(os.Stderr, "None of them can be restored: each is damaged, unreadable, or from a newer Caseload.")
		case c.Accounts:
			fmt.Fprintf(os.Stderr, "To restore the newest good one, make their account, and run this with its name after --user:\n  %s\n", c.importLine(db, orphan))
		default:
			fmt.Fprintf(os.Stderr, "To restore the newest good one, run:\n  %s\n", c.importLine(db, orphan))
		}
	}
}

// importLine is the command that restores an orphan's backup into this server's database, from any folder.
func (c *serveCommand) importLine(db *database, orphan *backup.Orphan) string {
	line := "caseload import " + shellPath(orphan.Newest)
	if db.dataDir != "" {
		line += " --data-dir " + shellPath(db.dataDir)
	} else if c.DatabaseURL != os.Getenv("CASELOAD_DATABASE_URL") {
		line += " --database-url URL" // the URL itself may hold a password
	}
	if c.PostgresBin != "" {
		line += " --postgres-bin " + shellPath(string(c.PostgresBin))
	}
	if c.Content != "" {
		line += " --content " + shellPath(string(c.Content))
	}
	if orphan.Size > backup.MaxBytes {
		line += " --any-size"
	}
	if c.Accounts {
		line += " --user=" + cmp.Or(orphan.Name, "NAME")
	}
	return line
}

var needsNoQuotes = regexp.MustCompile(`^[\w./-]+$`)

// shellPath makes a path absolute, and quotes it for the system's shell.
func shellPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	switch {
	case needsNoQuotes.MatchString(path):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
