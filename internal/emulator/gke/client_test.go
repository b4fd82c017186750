package gke

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

const (
	region   = "/projects/p/locations/us-central1"
	clusters = "/v1" + region + "/clusters"
	main     = clusters + "/main"
	control  = "/emulator/gke" + region + "/clusters/main"
)

// client drives one server through its HTTP interface.
type client struct {
	*testing.T
	server *Server
}

func newClient(t *testing.T, operationTime time.Duration) client {
	return client{t, New(Options{Token: "token", OperationTime: operationTime, Now: func() time.Time { return time.Unix(1e9, 0) }})}
}

// withCluster returns a client whose server has the cluster "main", with more fields if any are given.
func withCluster(t *testing.T, fields ...string) client {
	c := newClient(t, 0)
	c.ok("POST", clusters, `{"cluster":{`+strings.Join(append(fields, `"name":"main","initialNodeCount":1`), ",")+`}}`)
	return c
}

func (c client) do(method, path, body string) (status int, reply object) {
	c.Helper()
	request, recorder := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	request.Header.Set("Authorization", "Bearer token")
	c.server.ServeHTTP(recorder, request)
	if err := json.Unmarshal(recorder.Body.Bytes(), &reply); err != nil {
		c.Fatal(err)
	}
	return recorder.Code, reply
}

func (c client) ok(method, path, body string) object {
	c.Helper()
	status, reply := c.do(method, path, body)
	if status != http.StatusOK {
		c.Fatalf("%s %s %s: %v", method, path, body, reply)
	}
	return reply
}

// refused expects an error whose "code STATUS message" contains want.
func (c client) refused(method, path, body, want string) {
	c.Helper()
	status, reply := c.do(method, path, body)
	if got := fmt.Sprint(status, " ", text(reply, "error.status"), " ", text(reply, "error.message")); !strings.Contains(got, want) {
		c.Errorf("%s %s %s: got %q, want %q", method, path, body, got, want)
	}
}

// expect reads an object and checks pairs of a field's path and its JSON.
func (c client) expect(path string, pairs ...string) {
	c.Helper()
	o := c.ok("GET", path, "")
	for i := 0; i < len(pairs); i += 2 {
		if got, _ := json.Marshal(get(o, pairs[i])); string(got) != pairs[i+1] {
			c.Errorf("%s: %s is %s, want %s", path, pairs[i], got, pairs[i+1])
		}
	}
}
