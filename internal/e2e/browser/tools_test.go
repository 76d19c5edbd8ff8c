package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func openTool(t *testing.T, title string) *tab {
	t.Helper()
	p := start(t, sample(t))
	p.app.API(t, "POST /settings/browser-zone", map[string]string{"time_zone": "UTC"}, nil)
	p.visit("/tools")
	p.press(title)
	p.see("h1", title)
	return p
}

func TestAToolFollowsTypingAndKeepsItInTheAddress(t *testing.T) {
	p := openTool(t, "Key to partition")
	p.replace("#tool-key", "acct-3")
	p.replace("#tool-partitions", "4000")
	p.see("#note-partitions .error", "from 1 to 512")
	p.seeValue("#tool-partitions:focus", "4000")

	p.keys(kb.Backspace + kb.Backspace + kb.Backspace)
	p.see("#tool-headline", "goes to partition 3.")
	p.seeCount(".error, .tool-stale", 0)
	p.reload()
	p.seeValue("#tool-key", "acct-3")
	p.see("#tool-headline", "goes to partition 3.")

	p.setOffline(true)
	p.replace("#tool-partitions", "3")
	p.see("#tool-headline", "could not be updated")
	p.setOffline(false)
	p.keys(kb.Enter)
	p.see("#tool-headline", "goes to partition 2.")
}

func TestClickingBrokersStopsThem(t *testing.T) {
	p := openTool(t, "Durability")
	p.click("#step-broker-1", "")
	p.see("#step-broker-2", "leader")
	p.click("#step-pace-3", "")
	p.see("#tool-headline", "NOT_ENOUGH_REPLICAS")
	p.seeValue("#tool-steps", "stop 1, slow 3")
	p.see("#step-pace-3:focus", "Heal")
	p.keys(kb.Enter)
	p.see("#tool-headline", "Writes succeed")
}
