package app_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/must"
)

var (
	repo = os.DirFS("../..")

	fencedCode  = regexp.MustCompile("(?ms)^````.*?^````|^```.*?^```")
	linkTarget  = regexp.MustCompile(`\]\(([^):]+)\)`) // a colon is another site's
	headingText = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor = regexp.MustCompile(`[^\w -]`)
)

func proseOf(page string) string {
	return fencedCode.ReplaceAllString(string(must.Get(fs.ReadFile(repo, page))), "")
}

func anchorsOf(page string) (anchors []string) {
	for _, heading := range headingText.FindAllStringSubmatch(proseOf(page), -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}

func TestEveryPageOfTheManualIsLinkedAndEveryLinkLeadsSomewhere(t *testing.T) {
	pages, linked := must.Get(fs.Glob(repo, "docs/*.md")), map[string]bool{}
	for _, page := range append(pages, "README.md") {
		for _, link := range linkTarget.FindAllStringSubmatch(proseOf(page), -1) {
			file, anchor, _ := strings.Cut(link[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
				linked[target] = true
			}
			if _, err := fs.Stat(repo, target); err != nil || anchor != "" && !slices.Contains(anchorsOf(target), anchor) {
				t.Errorf("%s links to %s, which is not there", page, link[1])
			}
		}
	}
	for _, page := range pages {
		if !linked[page] {
			t.Errorf("no page links to %s", page)
		}
	}
}

func TestTheArchitecturePageNamesEveryFolderOfInternal(t *testing.T) {
	page := proseOf("docs/architecture.md")
	for _, folder := range must.Get(fs.ReadDir(repo, "internal")) {
		if !strings.Contains(page, "`"+folder.Name()+"`") {
			t.Errorf("docs/architecture.md does not name %s", folder.Name())
		}
	}
}
