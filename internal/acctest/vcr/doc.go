// Package vcr records a test's HTTP traffic in a go-vcr cassette, and replays it in any order.
//
// Terraform runs resources side by side and shares reads between them, so a request's place in a
// sequence says nothing. Each request is tied to the writes that came before it instead:
//
//   - The epoch counts the commands that have written anything. While nothing writes, the server
//     stands still, and a read has one answer however often and by whomever it is sent.
//   - During an apply each request also has an actor, the resource operation that sent it. An actor's
//     own requests are in order, so its reads are tied to the number of writes that it has sent.
//
// Of the reads with the same tie only the last is kept, which collapses polls. Secrets are replaced
// by stand-ins made from their hashes; replay puts back those that the test itself has sent.
package vcr
