package surface

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/must"
)

var (
	ownName = regexp.MustCompile(`\b(own-)?(most|least|own)\b`)
	heading = regexp.MustCompile(`(?m)^(#+) ([^:\n]*?)(:.*| \{#.*)?$`)
	word    = regexp.MustCompile(`[\w-]+/?|[-+*/^]`)
)

// contentFiles lists what the files in testdata/content use, once it has seen that they load.
// The case "most" uses every field, and "least" only those that are required. Names that
// a writer chooses start with "own". To record a new field, use it in "most".
func contentFiles(t *testing.T, now *facts) {
	files := os.DirFS("testdata/content")
	loaded, err := catalog.LoadFS(files)
	must.Do(t, err)
	if len(loaded.Cases()) != 2 || len(loaded.Prompts()) != 2 || len(loaded.Questions()) != 1 || len(loaded.Checklist().Self) != 1 {
		t.Fatal("some of testdata/content was not read")
	}
	must.Do(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		subject := ownName.ReplaceAllString(name, "*") + " "
		fields, text := strings.ReplaceAll(read(t, "testdata/content/"+name), "\r", ""), ""
		if path.Ext(name) == ".md" {
			fields, text = "", fields
			if rest, ok := strings.CutPrefix(text, "---\n"); ok {
				fields, text, _ = strings.Cut(rest, "---\n")
			}
		}
		now.addHeadings(subject, text)
		if fields == "" {
			return nil
		}
		var value any
		err = yaml.Load([]byte(fields), &value)
		now.addKeys(subject, value)
		return err
	}))
}

func (fs *facts) addHeadings(subject, text string) {
	var above []string
	for _, found := range heading.FindAllStringSubmatch(text, -1) {
		title := found[2]
		if strings.HasPrefix(title, "Own") {
			title = "*"
		}
		above = append(above[:len(found[1])-1], found[1]+" "+title)
		fs.add(subject + strings.Join(above, " "))
	}
}

// withChoices are the fields whose words belong to the format, and ofDesign those that design-file.txt covers.
var (
	withChoices = []string{"kind", "dimension", "level", "measure", "taught_in", "drop", "formula"}
	ofDesign    = []string{"brief", "reference", "design"}
)

func (fs *facts) addKeys(subject string, value any) {
	field := subject[strings.LastIndexByte(subject, '.')+1:]
	if slices.Contains(ofDesign, field) {
		return
	}
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			if strings.HasPrefix(key, "own") {
				key = "*"
			}
			fs.add(subject + "." + key)
			fs.addKeys(subject+"."+key, inner)
		}
	case []any:
		for _, item := range value {
			fs.addKeys(subject+"[]", item)
		}
	case string:
		if slices.Contains(withChoices, strings.TrimSuffix(field, "[]")) {
			fs.addChoices(subject, slices.DeleteFunc(word.FindAllString(value, -1), func(w string) bool { return strings.HasPrefix(w, "own") }))
		}
	}
}
