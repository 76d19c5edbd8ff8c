package browser

import (
	"testing"

	"caseload.example/caseload.git/internal/app/apptest"
)

// The keys and values here are the ones that the first release writes. Users may still have them after an upgrade.
func TestWorkStoredByTheFirstReleaseIsFoundAndSent(t *testing.T) {
	p := start(t, apptest.Options{})
	p.app.API(t, "POST /settings/browser-zone", `{"time_zone": "UTC"}`, nil)
	var session struct{ ID string }
	p.app.API(t, "POST /sessions", `{"case": "order-checkout"}`, &session)
	question := "/questions/" + p.app.Catalog.Questions()[0].ID

	p.visit("/cases")
	read[bool](p, `((user, url, question) => {
		localStorage['caseload:draft:' + user + ':k3x9:' + url] = JSON.stringify({url, text: 'A draft.', version: 0, sent: null});
		localStorage['caseload:change:' + user + ':a1-b2-c3-d4'] = JSON.stringify({
			method: 'PUT', url: '/api/v1/statuses/order-checkout/paused', body: {paused: true}, what: 'Pause', id: 'a1-b2-c3-d4', at: Date.now()});
		localStorage['caseload:unsent:' + user + ':POST /api/v1' + question + '/answers'] = 'Half an answer';
		localStorage['caseload:check:' + user] = JSON.stringify({text: '# now', edited: true, earlier: '# before'});
		localStorage['caseload:draft:' + user + ':damaged'] = '{';
		return true;
	})(document.body.dataset.user, %s, %s)`, "/api/v1/sessions/"+session.ID+"/answers/requirements", question)

	p.visit(question)
	p.seeValue("#question-answer", "Half an answer")
	p.seeStored("requirements", "A draft.")
	p.seeRow("pause", reviewLog)
	p.seeSaveState("Saved")
	p.visitCheck("")
	p.seeValue("#check-text", "# now")
	p.press("Bring back my earlier text")
	p.seeValue("#check-text", "# before")
}
