package transport

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
)

// Redacted stands where a secret was.
const Redacted = "REDACTED"

// Redactor removes secrets from bodies, by the wire names of the sensitive fields.
type Redactor struct{ keys map[string]bool }

// NewRedactor returns a Redactor for the given JSON keys.
func NewRedactor(secretKeys []string) Redactor {
	r := Redactor{keys: map[string]bool{}}
	for _, key := range secretKeys {
		r.keys[key] = true
	}
	return r
}

// Body returns a JSON body with its secrets and signed URLs redacted. Of any other
// body, whose secrets cannot be told apart, it returns only the size.
func (r Redactor) Body(body []byte) []byte {
	if len(body) == 0 {
		return body
	}
	var document any
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	if decoder.Decode(&document) != nil {
		return fmt.Appendf(nil, "(%d bytes)", len(body))
	}
	redacted, _ := json.Marshal(r.redact(document)) // it has just been decoded
	return redacted
}

func (r Redactor) redact(node any) any {
	switch node := node.(type) {
	case map[string]any:
		for key, child := range node {
			if r.keys[key] && child != nil && child != "" {
				node[key] = Redacted // whole: a Boolean, or the keys of a map, can be the secret
			} else {
				node[key] = r.redact(child)
			}
		}
	case []any:
		for i, child := range node {
			node[i] = r.redact(child)
		}
	case string:
		return RedactText(node)
	}
	return node
}

// signature finds what makes a URL a credential: the object token of an upload
// or download URL, or a signing parameter.
var signature = regexp.MustCompile(`(?i)(/v1/object/|[?&](?:[\w-]*signature|[\w-]*token|[\w-]*credential|sig)=)[^\s"&?]+`)

// RedactURL returns the URL without its password or signature.
func RedactURL(u *url.URL) string { return RedactText(u.Redacted()) }

// RedactText removes the signatures of any URLs in a message.
func RedactText(text string) string { return signature.ReplaceAllString(text, "${1}"+Redacted) }
