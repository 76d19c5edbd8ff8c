package fault

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
)

// network is how browsers reach the app, and what they met on the way.
type network struct {
	client  *http.Client
	address atomic.Value // a string, empty while the app is down

	acknowledged, retried, replayed atomic.Int64
	excuses                         sync.Map // the body of each 503
}

func newNetwork(address string) *network {
	n := &network{client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}}
	n.address.Store(address)
	return n
}

func (n *network) wasTold(text string) (told bool) {
	n.excuses.Range(func(body, _ any) bool {
		told = strings.Contains(body.(string), text)
		return !told
	})
	return told
}

// browser sends a request again until it has an answer, as web/'s outbox and saver do. It panics with a *failure.
type browser struct {
	*network
	ctx    context.Context
	cookie *http.Cookie
}

type failure struct{ error }

func fail(format string, args ...any) { panic(&failure{fmt.Errorf(format, args...)}) }

// try returns the failure that steps ended with, if any.
func try(steps func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = cause.(*failure)
		}
	}()
	steps()
	return nil
}

type reply struct {
	status int
	body   []byte
}

func (r reply) decode(into any) {
	if err := json.Unmarshal(r.body, into); err != nil {
		fail("%v in %.300s", err, r.body)
	}
}

// send takes a route under /api/v1, given as "PUT /settings".
func (b browser) send(route string, body any, key string) reply {
	for deadline, retried := time.Now().Add(patience), false; ; retried = true {
		answer, err := b.sendOnce(route, body, key)
		if err == nil && answer.status != http.StatusServiceUnavailable {
			if retried {
				b.retried.Add(1)
			}
			return answer
		}
		if err == nil {
			b.excuses.Store(string(answer.body), true)
		}
		if b.ctx.Err() != nil || time.Now().After(deadline) {
			fail("%s is still unanswered: %v %s", route, err, answer.body)
		}
		time.Sleep(100 * time.Millisecond)
	}
}

func (b browser) sendOnce(route string, body any, key string) (reply, error) {
	var encoded []byte
	if body != nil {
		encoded, _ = json.Marshal(body)
	}
	ctx, cancel := context.WithTimeout(b.ctx, 15*time.Second)
	defer cancel()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(ctx, method, b.address.Load().(string)+"/api/v1"+path, bytes.NewReader(encoded))
	if err != nil {
		return reply{}, err
	}
	request.AddCookie(b.cookie)
	if key != "" {
		request.Header.Set("Idempotency-Key", key)
	}
	response, err := b.client.Do(request)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	if response.Header.Get("Idempotent-Replayed") != "" {
		b.replayed.Add(1)
	}
	read, err := io.ReadAll(response.Body)
	return reply{response.StatusCode, read}, err
}

func (b browser) get(path string, into any) {
	answer := b.send("GET "+path, nil, "")
	if answer.status != http.StatusOK {
		fail("GET %s: %d %s", path, answer.status, answer.body)
	}
	answer.decode(into)
}

// change makes a write under a key of its own.
func (b browser) change(route string, body any) {
	if answer := b.send(route, body, uuid.NewString()); answer.status >= http.StatusMultipleChoices {
		fail("%s: %d %s", route, answer.status, answer.body)
	}
	b.acknowledged.Add(1)
}

// versioned is a saved text. Its version counts the saves, so one that is lost or doubled shows.
type versioned struct {
	Text    string `json:"text"`
	Version int    `json:"version"`
}

// save writes text over last, with no key. A 409 that holds the text proves that an earlier try had arrived.
func (b browser) save(path string, last versioned, text string) versioned {
	want, got := versioned{text, last.Version + 1}, struct {
		Version int
		Current versioned
	}{}
	answer := b.send("PUT "+path, versioned{text, last.Version}, "")
	answer.decode(&got)
	switch {
	case answer.status == http.StatusConflict && got.Current == want:
		b.replayed.Add(1)
	case answer.status != http.StatusOK || got.Version != want.Version:
		fail("PUT %s over version %d: %d %.500s", path, last.Version, answer.status, answer.body)
	}
	b.acknowledged.Add(1)
	return want
}
