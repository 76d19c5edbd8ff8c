package browser

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"caseload.example/caseload.git/internal/postgres/pgtest"
)

func TestAReloadKeepsTextAndClock(t *testing.T) {
	p := start(t, sample(t)).designSample()
	p.write(answer("requirements"), "\n<b>Hi</b>")
	p.seeSaveState("Saved")
	p.seeStored("requirements", "\n<b>Hi</b>")
	p.app.Clock.Advance(7 * time.Minute)
	p.reload()
	p.seeValue(answer("requirements"), "\n<b>Hi</b>")
	p.seeClock(33 * time.Minute)

	p.expectFailed("409") // the save may have got out as the page closed
	p.write(answer("requirements"), "!")
	p.reload()
	p.seeValue(answer("requirements"), "\n<b>Hi</b>!")
	p.seeStored("requirements", "\n<b>Hi</b>!")
	p.seeNoDrafts()
	p.seeCount(".conflict, .kept", 0)
}

func TestTextTypedOfflineArrivesOnce(t *testing.T) {
	p := start(t, sample(t)).designSample()
	p.write(answer("requirements"), "One.")
	p.seeSaveState("Saved")
	p.setOffline(true)
	p.keys(" Two.")
	p.seeSaveState("Saved in this browser")
	p.keys(" Three.")
	p.press("Hand in")
	p.confirm()
	p.see("#hand-in .error", "can't be reached")
	p.seeSaveState("Saved in this browser")
	p.seeStored("requirements", "One.")

	p.app.Clock.Advance(10 * time.Minute)
	p.setOffline(false)
	p.seeSaveState("Saved")
	p.seeStored("requirements", "One. Two. Three.")
	p.seeValue(answer("requirements"), "One. Two. Three.")
	p.seeClock(30 * time.Minute)
	p.seeKept("")
	p.seeNoDrafts()
}

func TestADatabaseCrashLosesNothing(t *testing.T) {
	p := startAlone(t, sample(t)).designSample()
	p.expectFailed("503", "409")
	p.write(answer("requirements"), "Before.")
	p.seeSaveState("Saved")
	p.app.Clock.Advance(3 * time.Minute)

	// A lock holds the next save inside Postgres, so that the crash is sure to break it.
	lock, err := p.app.DB.Begin()
	p.must(err)
	defer lock.Rollback() //nolint:errcheck // the crash ends it
	_, err = lock.Exec(`SELECT FROM answers FOR UPDATE`)
	p.must(err)
	p.keys(" During.")
	p.seeRow("1", `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`)
	p.seeSaveState("Saving")
	pgtest.Restart(t)
	p.keys(" After.")

	p.seeSaveState("Saved")
	p.seeStored("requirements", "Before. During. After.")
	p.reload()
	p.seeValue(answer("requirements"), "Before. During. After.")
	p.seeClock(37 * time.Minute)
	p.seeKept("")
}

func TestADoubleClickRevealsOneStep(t *testing.T) {
	p := start(t, sample(t)).designSample()
	p.handIn()
	p.write(".step textarea", "By parcel.")
	at := p.locate("button", "Reveal")
	p.do(chromedp.MouseClickXY(at.X, at.Y), chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
	p.see(".step .own", "By parcel.")
	p.seeCount(".revealed", 1)

	// At its worst, the second click comes after the redraw and lands on the next probe's button.
	at = p.locate("button", "I don't know")
	p.do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
	p.seeCount(".step", 2)
	p.reload()
	p.seeCount(".revealed", 1)
	p.seeCount(".step", 2)
}

func TestOvertimeIsShownAndMarked(t *testing.T) {
	p := start(t, sample(t)).designSample()
	p.write(answer("requirements"), "In time.")
	p.seeSaveState("Saved")
	p.app.Clock.Advance(40*time.Minute - time.Second)
	p.reload()
	p.see("#clock.over", "overtime") // by its own ticking

	p.app.Clock.Advance(2*time.Minute + time.Second)
	p.reload()
	p.seeClock(-2 * time.Minute)
	p.write(answer("requirements"), "\nLate.")
	p.handIn()
	p.click("summary", "Your design")
	p.see(".own .overtime", "Late.")
	p.see(".own > :not(.overtime)", "In time.")
}
