package gcp

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"

	"google.golang.org/api/googleapi"

	"terraform.local/plumbline/internal/engine"
	"terraform.local/plumbline/internal/transport"
)

// Error is a request that Google refused.
type Error struct {
	Request string
	Reply   *googleapi.Error
}

var advice = map[int]string{
	http.StatusUnauthorized: "The credentials were not accepted: renew the token, or check the provider block.",
	http.StatusForbidden:    "Check that the API is enabled in the project, and that the credentials have this permission.",
}

func (e *Error) Error() string {
	text := fmt.Sprintf("%s: %d %s", e.Request, e.Reply.Code, http.StatusText(e.Reply.Code))
	if e.Reply.Message != "" {
		text += ": " + e.Reply.Message
	}
	if hint := advice[e.Reply.Code]; hint != "" {
		text += "\n\n" + hint
	}
	return text
}

// Is makes the API's own 404 proof that an object is gone. One without Google's
// error body comes from a proxy or a wrong endpoint, and proves nothing.
func (e *Error) Is(target error) bool {
	return target == engine.ErrNotFound && e.Reply.Code == http.StatusNotFound && e.Reply.Message != ""
}

// busy matches GKE's refusals of a change while another operation is running.
var busy = regexp.MustCompile(`(?i)incompatible operation|CLUSTER_ALREADY_HAS_OPERATION|operation \S+ is currently|currently being|concurrent|not ready`)

// stale matches the refusal of a change that was made from an outdated reading.
var stale = regexp.MustCompile(`(?i)fingerprint|resource ?version|etag`)

func classify(e *Error, header http.Header) error {
	switch code := e.Reply.Code; {
	case code != http.StatusBadRequest && code != http.StatusConflict && code != http.StatusPreconditionFailed:
		return transport.ForStatus(code, header, e)
	case busy.MatchString(e.Reply.Body):
		return &transport.Transient{Err: e, Busy: true}
	case stale.MatchString(e.Reply.Message):
		return &transport.Transient{Err: e}
	default:
		return e
	}
}

func hasStatus(err error, code int) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && refusal.Reply.Code == code
}
