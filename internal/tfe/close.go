package tfe

import (
	"context"
	"fmt"
	"net/http"

	"terraform.local/plumbline/internal/engine"
)

// The notes that lead from opening an ephemeral resource to closing it.
const (
	openedLinkNote = "opened_link"
	openedIDNote   = "opened_id"
)

func (c *call) noteForClose(object Object) (err error) {
	if c.DeleteOnClose {
		c.op.Notes[openedIDNote] = object.ID()
		c.op.Notes[openedLinkNote], err = fillURL(c.SelfLink, c.param)
	}
	return err
}

// Close deletes what an ephemeral resource made, and never an object that has taken its place.
func (m *Mapping) Close(ctx context.Context, op *engine.Op) error {
	if !m.DeleteOnClose {
		return nil
	}
	client, url, id := ClientOf(op), op.Notes[openedLinkNote], op.Notes[openedIDNote]
	// The read is repeated with the delete, since a repeat could otherwise meet the successor.
	err := client.Retry(ctx, func() error {
		current, err := client.Attempt(ctx, Request{Method: http.MethodGet, URL: url})
		if err == nil && current.Object().ID() == id {
			_, err = client.Attempt(ctx, Request{Method: http.MethodDelete, URL: url})
		}
		return err
	})
	if err != nil && !IsStatus(err, http.StatusNotFound) {
		return fmt.Errorf("%s is still valid, so delete it on the server: %w", id, err)
	}
	return nil
}
