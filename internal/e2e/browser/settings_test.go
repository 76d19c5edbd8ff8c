package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestSettingsAreCheckedAndSavedAsTheyChange(t *testing.T) {
	p := start(t, sample(t))
	const stored = `SELECT concat_ws(' ', time_zone, day_starts_at, daily_minutes) FROM users`
	p.visit("/settings")
	p.seeValue("#zone", browserZone)
	p.see("#settings[data-mounted]", "")

	p.expectFailed("422")
	p.replace("#zone", "Mars/Base")
	p.replace("#budget", "0"+kb.Tab)
	p.see(".field:has(#zone) .error", "Mars/Base")
	p.see(".field:has(#budget) .error", "Not saved")
	p.seeRow(browserZone+" 4 60", stored)

	p.replace("#zone", "Pacific/Kiritimati")
	p.keys(kb.Tab + kb.Home)
	p.see("#study-day", "Tuesday, March 3")
	p.see(".field:has(#turn)", "Saved")

	p.setOffline(true)
	p.replace("#budget", "90"+kb.Enter)
	p.see(".field:has(#budget) .pending", "Waiting")
	p.setOffline(false)
	p.see(".field:has(#budget)", "Saved")
	p.seeCount(".error, .pending", 0)
	p.seeRow("Pacific/Kiritimati 0 90", stored)
}
