package gcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"

	"cloud.google.com/go/auth"
	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine/value"
	"terraform.local/plumbline/internal/transport"
)

// Token returns a current access token.
func (c *Client) Token(ctx context.Context) (string, error) {
	credentials, err := c.credentials()
	if err != nil {
		return "", err
	}
	token, err := credentials.Token(ctx)
	if err != nil {
		err = fmt.Errorf("getting a Google access token: %w", err)
		if refusal, ok := errors.AsType[*auth.Error](err); ok && refusal.Temporary() {
			return "", &transport.Transient{Err: err}
		}
		return "", err
	}
	return token.Value, nil
}

var projectInPath = regexp.MustCompile(`/projects/([^/]+)`)

// authorize adds the credentials, and the provider block's headers, to a request.
func (c *Client) authorize(req *http.Request) error {
	token, err := c.Token(req.Context())
	if err != nil {
		return err
	}
	req.Header.Set("Authorization", "Bearer "+token)
	block := cty.ObjectVal(c.settings)
	if reason := value.Text(block, "request_reason"); reason != "" {
		req.Header.Set("X-Goog-Request-Reason", reason)
	}
	quotaProject := c.options.Getenv("GOOGLE_CLOUD_QUOTA_PROJECT")
	if value.IsTrue(block, "user_project_override") {
		if match := projectInPath.FindStringSubmatch(req.URL.Path); match != nil {
			quotaProject = cmp.Or(value.Text(block, "billing_project"), match[1])
		}
	}
	if quotaProject != "" {
		req.Header.Set("X-Goog-User-Project", quotaProject)
	}
	return nil
}
