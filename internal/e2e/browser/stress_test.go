package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/content/catalog/catalogtest"
)

func TestADualWriteIsMendedOneRunAtATime(t *testing.T) {
	cases, err := catalog.LoadFS(catalogtest.StressFS())
	if err != nil {
		t.Fatal(err)
	}
	p := start(t, apptest.Options{Catalog: cases}).designSample()
	p.click(`[role="tab"]`, "Topics and keys")
	for _, choice := range [][2]string{{"cluster.brokers", "3"}, {"topics.scans.partitions", "500"}, {"consumers.tracking.instances", "500"}} {
		p.write(fmt.Sprintf(`[data-path=%q]`, choice[0]), choice[1])
	}
	setChoice(p, "topics.scans.key", "parcel_id")
	setChoice(p, "consumers.tracking.commit", "after")
	p.handIn()
	for step := 1; p.count(".step textarea") > 0; step++ {
		p.press("I don't know")
		p.seeCount(".revealed", step)
	}
	p.press("Stress-test your design")

	p.see(".workload", "parcel_id")
	p.seeCount(`.verdict, .stress-calls [aria-pressed="true"]`, 0)
	p.press("Run the stress test")
	p.see(".error", "Predict every requirement first")
	for i := range p.count(".stress-calls li") {
		p.click(fmt.Sprintf("#predict-%d button", i), "Holds")
		p.see("#predicted", fmt.Sprintf("%d of", i+1))
	}
	p.press("Run the stress test")
	p.see(verdictOf("no_loss", "fail"), "You predicted that it holds")
	p.see(verdictOf("no_loss", "fail")+" .trace", "scan 1")
	p.seeCount(".verdict-fixes li", 0)

	setChoice(p, "producers.scans-producer.publish", "outbox")
	p.press("Run again")
	p.see(verdictOf("no_loss", "pass"), "Was failing")
	p.see(verdictOf("no_duplicates", "fail"), "twice")
	p.see(".stress-changes", "outbox")

	setChoice(p, "consumers.tracking.dedupe", "same_transaction")
	p.press("Run again")
	p.see("#run h2", "Your design holds")
	p.seeRow("false 3", `SELECT stress ->> 'held_first' || ' ' || (stress ->> 'held_on_run') FROM sessions`)

	p.do(chromedp.EmulateViewport(375, 800))
	p.seeCount(".stages > *", 6)
	if over := read[int](p, `shown('.stages')[0].scrollWidth - shown('.stages')[0].clientWidth`); over > 0 {
		t.Errorf("on a phone, the stages are %d px too wide", over)
	}
	p.press("Compare with the reference")
	p.see(".stress-sheets", "As YAML")
	p.click("#flawed-no-key summary", "")
	p.press("Watch it fail")
	p.see(`#flawed-no-key [data-verdict="tracking.order"] .trace`, "")
}

// verdictOf selects a verdict of the newest run.
func verdictOf(requirement, result string) string {
	return fmt.Sprintf(`#run > .verdicts [data-verdict="tracking.%s"][data-result=%q]`, requirement, result)
}

// setChoice moves down one of the sheet's menus to a value.
func setChoice(p *tab, path, value string) {
	p.t.Helper()
	menu := fmt.Sprintf(`select[data-path=%q]`, path)
	down := read[int](p, `((menu) => (menu.focus(), [...menu.options].findIndex((o) => o.value === %s) - menu.selectedIndex))(shown(%s)[0])`, value, menu)
	for range down {
		p.keys(kb.ArrowDown)
	}
	p.seeValue(menu, value)
}
