package catalog_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/content/catalog"
)

const ownPrompt = `---
title: Mine
minutes: 20
cases: [order-checkout]
points:
  - {id: one, text: Says so., dimension: topics, level: sde2, weight: 1, drill: {question: Why?, answer: Because.}}
---
# Prompt
Design it.

# Outline
Set ` + "`linger.ms`" + ` on ` + "`orders.v1`" + `, and see [the tool](/tools/durability).
`

func folderWithPrompt(t *testing.T, text string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "prompts"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "prompts", "mine.md"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAPromptOfOnesOwnLoadsAndReopens(t *testing.T) {
	dir := folderWithPrompt(t, "\uFEFF"+strings.ReplaceAll(ownPrompt, "\n", "\r\n"))
	if report := catalog.Lint(dir); len(report.Problems) > 0 || report.Counts.Prompts != 1 || strings.Contains(report.Warnings.Error(), "setting") {
		t.Errorf("got %+v", report)
	}
	content, err := catalog.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	c, _ := content.Case("mine")
	_, snapshot := c.Snapshot()
	if c, err = catalog.OpenSnapshot(snapshot); err != nil {
		t.Fatal(err)
	}
	if v, err := c.Variant("", nil); err != nil || !v.IsPrompt || !strings.Contains(string(v.Outline.Answer.HTML), "<code>linger.ms</code>") {
		t.Errorf("got %+v, %v", v, err)
	}
}

func TestMistakesInAPromptGetTheirLine(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{"---\ntitle", "title", "mine.md:1: the prompt has no front matter"},
		{"minutes:", "minuts:", "mine.md:3:"},
		{"order-checkout", "order-chekout", `mine.md:4: there is no case "order-chekout"`},
		{"# Outline", "# Outlin", "mine.md:11: unknown heading"},
		{"Design it.", "Design {{n}}.", "mine.md:9: only a case can hold a placeholder"},
		{"linger.ms", "linger.time.ms", "mine.md:12: Kafka has no setting linger.time.ms"},
		{"tools/durability", "tools/durable", "mine.md:12: the link to /tools/durable leads nowhere"},
	} {
		report := catalog.Lint(folderWithPrompt(t, strings.Replace(ownPrompt, test.old, test.new, 1)))
		if found := report.Problems.Error() + report.Warnings.Error(); !strings.Contains(found, test.want) {
			t.Errorf("with %q, want %q in\n%s", test.new, test.want, found)
		}
	}
}
