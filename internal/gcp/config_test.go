package gcp

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine"
	"terraform.local/plumbline/internal/engine/value"
)

type variables = map[string]string

// configure sets up a provider block whose other arguments are null, as Terraform passes them.
func configure(t *testing.T, written value.Attrs, env variables) (*Client, error) {
	t.Helper()
	block := value.Attrs{"container_custom_endpoint": cty.NullVal(cty.String)}
	for name := range environment {
		block[name] = cty.NullVal(cty.String)
	}
	block["user_project_override"] = cty.NullVal(cty.Bool)
	client, err := Configure(t.Context(), value.With(cty.ObjectVal(block), written),
		engine.Options{Getenv: func(name string) string { return env[name] }, Transport: newIdentityMock(t)})
	configured, _ := client.(*Client)
	return configured, err
}

func TestTheBlockOutranksTheEnvironment(t *testing.T) {
	client, err := configure(t,
		value.Attrs{"region": cty.StringVal("regions/europe-west1"), "zone": cty.StringVal(""), "credentials": cty.StringVal("key.json")},
		variables{
			"GOOGLE_CLOUD_PROJECT": "second", "CLOUDSDK_CORE_PROJECT": "fourth", "GOOGLE_REGION": "ignored", "GCLOUD_ZONE": "us-east1-b",
			"GOOGLE_OAUTH_ACCESS_TOKEN": "ignored", "GOOGLE_CONTAINER_CUSTOM_ENDPOINT": "https://localhost/v1",
		})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range (variables{
		"project": "second", "region": "europe-west1", "zone": "us-east1-b", "access_token": "", "container_custom_endpoint": "https://localhost/v1/",
	}) {
		if got := value.Text(cty.ObjectVal(client.settings), name); got != want {
			t.Errorf("%s = %q, want %q", name, got, want)
		}
	}
}

func TestRequestHeaders(t *testing.T) {
	for want, env := range map[string]variables{
		"Bearer token,,":        {"GOOGLE_BILLING_PROJECT": "unused"},
		"Bearer token,own,":     {"USER_PROJECT_OVERRIDE": "true"},
		"Bearer token,billed,":  {"USER_PROJECT_OVERRIDE": "true", "GOOGLE_BILLING_PROJECT": "billed", "GOOGLE_CLOUD_QUOTA_PROJECT": "quota"},
		"Bearer token,quota,42": {"GOOGLE_CLOUD_QUOTA_PROJECT": "quota", "CLOUDSDK_CORE_REQUEST_REASON": "42"},
	} {
		client, err := configure(t, value.Attrs{"access_token": cty.StringVal("token")}, env)
		req := httptest.NewRequest(http.MethodGet, "/v1/projects/own/locations/l", nil)
		if err == nil {
			err = client.authorize(req)
		}
		got := fmt.Sprintf("%s,%s,%s", req.Header.Get("Authorization"), req.Header.Get("X-Goog-User-Project"), req.Header.Get("X-Goog-Request-Reason"))
		if err != nil || got != want {
			t.Errorf("with %v: headers = %q, %v; want %q", env, got, err, want)
		}
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for want, test := range map[string]struct {
		written value.Attrs
		env     variables
	}{
		`request_timeout is "soon"`:               {written: value.Attrs{"request_timeout": cty.StringVal("soon")}},
		`USER_PROJECT_OVERRIDE is "maybe"`:        {env: variables{"USER_PROJECT_OVERRIDE": "maybe"}},
		"container_custom_endpoint must be a URL": {env: variables{"GOOGLE_CONTAINER_CUSTOM_ENDPOINT": "localhost:8080"}},
		"access_token is not known until apply":   {written: value.Attrs{"access_token": cty.UnknownVal(cty.String)}},
	} {
		client, err := configure(t, test.written, test.env)
		if err == nil {
			_, err = client.Token(t.Context())
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one with %q", err, want)
		}
	}
}
