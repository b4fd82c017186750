// Package tfe emulates the HCP Terraform and Terraform Enterprise API.
package tfe

import (
	"net/http"
	"time"
)

// Options configures a Server.
type Options struct {
	// Token authenticates the seeded site administrator.
	Token string
	// RateLimit is the number of requests allowed each second; 0 is unlimited.
	RateLimit int
	// Legacy emulates a release without inherited execution settings.
	Legacy bool
	// OperationTime is how long a run takes to plan, and again to apply.
	OperationTime time.Duration
	// Now supplies timestamps; nil is the wall clock.
	Now func() time.Time
}

// Server is the API. Its JSON form is its whole state.
type Server struct{ options Options }

// New returns a server that holds only the seeded objects.
func New(options Options) *Server { return &Server{options: options} }

func (s *Server) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, "not emulated", http.StatusNotImplemented)
}

// MarshalJSON saves the state.
func (s *Server) MarshalJSON() ([]byte, error) { return []byte("{}"), nil }

// UnmarshalJSON replaces the state.
func (s *Server) UnmarshalJSON([]byte) error { return nil }
