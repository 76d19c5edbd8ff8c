package browser

import (
	"cmp"
	"flag"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/labstack/echo/v4"

	"caseload.example/caseload.git/internal/http/server"
)

var (
	allPages    = flag.Bool("all-pages", false, "make TestEveryPage visit every case, prompt, lesson and lab, and not one of each")
	screenshots = flag.String("screenshots", "", "a folder for TestEveryPage to save a picture of each page in")
)

const maxFirstVisitBytes = 100_000

// look is a viewport width and a color scheme.
type look struct {
	width int64
	theme string
}

var (
	// Colors do not depend on the width, so these two cover both themes and both widths.
	judgedLooks = []look{{375, "dark"}, {1280, "light"}}
	everyLook   = append([]look{{375, "light"}, {1280, "dark"}}, judgedLooks...)
)

// inspector checks pages against the rules that all pages share.
type inspector struct {
	*tab
	traffic *traffic
	axe     string
	routes  map[string]bool // that it was shown a page of
	weights []weight
}

type weight struct {
	page         string
	all, ownHTML int
}

func newInspector(p *tab) *inspector {
	return &inspector{tab: p, traffic: watchTraffic(p), axe: loadAxe(p.t), routes: map[string]bool{}}
}

func (in *inspector) echo() *echo.Echo { return in.app.Handler.(*server.Server).Echo }

// inspect checks one page, as a subtest. The steps run after its size is measured, to show more of the page.
func (in *inspector) inspect(name, path string, steps ...func()) {
	parent := in.t
	parent.Helper()
	address, err := url.Parse(path)
	in.must(err)
	matched := in.echo().NewContext(nil, nil)
	in.echo().Router().Find(http.MethodGet, address.Path, matched)
	in.routes[matched.Path()] = true

	parent.Run(name, func(t *testing.T) {
		in.t = t
		defer func() { in.t = parent }()
		defer in.reportErrors()
		in.weigh(name, path)
		if now := in.path(); now != address.Path {
			t.Errorf("%s led to %s", path, now)
		}
		for _, step := range steps {
			step()
		}
		in.photograph(name)
		read[bool](in.tab, `document.querySelectorAll('details').forEach((fold) => fold.open = true) ?? true`)
		for _, l := range judgedLooks {
			in.show(l)
			in.judge(l)
		}
	})
}

// weigh visits the page with an empty cache, and then again.
func (in *inspector) weigh(name, path string) {
	in.emptyCache()
	w := weight{page: name}
	for _, t := range in.traffic.load(in.tab, path) {
		if w.all += t.bytes; t.own {
			w.ownHTML += t.bytes
		}
		if t.bytes == 0 && (t.kind == network.ResourceTypeStylesheet || t.kind == network.ResourceTypeScript) {
			in.t.Errorf("the cache was not empty: it had %s", t.url)
		}
	}
	if in.weights = append(in.weights, w); w.ownHTML == 0 || w.all > maxFirstVisitBytes {
		in.t.Errorf("a first visit moves %d bytes, %d of them HTML. The limit is %d", w.all, w.ownHTML, maxFirstVisitBytes)
	}
	for _, t := range in.traffic.load(in.tab, path) {
		if t.bytes > 0 && !t.own {
			in.t.Errorf("a repeat visit moves more than its HTML: %d bytes of %s", t.bytes, t.url)
		}
	}
}

func (in *inspector) show(l look) {
	in.do(chromedp.EmulateViewport(l.width, 900), command(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: l.theme}},
	}))
}

// judge scrolls to the top first. Otherwise axe reports a control that is partly under the top bar as too small.
func (in *inspector) judge(l look) {
	read[bool](in.tab, `scrollTo({ top: 0, behavior: 'instant' }), true`)
	if over := read[int](in.tab, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); over > 0 {
		in.t.Errorf("at %d px, the page scrolls %d px sideways", l.width, over)
	}
	if in.axe == "" {
		return
	}
	for _, violation := range in.seriousViolations(in.axe) {
		in.t.Errorf("at %d px, %s: %s", l.width, l.theme, violation)
	}
}

func (in *inspector) photograph(name string) {
	if *screenshots == "" {
		return
	}
	for _, l := range everyLook {
		in.show(l)
		picture, err := chromedp.Run(in.ctx, chromedp.FullScreenshot(100))
		in.must(err)
		file := fmt.Sprintf("%s-%d-%s.png", strings.ReplaceAll(name, " ", "-"), l.width, l.theme)
		in.must(os.WriteFile(filepath.Join(*screenshots, file), picture, 0o600))
	}
}

// notPages are the routes outside the API that answer a GET with something else than a page.
var notPages = []string{"/healthz", "/static/:version/*", "/calendar/:file", "/learn/behind", "/estimates/echo"}

// conclude fails for each page route that was not inspected, and logs the heaviest pages.
func (in *inspector) conclude() {
	for _, r := range in.echo().Routes() {
		if r.Method == http.MethodGet && !strings.HasPrefix(r.Path, "/api/") && !slices.Contains(notPages, r.Path) && !in.routes[r.Path] {
			in.t.Errorf("no page of %s was inspected. Add one to the tour in every_page_test.go", r.Path)
		}
	}
	slices.SortFunc(in.weights, func(a, b weight) int { return cmp.Compare(b.all, a.all) })
	in.t.Logf("%d pages. The heaviest, in bytes of a first and of a repeat visit:", len(in.weights))
	for _, w := range in.weights[:min(len(in.weights), 8)] {
		in.t.Logf("%7d %6d  %s", w.all, w.ownHTML, w.page)
	}
	if len(in.weights) > 0 {
		w := slices.MaxFunc(in.weights, func(a, b weight) int { return cmp.Compare(a.ownHTML, b.ownHTML) })
		in.t.Logf("The heaviest repeat visit: %d bytes, %s", w.ownHTML, w.page)
	}
}
