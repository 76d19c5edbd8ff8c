package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const checkText = `document.querySelector('#check-text').value`

// visitCheck waits for the page's code, which numbers the lines.
func (p *tab) visitCheck(query string) {
	p.t.Helper()
	p.visit("/tools/check" + query)
	p.see("#check-lines", "1")
}

// retype types over the first place where the editor holds a text.
func (p *tab) retype(old, text string) {
	p.t.Helper()
	read[bool](p, `((area, old) => {
		const at = area.value.indexOf(old);
		area.focus();
		area.setSelectionRange(at, at + old.length);
		return at >= 0 || null;
	})(document.querySelector('#check-text'), %s)`, old)
	p.keys(text)
}

func TestCheckStepsThroughATraceAndPassesOnceFixed(t *testing.T) {
	p := start(t, sample(t))
	p.visitCheck("?example=dual-write")
	p.keys(kb.Enter, chromedp.ModifierCtrl)
	p.see(`[data-verdict="invoicing.no_loss"][data-result="fail"]`, "never invoiced")
	p.see(".trace-count", "Step 1 of")
	p.seeCount(".current .wrong", 0)
	p.click(".trace-stage button", "Next")
	p.see(".trace-count", "Step 2 of")
	p.keys(kb.ArrowLeft)
	p.see(".trace-count", "Step 1 of")
	p.click(".trace-steps .fault button", "")
	p.see(".trace-caption .current", "Fault")
	p.see(`[data-moment="fault"] .acting`, "")
	p.keys(kb.End)
	p.see(".violated .current .wrong", "lost")
	p.see(`.trace [role="status"]`, "the violation")

	p.retype("  publish: direct", "  publish: outbox")
	p.see(".checker-stale", "has changed")
	p.retype("dedupe: none", "dedupe: same_transaction")
	p.press("Run the stress test")
	p.see(".verdicts-headline", "3 of 3 hold")
	p.seeCount(".checker-stale", 0)
}

func TestCheckPointsAtMistakesAndLosesNoText(t *testing.T) {
	p := start(t, sample(t))
	p.expectFailed("422")
	p.visitCheck("")
	p.retype("partitions: 6", "partitons: <b>")
	typed := read[string](p, checkText)
	p.press("Run the stress test")
	p.see("#check-problems", "partitions")
	p.click("[data-line]", "")
	selected := read[string](p, `(area => area.value.slice(area.selectionStart, area.selectionEnd))(document.activeElement)`)
	if strings.TrimSpace(selected) != "partitons: <b>" {
		t.Errorf("the jump selected %q", selected)
	}

	p.reload()
	p.seeValue("#check-text", typed)
	p.visitCheck("?example=hot-key")
	p.visitCheck("?example=sound")
	if text := read[string](p, checkText); !strings.Contains(text, "bookings") {
		t.Errorf("the example is not in the editor: %q", text)
	}
	p.press("Bring back my earlier text")
	p.seeValue("#check-text", typed)
}

func TestCheckOpensFiles(t *testing.T) {
	p := start(t, sample(t))
	p.visitCheck("")
	open := func(content string) {
		path := filepath.Join(t.TempDir(), "design.yaml")
		p.must(os.WriteFile(path, []byte(content), 0o600))
		p.do(chromedp.SetUploadFiles("#check-file", []string{path}))
	}
	for content, want := range map[string]string{
		"\xef\xbb\xbf# é\r\n":   "# é\n",
		"\xff\xfe#\x00\xe8\x00": "#è",
		"\xfe\xff\x00#\x00\xea": "#ê",
	} {
		open(content)
		p.seeValue("#check-text", want)
	}
	before := read[string](p, checkText)
	open(strings.Repeat("#", 1<<20+1))
	p.see(".error", "limit of 1 MB")
	p.expectFailed("422")
	open("#\x00 \x00o\x00k\x00") // UTF-16 with no byte order mark
	p.see(".error", "Save the file as UTF-8")
	open("ok\n# caf\xe9")
	p.see(".error", "Line 2")
	open("\x89PNG\x00\x00")
	p.see(".error", "Line 1")
	p.see(".error", "is not text")
	p.seeValue("#check-text", before)
}
