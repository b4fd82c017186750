package remote

import (
	"net/http"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest/vcr"
	"terraform.local/plumbline/internal/emulator"
)

func startEmulator(t *testing.T) *emulator.Emulator {
	t.Helper()
	e, err := emulator.Start(emulator.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	return e
}

func call(t *testing.T, s *Server, method, path, name string) int {
	t.Helper()
	body := `{"data":{"type":"organizations","attributes":{"email":"a@example.com","name":"` + name + `"}}}`
	req, err := http.NewRequestWithContext(t.Context(), method, "https://"+TFEHost+"/api/v2/organizations"+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	req.Header.Set("Authorization", "Bearer "+vcr.Token)
	req.Header.Set("Content-Type", "application/vnd.api+json")
	resp, err := s.RoundTrip(req)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	return resp.StatusCode
}

// The emulator plays the live service.
func TestSweepRemovesOnlyWhatTestsCreated(t *testing.T) {
	e := startEmulator(t)
	env := e.Env()
	delete(env, "GOOGLE_PROJECT")
	others := Emulated(e)
	tests, err := live(func(name string) string { return env[name] }, e.Client().Transport, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	call(t, others, "POST", "", "theirs")
	call(t, tests, "POST", "", "theirs") // refused
	call(t, tests, "POST", "", "left")
	call(t, tests, "POST", "", "before")
	call(t, tests, "PATCH", "/before", "after")
	call(t, tests, "POST", "", "reused")
	call(t, tests, "DELETE", "/reused", "")
	call(t, others, "POST", "", "reused")
	call(t, others, "POST", "", "before")

	if err := tests.Sweep(); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]int{"theirs": 200, "reused": 200, "before": 200, "left": 404, "after": 404} {
		if got := call(t, others, "GET", "/"+name, ""); got != want {
			t.Errorf("organization %s answers %d, want %d", name, got, want)
		}
	}
}

func TestLiveNeedsCredentials(t *testing.T) {
	if _, err := live(func(string) string { return "" }, nil, t.TempDir()); err == nil {
		t.Error("no error without credentials")
	}
}

func TestEmulatedRefusesOtherHosts(t *testing.T) {
	req, _ := http.NewRequest(http.MethodGet, "https://other.test/", nil)
	if err := Emulated(startEmulator(t)).direct(req); err == nil {
		t.Error("a request for another host was let through")
	}
}
