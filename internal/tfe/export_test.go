package tfe

import (
	"encoding/json"
	"slices"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine"
)

// RoundTrip expands a resource into a document, and flattens that, for the fields that are read where they are written.
func (m *Mapping) RoundTrip(resource cty.Value) (cty.Value, error) {
	c := m.begin(&engine.Op{Client: &Client{}, State: resource})
	fields := slices.DeleteFunc(slices.Clone(m.Fields), func(f Field) bool {
		// These read from what only a server adds: a member's entry, included objects, or a condition.
		needsServer := m.Shape == Member || f.Related != "" && f.Fields != nil || len(f.Where) > 0
		return f.Write == "" || f.Read != f.Write || f.WriteOnly || needsServer
	})
	body := &Body{Type: c.Type}
	for _, f := range fields {
		if resource.Type().HasAttribute(f.Name) && f.isGiven(resource.GetAttr(f.Name)) {
			c.expand(body, f, cty.NullVal(cty.DynamicPseudoType), resource.GetAttr(f.Name))
		}
	}
	sent, err := json.Marshal(map[string]any{"data": body})
	if err != nil {
		return cty.NilVal, err
	}
	document, err := parseDocument(sent)
	if err != nil {
		return cty.NilVal, err
	}
	return cty.ObjectVal(c.flatten(fields, document.Object())), nil
}
