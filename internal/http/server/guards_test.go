package server_test

import (
	"net/http"
	"strings"
	"testing"
)

// These requests are handed straight to the handler: no name in them is ever looked up.

func TestOnlyLoopbackHostsAreAnswered(t *testing.T) {
	for host, allowed := range map[string]bool{
		"127.0.0.1:8080": true, "127.0.0.2": true, "localhost:9000": true, "LocalHost": true, "localhost.:80": true, "[::1]:8080": true, "[::1]": true,
		"other.example:8080": false, "localhost.other.example": false, "127.0.0.1.other.example:8080": false,
		"0.0.0.0:8080": false, "192.0.2.7:8080": false, "": false,
	} {
		for _, route := range []string{"GET /x", "PUT /api/x", "GET /static/x", "GET /healthz"} {
			f, r := newFixture(), request(route, "X-Forwarded-Host", "localhost", "Sec-Fetch-Site", "same-origin")
			r.Host = host
			w := f.do(r)
			if allowed && w.Code != http.StatusOK || !allowed && (w.Code != http.StatusForbidden || f.calls > 0 || strings.Contains(w.Body.String(), "<h1>")) {
				t.Errorf("%s at %q: %d after %d calls", route, host, w.Code, f.calls)
			}
		}
	}
}

func TestWritesFromOtherSitesAreRefused(t *testing.T) {
	for name, test := range map[string]struct {
		request *http.Request
		status  int
	}{
		"a script":               {request("PUT /api/x"), 200},
		"our own page":           {request("PUT /api/x", "Sec-Fetch-Site", "same-origin", "Origin", "http://127.0.0.1:8080"), 200},
		"an old browser, ours":   {request("PUT /api/x", "Origin", "http://127.0.0.1:8080"), 200},
		"a link from elsewhere":  {request("GET /x", "Sec-Fetch-Site", "cross-site"), 200},
		"another site":           {request("PUT /api/x", "Sec-Fetch-Site", "cross-site", "Origin", "https://other.example"), 403},
		"another local port":     {request("PUT /api/x", "Sec-Fetch-Site", "same-site", "Origin", "http://127.0.0.1:3000"), 403},
		"an old browser, others": {request("PUT /api/x", "Origin", "https://other.example"), 403},
		"a sandboxed frame":      {request("PUT /x", "Origin", "null"), 403},
	} {
		f := newFixture()
		if w := f.do(test.request); w.Code != test.status || (f.calls > 0) != (test.status == http.StatusOK) {
			t.Errorf("%s: %d after %d calls, want %d", name, w.Code, f.calls, test.status)
		}
	}
}

func TestEveryReplyHasThePolicyAndNoCORS(t *testing.T) {
	for _, route := range []string{"GET /x", "GET /api/x", "GET /nothing", "PUT /api/x", "OPTIONS /api/x"} {
		header := newFixture().do(request(route, "Origin", "https://other.example", "Access-Control-Request-Method", "PUT")).Header()
		policy := header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'self'; img-src 'self' data: blob:;") || !strings.Contains(policy, "frame-ancestors 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s: the policy is %q", route, policy)
		}
		for name, want := range map[string]string{
			"Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-store", "Access-Control-Allow-Origin": "",
		} {
			if got := header.Get(name); got != want {
				t.Errorf("%s: %s is %q, want %q", route, name, got, want)
			}
		}
	}
}
