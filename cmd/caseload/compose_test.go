//go:build unix

package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"go.yaml.in/yaml/v4"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/must"
	"caseload.example/caseload.git/internal/postgres/pgtest"
)

// Docker gives a new volume the owner of the image's folder at that path, or else root.
func TestComposeKeepsBackupsOnAVolumeOfTheImagesUser(t *testing.T) {
	var compose struct {
		Services map[string]struct {
			Environment map[string]string
			Volumes     []string
		}
		Volumes map[string]any
	}
	must.Do(t, yaml.Unmarshal([]byte(readText(t, "../../compose.yaml")), &compose))
	app := compose.Services["app"]
	dir, mounted := app.Environment["CASELOAD_BACKUP_DIR"], false
	for _, mount := range app.Volumes {
		volume, path, _ := strings.Cut(mount, ":")
		_, declared := compose.Volumes[volume]
		mounted = mounted || declared && path == dir
	}
	if !mounted {
		t.Fatalf("CASELOAD_BACKUP_DIR is %q, and the mounts are %q", dir, app.Volumes)
	}
	dockerfile := readText(t, "../../Dockerfile")
	user := regexp.MustCompile(`(?m)^USER (\S+)$`).FindStringSubmatch(dockerfile)[1]
	if !regexp.MustCompile(`(?m)^COPY .*--chown=` + user + ` \S+ ` + dir + `$`).MatchString(dockerfile) {
		t.Errorf("the image has no %s that belongs to %s", dir, user)
	}
}

func aServerSetUpAsInComposeMakesBackups(t *testing.T) {
	dir := t.TempDir()
	env := []string{"CASELOAD_DATABASE_URL=" + pgtest.URL(t), "CASELOAD_BACKUP_DIR=" + dir, "CASELOAD_PUBLIC_URL=https://caseload.example"}
	run := func(words ...string) *process { return caseload(t, slices.Concat(env, words)...) }
	first := run("serve", "--accounts").ready(t)
	eventually(t, "the link is printed", func() bool { return linkKey.MatchString(first.stderr.String()) })
	key := linkKey.FindStringSubmatch(first.stderr.String())[1]
	owner := first.Enter(t, "POST /api/v1/join", map[string]string{"key": key, "name": "Owner", "password": apptest.Password})
	owner.API(t, "PUT /notes/page", `{"text": "My page", "version": 0}`, nil)
	first.stop(t, syscall.SIGTERM)

	run("serve", "--accounts").ready(t) // a start looks for backups to write at once
	file := awaitFile(t, filepath.Join(dir, "*", "Owner-*.json"))
	if !strings.Contains(readText(t, file), "My page") {
		t.Errorf("%s lacks the page", file)
	}

	// On an empty database, as after the loss of its volume.
	lost := run("serve", "--accounts", "--database-url", pgtest.URL(t)).ready(t)
	eventually(t, "the command is printed", func() bool { return printedImport.MatchString(lost.stderr.String()) })
	if got := printedImport.FindStringSubmatch(lost.stderr.String())[1]; !strings.Contains(got, file+" --database-url URL") || !strings.HasSuffix(got, " --user=Owner") {
		t.Errorf("the command is %s", got)
	}

	if deletion := run("user", "delete", "owner", "--yes"); deletion.exit(t) != 0 {
		t.Fatal(&deletion.stderr)
	}
	awaitFile(t, strings.TrimSuffix(file, ".json")+".deleted.json")
}
