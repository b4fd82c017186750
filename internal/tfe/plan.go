package tfe

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine"
	"terraform.local/plumbline/internal/engine/value"
)

// Plan adds what the API's own rules mean for a plan.
func (m *Mapping) Plan(_ context.Context, p *engine.Plan) error {
	m.Execution.plan(m, p)
	m.AccessLevels.plan(p)
	for _, f := range m.Fields {
		if p.Changes(f.Name) && slices.ContainsFunc(f.ReplacesWhen, func(name string) bool { return hasValue(value.Get(p.Prior, name)) }) {
			p.Replace(f.Name)
		}
		if f.VersionOf != "" && value.Get(p.Config, f.Name).IsNull() {
			p.Set(f.Name, f.countedVersion(p))
		}
	}
	return nil
}

// countedVersion is one more than before if the write-only value is not the one that was last sent.
func (f Field) countedVersion(p *engine.Plan) cty.Value {
	secret := value.Get(p.Config, f.VersionOf)
	version, counted := value.Int(p.Prior, f.Name)
	switch {
	case !secret.IsKnown():
		return cty.DynamicVal
	case secret.IsNull():
		return value.Null
	case !counted || p.Notes[f.hashNote()] != hash(secret):
		version++
	}
	return cty.NumberIntVal(version)
}

// noteVersions follows a write, and remembers the write-only values that it carried.
func (c *call) noteVersions() {
	for _, f := range c.Fields {
		if f.VersionOf == "" {
			continue
		}
		switch secret := value.Get(c.op.Config, f.VersionOf); {
		case secret.IsNull():
			delete(c.op.Notes, f.hashNote())
		case !value.Get(c.op.Prior, f.Name).RawEquals(value.Get(c.op.Planned, f.Name)):
			c.op.Notes[f.hashNote()] = hash(secret)
		}
	}
}

// hashNote is named and made like hashicorp/tfe's, so that its state plans nothing here.
func (f Field) hashNote() string { return f.VersionOf + "_hash" }

func hash(secret cty.Value) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(text(value.ToJSON(secret)))))
}
