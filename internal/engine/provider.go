package engine

import (
	"context"
	"net/http"
	"time"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// Provider is one of the providers that the binary can serve.
type Provider struct {
	Name string
	// Beta providers also serve the fields that are marked Beta.
	Beta   bool
	Schema func() *schema.Resource
	// MetaSchema describes the provider_meta block, if the provider takes one.
	MetaSchema map[string]*schema.Schema
	// Configure must not call the API. Values in config may be unknown during a plan.
	Configure func(ctx context.Context, config cty.Value, options Options) (Client, error)
	Resources []*Resource
	// SecretKeys are the names, on the wire, of the sensitive fields.
	SecretKeys []string
}

// Client is a configured provider block. Each API family has its own type.
type Client interface {
	// Setting returns a value that resources can default to, such as "project" or
	// "organization". It is null if there is none, and unknown if it is not known yet.
	Setting(name string) cty.Value
}

// Options are what a provider takes from the process that serves it.
type Options struct {
	Version string
	// Getenv reads the environment. Nil means os.Getenv.
	Getenv func(string) string
	// Transport, if set, carries every request in place of the network.
	Transport http.RoundTripper
	// Repeatable makes the requests independent of time and chance, for cassettes:
	// generated names are fixed, siblings always share a list, and waits are short.
	Repeatable bool
	// ShortWaits shortens the waits between retries and polls, and changes nothing else.
	ShortWaits bool
	// RequestTimeout bounds one HTTP request. Zero means the API family's default.
	RequestTimeout time.Duration

	// Beta and SecretKeys are filled in from the [Provider].
	Beta       bool
	SecretKeys []string
}

// Hurries reports whether waits are to be short.
func (o Options) Hurries() bool { return o.ShortWaits || o.Repeatable }
