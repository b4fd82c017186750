// Package transport is the HTTP behaviour that both API families share: one
// retry policy, limits on replies, and logs without secrets.
package transport
