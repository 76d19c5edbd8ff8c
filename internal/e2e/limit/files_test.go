package limit

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/content/catalog/catalogtest"
	"caseload.example/caseload.git/internal/must"
)

func TestBackups(t *testing.T) {
	must.BeFullRun(t)
	app := start(t)
	begin(t, app)
	before := app.Do(t, "GET /api/v1/backup", nil).Body
	const route = "POST /api/v1/restore"
	with := func(section string) string { return `{"format": "caseload-backup", "version": 1, ` + section + `}` }
	image := `"images": [{"session_id": "%s", "id": "%[1]s", "media_type": "", "width": 1, "height": 1, "added_at": "2026-03-02T12:00:00Z", "data": "%s"}]`
	const id = "00000000-0000-0000-0000-000000000001"
	run(t, app, []exchange{
		{"a text", route, with(`"note_page": {"text": "` + letters(256*kb+1) + `"}`), invalid, "256 KB", 8},
		{"an image", route, with(fmt.Sprintf(image, id, base64.StdEncoding.EncodeToString(make([]byte, 15*mb+1)))), invalid, "15 MB", 160},
		{"an item", route, with(`"note_page": {"text": "` + letters(25*mb) + `"}`), invalid, "24 MB", 80},
		{"values", route, with(`"sessions": [{"state": [` + strings.Repeat("0,", 250_000) + `0]}]`), invalid, "250,000 values", 8},
		{"values, far past", route, with(`"sessions": [{"state": [` + strings.Repeat("0,", 4*mb) + `0]}]`), invalid, "250,000 values", 64},
		{"deep JSON", route, with(`"sessions": [` + strings.Repeat("[", 10*mb)), invalid, "10,000 levels", 4},
		{"a huge exponent", route, with(`"note_page": {"text": "", "version": 1e999999999}`), invalid, "whole number", 4},
		{"a stored case", route, withStoredCase(t, before, strings.Repeat("> ", mb)), invalid, "2 MB in all", 96},
	})
	app.Do(t, "GET /api/v1/backup", nil).Expect(t, http.StatusOK, before)
}

// withStoredCase adds a file to the copy of the case that a backup holds, and updates the copy's hash.
func withStoredCase(t *testing.T, backup, text string) string {
	var file struct {
		Snapshots []struct {
			Hash   string
			Source []byte
		} `json:"case_snapshots"`
	}
	must.Do(t, json.Unmarshal([]byte(backup), &file))
	old, encode := file.Snapshots[0], base64.StdEncoding.EncodeToString
	source := []byte(strings.Replace(string(old.Source), `"files":{`, `"files":{"more.md":"`+text+`",`, 1))
	return strings.NewReplacer(old.Hash, fmt.Sprintf("%x", sha256.Sum256(source)), encode(old.Source), encode(source)).Replace(backup)
}

// Content is loaded before the app starts, so this calls the loader that `serve --content` and `lint` share.
func TestContent(t *testing.T) {
	sample, err := fs.ReadFile(catalogtest.FS(), "cases/sample/case.yaml")
	must.Do(t, err)
	type files = map[string]string
	type content struct {
		name  string
		files files // in the sample case's folder
		says  string
		capMB uint64
	}
	twists := files{}
	for i := range 50 {
		twists[fmt.Sprintf("twists/t%d/case.yaml", i)] = "title: More"
	}
	question := func(id, answer string) files {
		return files{"more.md": "# Questions\n## Why? {#" + id + "}\n" + answer}
	}
	all := []content{
		{"a file", files{"more.md": letters(1_000_001)}, "1 MB", 8},
		{"a file, far past", files{"more.md": letters(20 * mb)}, "1 MB", 8},
		{"a case", files{"a.md": letters(1_000_000), "b.md": letters(1_000_000)}, "2 MB in all", 32},
		{"twists", twists, "50 twists", 4},
		{"an id", question(letters(65), "So."), "64 characters", 4},
		{"a formula", question("why", "{{count("+strings.Repeat("1+", 500)+"1)}}"), "1000 characters", 4},
		{"a huge exponent", question("why", "{{count(9^9^9)}}"), "finite", 4},
		{"placeholders", question("why", strings.Repeat("{{peak_rate}}", 1001)), "1,000 placeholders", 16},
		{"a text", question("why", strings.Repeat("[a](", 5001)), "20 KB", 4},
		{"a text, far past", question("why", strings.Repeat("[a](", 240_000)), "20 KB", 24},
		{"lists in lists", question("why", strings.Repeat("- ", 21)+"So."), "20 deep", 4},
		{"lists in lists, far past", question("why", strings.Repeat("- ", 490_000)+"So."), "20 KB", 24},
		{"a table of empty cells", question("why", strings.Repeat("|a", 2000)+"\n"+strings.Repeat("|-", 2000)+strings.Repeat("\na", 5000)), "more cells", 4},
		{"entries", files{"more.md": "# Questions\n" + numbered("## Why? {#q%d}\nSo.\n", 201)}, "200 entries", 8},
		{"minutes", files{"case.yaml": strings.Replace(string(sample), "requirements: ", "requirements: 12", 1)}, "1 to 120", 4},
	}
	for _, y := range hardYAML() {
		all = append(all, content{y.name, files{"figure.yaml": y.text}, y.says, 24})
	}
	for _, c := range all {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			must.Do(t, os.CopyFS(dir, catalogtest.FS()))
			for name, text := range c.files {
				path := filepath.Join(dir, "cases", "sample", name)
				must.Do(t, os.MkdirAll(filepath.Dir(path), 0o700))
				must.Do(t, os.WriteFile(path, []byte(text), 0o600))
			}
			var err error
			underCap(t, c.capMB, func() { _, err = catalog.LoadFS(os.DirFS(dir)) })
			if err == nil || !strings.Contains(err.Error(), c.says) {
				t.Errorf("got %.500v, want %q", err, c.says)
			}
		})
	}
}
