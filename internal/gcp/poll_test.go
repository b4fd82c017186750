package gcp

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine"
	"terraform.local/plumbline/internal/engine/value"
)

// slowOperation answers each poll, and is done from a given time on.
type slowOperation struct {
	end    time.Time
	result string
	polls  int
}

func (o *slowOperation) RoundTrip(*http.Request) (*http.Response, error) {
	o.polls++
	reply := httptest.NewRecorder()
	if time.Now().Before(o.end) {
		fmt.Fprint(reply, `{"name": "op", "status": "RUNNING"}`)
	} else {
		fmt.Fprintf(reply, `{"name": "op", "status": "DONE", %s}`, o.result)
	}
	return reply.Result(), nil
}

// waited is how waiting for an operation went, on a simulated clock.
type waited struct {
	polls int
	took  time.Duration
	err   error
}

func waitFor(t *testing.T, length time.Duration, pollInterval, result string) (w waited) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		server := &slowOperation{end: start.Add(length), result: result}
		block := cty.ObjectVal(value.Attrs{"access_token": cty.StringVal("token"), "poll_interval": cty.StringVal(pollInterval)})
		client, err := Configure(t.Context(), block, engine.Options{Transport: server, Getenv: func(string) string { return "" }})
		if err != nil {
			t.Fatal(err)
		}
		w.err = ClientOf(client).wait(t.Context(), &Service{Name: "container", Version: "v1"}, "operations/op", operation{Name: "op"})
		w.polls, w.took = server.polls, time.Since(start)
	})
	return w
}

const succeeded = `"error": null`

func TestLongOperationsCostAtMostTwoPollsInTenSeconds(t *testing.T) {
	for _, length := range []time.Duration{10 * time.Minute, time.Hour} {
		w := waitFor(t, length, "", succeeded)
		t.Logf("%v: %d polls", length, w.polls)
		if limit := 2 * int(length/(10*time.Second)); w.err != nil || w.polls > limit || w.took > length+10*time.Second {
			t.Errorf("an operation of %v: %+v, want at most %d polls and 10s more", length, w, limit)
		}
	}
}

func TestShortOperationsAreNoticedPromptly(t *testing.T) {
	for length := time.Second; length <= 30*time.Second; length += 250 * time.Millisecond {
		if w := waitFor(t, length, "", succeeded); w.err != nil || w.took < length || w.took > length*5/4 {
			t.Errorf("an operation of %v: %+v, want at most a quarter more", length, w)
		}
	}
}

func TestPollIntervalIsTheLongestWait(t *testing.T) {
	if w := waitFor(t, 10*time.Minute, "1s", succeeded); w.err != nil || w.took > 10*time.Minute+time.Second {
		t.Errorf("with a poll_interval of 1s: %+v", w)
	}
}

func TestFailedOperationsGiveTheServersWords(t *testing.T) {
	for _, result := range []string{`"error": {"message": "out of quota"}`, `"statusMessage": "out of quota"`} {
		if w := waitFor(t, time.Second, "", result); w.err == nil || !strings.Contains(w.err.Error(), "op failed: out of quota") {
			t.Errorf("an operation that ends with %s gave %v", result, w.err)
		}
	}
}
