package browser

import (
	"testing"
	"time"
)

func TestStatusesChangeFromThePages(t *testing.T) {
	p := start(t, sample(t))
	p.app.API(t, "POST /settings/browser-zone", map[string]string{"time_zone": "UTC"}, nil)
	const standing = `SELECT status || ' ' || practiced_on FROM case_schedules`
	p.visit("/cases")
	p.press("Parcel scans")
	p.click(`label[for="status"]`, "")
	p.keys("Sh")
	p.seeValue("#status", "shaky")
	p.press("Set status")
	p.see("#status-title", "Shaky")
	p.seeRow("shaky 2026-03-02", standing)
	firstDue := p.text("#due strong")

	p.app.Clock.Advance(10 * 24 * time.Hour)
	p.press("Today")
	p.see(`[data-ref="sample"]`, "Shaky")
	p.click("summary", "Other options")
	p.press("Reviewed, same status")
	p.see("h2", "Done for today")
	p.seeRow("shaky 2026-03-12", standing)
	p.press("Undo")
	p.confirm()
	p.see(`[data-ref="sample"]`, "Start the review")
	p.seeRow("shaky 2026-03-02", standing)

	p.press("Parcel scans")
	p.see("#due", firstDue)
	p.press("Reviewed, same status")
	p.seeRow("shaky 2026-03-12", standing)
	p.press("Undo")
	p.see("#due", firstDue)
	p.press("Undo")
	p.see("#status-title", "Not started")
	p.seeCount("#due", 0)
}
