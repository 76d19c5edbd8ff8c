package browser

import (
	"context"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

// loadAxe returns the source of axe-core, or nothing if npm has not installed it.
func loadAxe(t *testing.T) string {
	t.Helper()
	source, err := os.ReadFile("../../../node_modules/axe-core/axe.min.js")
	if err != nil {
		const missing = "The pages are not checked for accessibility. Run npm ci to install axe-core: %v"
		if os.Getenv("CASELOAD_REQUIRE_AXE") != "" {
			t.Fatalf(missing, err)
		}
		t.Logf(missing, err)
		t.Run("accessibility", (*testing.T).SkipNow) // so that a report counts a skip
	}
	return string(source)
}

// seriousViolations runs axe-core on the page as it is now. Scripts from the debugger are not subject to the CSP.
func (p *tab) seriousViolations(axe string) []string {
	p.t.Helper()
	if read[bool](p, `'axe' in window`) {
		axe = ""
	}
	ctx, cancel := context.WithTimeout(p.ctx, 4*patience)
	defer cancel()
	// The size of targets is the one rule of WCAG 2.2 AA that is off by default.
	found, err := chromedp.Run(ctx, chromedp.Evaluate[[]string](axe+`;
		axe.run({ preload: false, resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }).then(({ violations }) => violations
			.filter(({ impact }) => impact === 'serious' || impact === 'critical')
			.map(({ id, nodes }) => id + ', ' + nodes.length + ' in all, such as ' + nodes[0].html.slice(0, 200) + '\n' + nodes[0].failureSummary))`,
		chromedp.EvalAwaitPromise))
	p.must(err)
	return found
}
