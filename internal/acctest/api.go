package acctest

import (
	"io"
	"net/http"
	"strings"
	"time"

	"terraform.local/plumbline/internal/acctest/remote"
	"terraform.local/plumbline/internal/acctest/vcr"
)

// Reply is a server's answer to a call of the test's own.
type Reply struct {
	Status int
	Body   string

	tf   *Test
	what string
}

// Get returns the value at a dotted path in the body, as [Test.Attr] does.
func (r *Reply) Get(path string) string { return lookUp(decode(r.Body), path) }

// Want requires values in the body, as [Test.Want] does.
func (r *Reply) Want(pairs ...string) *Reply {
	r.tf.t.Helper()
	r.tf.wantValues(r.what, decode(r.Body), r.tf.pairs(pairs))
	return r
}

func (r *Reply) succeeded() *Reply {
	r.tf.t.Helper()
	if r.Status >= http.StatusMultipleChoices {
		r.tf.t.Fatalf("%s: %d %s", r.what, r.Status, r.Body)
	}
	return r
}

// The bases of the URLs for [Test.Call].
const (
	TFEBase    = "https://" + TFEHost + "/api/v2/"
	GoogleBase = "https://" + remote.GoogleHost + "/"
)

// TFE calls a path below /api/v2/ behind Terraform's back. The call must succeed.
func (tf *Test) TFE(method, path, body string) *Reply {
	tf.t.Helper()
	return tf.Call(method, TFEBase+strings.TrimPrefix(path, "/"), body).succeeded()
}

// GKE calls a path such as "projects/p/locations/l/clusters/c" on container/v1beta1 behind Terraform's
// back, and waits for any operation that it starts. The call must succeed.
func (tf *Test) GKE(method, path, body string) *Reply {
	tf.t.Helper()
	path = strings.TrimPrefix(path, "/")
	reply := tf.Call(method, GoogleBase+"v1beta1/"+path, body).succeeded()
	for method != http.MethodGet && reply.Get("operationType") != Null && reply.Get("status") != "DONE" {
		if tf.live != nil {
			time.Sleep(5 * time.Second)
		}
		location, _, _ := strings.Cut(path, "/clusters")
		reply = tf.Call(http.MethodGet, GoogleBase+"v1beta1/"+location+"/operations/"+reply.Get("name"), "").succeeded()
	}
	return reply
}

// Control calls one of the emulator's control endpoints, such as "gke/projects/p/locations/l/clusters/c"
// or "tfe/users". The call must succeed. On a live service it skips the test.
func (tf *Test) Control(method, path, body string) *Reply {
	tf.t.Helper()
	if tf.live != nil {
		tf.t.Skip("only the emulator has control endpoints")
	}
	base := GoogleBase
	if strings.HasPrefix(path, "tfe/") {
		base = "https://" + TFEHost + "/"
	}
	return tf.Call(method, base+"emulator/"+path, body).succeeded()
}

// Call sends a request with the test's token through the cassette, and returns any reply.
// The URL starts with [TFEBase] or [GoogleBase], or is one that the server has given.
func (tf *Test) Call(method, url, body string) *Reply {
	tf.t.Helper()
	req, err := http.NewRequestWithContext(vcr.WithActor(tf.t.Context(), "test"), method, url, strings.NewReader(body))
	tf.must(err)
	req.Header.Set("Authorization", "Bearer "+Token)
	req.Header.Set("Content-Type", "application/json")
	if req.URL.Host == TFEHost {
		req.Header.Set("Content-Type", "application/vnd.api+json")
	}
	resp, err := tf.transport.RoundTrip(req)
	tf.must(err)
	defer resp.Body.Close()
	received, err := io.ReadAll(resp.Body)
	tf.must(err)
	tf.settle()
	return &Reply{Status: resp.StatusCode, Body: string(received), tf: tf, what: method + " " + req.URL.Path}
}
