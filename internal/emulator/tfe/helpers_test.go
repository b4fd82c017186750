package tfe_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	api "github.com/hashicorp/go-tfe"

	"terraform.local/plumbline/internal/emulator/tfe"
)

const adminToken = "admin-token"

// fixture is a server with the organization acme, and an administrator's client that calls it in memory.
type fixture struct {
	*api.Client
	t      *testing.T
	server *tfe.Server
}

func start(t *testing.T, options tfe.Options) *fixture {
	t.Helper()
	options.Token = adminToken
	options.Now = func() time.Time { return time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC) }
	f := &fixture{t: t, server: tfe.New(options)}
	f.Client = f.client(adminToken)
	must(f.Organizations.Create(t.Context(), api.OrganizationCreateOptions{Name: new("acme"), Email: new("ops@example.com")}))
	return f
}

func (f *fixture) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Body == nil {
		r.Body = http.NoBody
	}
	recorder := httptest.NewRecorder()
	f.server.ServeHTTP(recorder, r)
	response := recorder.Result()
	response.Request = r
	return response, nil
}

func (f *fixture) client(token string) *api.Client {
	return must(api.NewClient(&api.Config{Address: "http://tfe.test", Token: token, HTTPClient: &http.Client{Transport: f}}))
}

// raw sends a request as the administrator. A relative path is under /api/v2/.
func (f *fixture) raw(method, path, body string) *httptest.ResponseRecorder {
	if !strings.HasPrefix(path, "/") {
		path = "/api/v2/" + path
	}
	r := httptest.NewRequest(method, path, strings.NewReader(body))
	r.Header.Set("Authorization", "Bearer "+adminToken)
	recorder := httptest.NewRecorder()
	f.server.ServeHTTP(recorder, r)
	return recorder
}

func (f *fixture) workspace(name string) *api.Workspace {
	return must(f.Workspaces.Create(f.t.Context(), "acme", api.WorkspaceCreateOptions{Name: &name}))
}

func attributes(members string) string { return `{"data":{"attributes":{` + members + `}}}` }

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func parse[T any](reply *httptest.ResponseRecorder) T {
	var value T
	check(json.Unmarshal(reply.Body.Bytes(), &value))
	return value
}
