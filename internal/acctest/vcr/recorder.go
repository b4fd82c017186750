package vcr

import (
	"cmp"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
)

// Recorder is a transport that passes requests on to a server and remembers them.
type Recorder struct {
	name, against string
	server        http.RoundTripper

	mu        sync.Mutex
	clock     clock
	secrets   *secrets
	exchanges []exchange
}

// NewRecorder returns a Recorder for the cassette name+".yaml". against says what the server is.
func NewRecorder(name, against string, server http.RoundTripper, secretKeys []string) *Recorder {
	return &Recorder{name: name, against: against, server: server, secrets: newSecrets(secretKeys)}
}

// Settle tells the recorder that a command has ended, and no request is under way.
func (r *Recorder) Settle() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.clock.settle()
}

// RoundTrip implements [http.RoundTripper].
func (r *Recorder) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	sent, err := Drain(&req.Body)
	if err != nil {
		return nil, err
	}
	resp, err := r.server.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	received, err := Drain(&resp.Body)
	if err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.add(exchange{r.clock.now(req.Context()), r.secrets.request(req, sent), r.secrets.reply(resp, received)})
	return resp, nil
}

func (r *Recorder) add(e exchange) {
	if !e.request.isRead() {
		// A refusal that the actor answers by sending the same again was a matter of timing.
		refused := slices.IndexFunc(r.exchanges, func(old exchange) bool {
			return old.tie == tie{e.epoch, e.actor, e.writes - 1} && old.request == e.request && old.reply.status >= http.StatusBadRequest
		})
		if refused >= 0 && e.actor != "" {
			r.exchanges[refused].reply = e.reply
			return
		}
		r.clock.wrote(e.actor)
	} else if poll := slices.IndexFunc(r.exchanges, func(old exchange) bool { return old.tie == e.tie && old.request == e.request }); poll >= 0 {
		r.exchanges[poll] = e
		return
	}
	r.exchanges = append(r.exchanges, e)
}

// Save writes the cassette, unless the one that is there tells the same story.
func (r *Recorder) Save() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	exchanges := shareReads(r.exchanges)
	if text, err := os.ReadFile(r.name + ".yaml"); err == nil && strings.HasPrefix(string(text), heading(r.against)) {
		if old, err := load(r.name); err == nil && maps.Equal(story(old, old, exchanges), story(exchanges, old, exchanges)) {
			return nil
		}
	}
	return save(r.name, r.against, exchanges)
}

// question is a request within an epoch, whoever sent it.
type question struct {
	epoch   int
	request request
}

// shareReads unties the reads that had one answer all through their epoch: it is chance who sent those.
func shareReads(exchanges []exchange) (shared []exchange) {
	answers := map[question][]exchange{}
	for _, e := range exchanges {
		answers[question{e.epoch, e.request}] = append(answers[question{e.epoch, e.request}], e)
	}
	for q, all := range answers {
		if q.request.isRead() && !slices.ContainsFunc(all, func(e exchange) bool { return e.reply != all[0].reply }) {
			all = []exchange{{tie{epoch: q.epoch}, q.request, all[0].reply}}
		}
		shared = append(shared, all...)
	}
	return shared
}

// story is what is left of a recording without the effects of a race. Those are the order of a list,
// and, while several actors wrote, the answer to a read of what one of them wrote or that either recording saw change.
func story(exchanges []exchange, recordings ...[]exchange) map[exchange]bool {
	writers, changing := map[int]map[string]bool{}, map[question]bool{}
	written := map[question]bool{}
	place := func(e exchange) question { return question{e.epoch, request{url: e.request.url}} }
	for _, e := range slices.Concat(recordings...) {
		written[place(e)] = written[place(e)] || !e.request.isRead()
		switch {
		case e.request.isRead():
			changing[question{e.epoch, e.request}] = changing[question{e.epoch, e.request}] || e.actor != ""
		case writers[e.epoch] == nil:
			writers[e.epoch] = map[string]bool{e.actor: true}
		default:
			writers[e.epoch][e.actor] = true
		}
	}
	told := map[exchange]bool{}
	for _, e := range exchanges {
		if e.request.isRead() && (changing[question{e.epoch, e.request}] || written[place(e)]) && len(writers[e.epoch]) > 1 {
			e = exchange{tie: tie{epoch: e.epoch}, request: e.request}
		} else if document, ok := decodeJSON([]byte(e.reply.body)); ok {
			e.reply.body = encodeJSON(sortObjectLists(document))
		}
		told[e] = true
	}
	return told
}

func sortObjectLists(node any) any {
	switch node := node.(type) {
	case map[string]any:
		for _, child := range node {
			sortObjectLists(child)
		}
	case []any:
		identity := func(member any) string {
			object, _ := member.(map[string]any)
			return encodeJSON([]any{object["id"], object["name"]})
		}
		for _, child := range node {
			sortObjectLists(child)
		}
		slices.SortStableFunc(node, func(a, b any) int { return cmp.Compare(identity(a), identity(b)) })
	}
	return node
}
