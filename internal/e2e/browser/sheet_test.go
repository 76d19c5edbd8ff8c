package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"caseload.example/caseload.git/internal/app/apptest"
	"caseload.example/caseload.git/internal/content/catalog"
	"caseload.example/caseload.git/internal/content/catalog/catalogtest"
)

func openSheet(t *testing.T) *tab {
	t.Helper()
	cases, err := catalog.LoadFS(catalogtest.StressFS())
	if err != nil {
		t.Fatal(err)
	}
	p := start(t, apptest.Options{Catalog: cases}).designSample()
	p.click("#tab-topics", "")
	p.see(".sheet-unset", "brokers")
	return p
}

func sheetControl(path string) string { return `[data-path="` + path + `"]` }

// pickInSheet chooses from the keyboard, by the start of an option's label.
func (p *tab) pickInSheet(path, label string) {
	p.t.Helper()
	read[bool](p, `(shown(%s)[0].focus(), true)`, sheetControl(path))
	p.keys(label)
}

func (p *tab) typeSheetYAML(text string) {
	p.t.Helper()
	p.press("YAML")
	p.click(answer("sheet"), "")
	read[bool](p, `(shown(%s)[0].select(), true)`, answer("sheet"))
	p.keys(strings.ReplaceAll(text, "\n", kb.Enter))
}

func (p *tab) seeSheetHolds(texts ...string) {
	p.t.Helper()
	p.eventually(func() error {
		var stored string
		if err := p.app.DB.Get(&stored, `SELECT text FROM answers WHERE part = 'sheet'`); err != nil {
			return err
		}
		for _, text := range texts {
			if !strings.Contains(stored, text) {
				return fmt.Errorf("the sheet lacks %q:\n%s", text, stored)
			}
		}
		return nil
	})
}

func TestSheetFormSavesYAMLEvenAfterAnOutage(t *testing.T) {
	p := openSheet(t)
	p.expectFailed("409") // a save that the outage cut off may have arrived, and is then refused when it is sent again
	p.press("YAML")
	p.see(answer("sheet"), "replication_factor: 1")
	p.press("Form")
	p.seeRow("0", `SELECT count(*) FROM answers WHERE part = 'sheet' AND text <> ''`)

	p.setOffline(true)
	p.write(sheetControl("cluster.brokers"), "3")
	p.seeCount(".sheet-unset", 0)
	p.pickInSheet("topics.scans.key", "parcel")
	p.write(sheetControl("topics.scans.partitions"), "12")
	p.write(sheetControl("topics.scans.config.retention.ms"), "2 weeks")
	p.pickInSheet("producers.scans-producer.publish", "Through")
	p.pickInSheet("consumers.tracking.handling", "In")
	p.write(sheetControl("consumers.tracking.workers"), "8")
	p.replace(sheetControl("topics.scans.name"), "scans: v1"+kb.Tab)
	p.seeSaveState("Saved in this browser")
	p.setOffline(false)
	p.seeSheetHolds("brokers: 3", "key: parcel_id", "partitions: 12", "retention.ms: 1209600000", "publish: outbox", "workers: 8",
		`topic: "scans: v1"`, `topics: ["scans: v1"]`)

	p.reload()
	p.seeValue(sheetControl("topics.scans: v1.config.retention.ms"), "14 days")
	p.seeValue(sheetControl("consumers.tracking.handling"), "pool")
	p.seeCount(".sheet .error", 0)

	p.click(sheetControl("topics.scans: v1.remove"), "")
	p.see(".sheet-unset", "a topic for scans")
	p.press("Undo")
	p.press("Add a topic")
	p.keys("audit")
	p.seeSheetHolds("partitions: 12", `topic: "scans: v1"`, "  audit:\n    stream: scans")
}

func TestSheetLosesNothingThatWasTyped(t *testing.T) {
	p := openSheet(t)
	const broken = "cluster: {brokers: 3}\ntopics: [oops"
	p.typeSheetYAML(broken)
	p.press("Form")
	p.see(".sheet-notes .error", "Line ")
	p.seeStored("sheet", broken)
	p.seeSaveState("Saved")
	p.reload()
	p.seeValue(answer("sheet"), broken)

	p.typeSheetYAML("# mine\ntopics: {t: {stream: scans, resize: drained, config: {segment.ms: 60000}}}")
	p.press("Form")
	p.write(sheetControl("topics.t.partitions"), "lots")
	p.see(".sheet-mistake", "whole number")
	p.seeSheetHolds("# mine", "resize: drained", "segment.ms: 60000", "partitions: lots")
	p.seeSaveState("Saved")
	p.reload()
	p.replace(sheetControl("topics.t.partitions"), "6")
	p.click(".sheet-more summary", "2 set")
	p.write(sheetControl("topics.t.setting"), "compression.type")
	p.write(sheetControl("topics.t.value"), "zstd")
	p.write(sheetControl("cluster.brokers"), "5")
	p.seeSheetHolds("partitions: 6", "compression.type: zstd", "brokers: 5")
	p.seeCount(".sheet .error", 0)
}

func TestSheetShowsAnotherTabsDesign(t *testing.T) {
	p := openSheet(t)
	second := p.another()
	second.click("#tab-topics", "")
	second.write(sheetControl("cluster.brokers"), "9")
	second.seeSheetHolds("brokers: 9")
	p.wake()
	p.seeValue(sheetControl("cluster.brokers"), "9")
}
