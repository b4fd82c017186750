package acceptance_test

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
	"terraform.local/plumbline/internal/engine"
)

// googleMock plays the token services, each of which names the caller's credential in the token that
// it gives. Its GKE answers with the request's host, quota project and token in place of a version.
func googleMock(w http.ResponseWriter, r *http.Request) {
	caller := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
	reply := map[string]any{"token_type": "Bearer", "expires_in": 3600, "expireTime": "2999-01-01T00:00:00Z"}
	switch name := path.Base(r.URL.Path); {
	case name == "oauth":
		reply["access_token"] = "key"
	case name == "token":
		reply["access_token"] = "federated(" + r.FormValue("subject_token") + ")"
	case strings.HasSuffix(name, ":generateAccessToken"):
		reply["accessToken"] = strings.Split(name, "@")[0] + "(" + caller + ")"
	case name == "serverConfig":
		reply["defaultClusterVersion"] = strings.Join([]string{r.Host, r.Header.Get("X-Goog-User-Project"), caller}, " ")
	default:
		w.WriteHeader(http.StatusNotFound)
	}
	_ = json.NewEncoder(w).Encode(reply) // the client reports a broken reply
}

func serviceAccountKey(t *testing.T) func(universe string) string {
	t.Helper()
	private, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		t.Fatal(err)
	}
	encoded := pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(private)})
	return func(universe string) string {
		return fmt.Sprintf(`{"type": "service_account", "client_email": "robot@example.test", "private_key": %q,
			"token_uri": "https://example.test/oauth", "universe_domain": %q}`, encoded, universe)
	}
}

func TestGKEProviderBlockSaysWhoCallsWhere(t *testing.T) {
	// No request leaves the process, whichever host it names.
	mock := transportFunc(func(r *http.Request) (*http.Response, error) {
		reply, received := httptest.NewRecorder(), r.Clone(r.Context())
		received.Host = r.URL.Host
		googleMock(reply, received)
		return reply.Result(), nil
	})
	tf := acctest.New(t, acctest.Env("GOOGLE_CONTAINER_CUSTOM_ENDPOINT", ""), acctest.EngineOptions(func(o *engine.Options) { o.Transport = mock }))
	key := serviceAccountKey(t)
	tf.Write("key.json", key("googleapis.com"))
	tf.Write("sovereign.json", key("example.test"))

	const host = `container\.googleapis\.com`
	cases := map[string]struct{ block, want string }{
		"environment": {"", host + "  " + acctest.Token},
		"token":       {`access_token = "given"`, host + "  given"},
		"key_json":    {`credentials = file("key.json")`, host + "  key"},
		"key_file":    {fmt.Sprintf("credentials = %q", filepath.Join(tf.Sandbox.Dir, "key.json")), host + "  key"},
		"impersonation": {
			`credentials = file("key.json")` + "\n" + `impersonate_service_account = "admin@example.test"`, host + `  admin\(key\)`,
		},
		"external": {
			nested("external_credentials", `audience = "pool"`, `service_account_email = "ci@example.test"`, `identity_token = "jwt"`),
			host + `  ci\(federated\(jwt\)\)`,
		},
		"own_quota":    {"user_project_override = true", host + " " + acctest.Project + " .+"},
		"billed_quota": {"user_project_override = true\n" + `billing_project = "billed"`, host + " billed .+"},
		"universe":     {`credentials = file("sovereign.json")` + "\n" + `universe_domain = "example.test"`, `container\.example\.test  eyJ.+`},
		"endpoint":     {`container_custom_endpoint = "https://private.example.test/v1/"`, `private\.example\.test  .+`},
		"batching":     {nested("batching", "enable_batching = true", `send_after = "3s"`), host + "  " + acctest.Token},
	}
	config := func(alias, block string) string {
		return nested(`provider "google"`, `alias = "`+alias+`"`, `zone = "`+gkeZone+`"`, block) +
			fmt.Sprintf("\ndata \"google_container_engine_versions\" %q { provider = google.%[1]s }\n", alias)
	}
	all := []string{nested("terraform", nested(`provider_meta "google"`, `module_name = "blueprints/gke"`))}
	for alias, c := range cases {
		all = append(all, config(alias, c.block))
	}
	tf.ApplyOnce(strings.Join(all, "\n"))
	for alias, c := range cases {
		if got := tf.Attr("data.google_container_engine_versions."+alias, "default_cluster_version"); !regexp.MustCompile("^" + c.want + "$").MatchString(got) {
			t.Errorf("%s: the server saw %q, want %q", alias, got, c.want)
		}
	}

	tf.PlanFails(config("mismatch", `credentials = file("sovereign.json")`)+config("missing", `credentials = "nowhere.json"`),
		`universe_domain: the credentials belong to "example.test"`).WantError("credentials: the value is neither a JSON key nor the path")
	tf.PlanFails(config("both", `credentials = file("key.json")`+"\n"+`access_token = "given"`), "credentials cannot be set together with access_token")
}
