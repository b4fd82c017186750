package engine

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine/value"
)

// pathSet holds the names of the fields and blocks that a configuration owns.
type pathSet map[string]bool

// private is what the engine keeps in Terraform's private state.
type private struct {
	Format int      `json:"format"`
	Owned  []string `json:"owned,omitempty"`
	// Applied is false for imported state and for state that another provider wrote.
	Applied  bool              `json:"applied,omitempty"`
	Imported bool              `json:"imported,omitempty"`
	Pending  string            `json:"pending,omitempty"`
	Notes    map[string]string `json:"notes,omitempty"`
	// Created is when the object was made, in Unix seconds, until its first update.
	Created int64 `json:"created,omitempty"`
	// Unfinished marks an object whose create failed. Finishes and Discards exist only in the plan
	// of a create, and hold by ID the private state of those that it may take the place of: see unfinished.go.
	Unfinished bool               `json:"unfinished,omitempty"`
	Finishes   map[string]private `json:"finishes,omitempty"`
	Discards   map[string]private `json:"discards,omitempty"`
	// Guard exists only in a plan: see [model.refuseForcedReplacement].
	Guard string `json:"guard,omitempty"`
}

const privateFormat = 1

// privateEnvelope puts the engine's data under one key, as bytes: the form that
// providers on either of HashiCorp's SDKs accept when state moves back to them.
type privateEnvelope struct {
	Plumbline []byte `json:"plumbline"`
}

func decodePrivate(raw []byte) (private, error) {
	var envelope privateEnvelope
	var p private
	if len(raw) == 0 {
		return p, nil
	}
	err := json.Unmarshal(raw, &envelope)
	if err == nil && envelope.Plumbline != nil {
		err = json.Unmarshal(envelope.Plumbline, &p)
	} else {
		p.Notes = foreignNotes(raw)
	}
	if err != nil {
		return p, fmt.Errorf("the resource's private state is damaged: %w", err)
	}
	if p.Format > privateFormat {
		return p, fmt.Errorf("the resource's private state has format %d, from a newer provider: upgrade this one", p.Format)
	}
	return p, nil
}

// foreignNotes returns the strings that a provider on HashiCorp's plugin framework has kept.
func foreignNotes(raw []byte) map[string]string {
	var entries map[string][]byte
	if json.Unmarshal(raw, &entries) != nil {
		return nil
	}
	notes := map[string]string{}
	for key, entry := range entries {
		var note string
		if json.Unmarshal(entry, &note) == nil && note != "" {
			notes[key] = note
		}
	}
	return notes
}

func (p private) encode() []byte {
	p.Format = privateFormat
	inner, _ := json.Marshal(p) // plain data cannot fail to encode
	raw, _ := json.Marshal(privateEnvelope{inner})
	return raw
}

func (p private) owned() pathSet {
	set := make(pathSet, len(p.Owned))
	for _, name := range p.Owned {
		set[name] = true
	}
	return set
}

func (s pathSet) sorted() []string { return slices.Sorted(maps.Keys(s)) }

// own adds the fields that config sets, itself or by a default inside a block that
// it writes, and that the result agrees with.
func (s pathSet) own(b *block, config, result cty.Value, at address) {
	for _, f := range b.fields {
		written, held := f.in(config), f.in(result)
		if !f.isWritten(written) {
			if f.Default == nil {
				continue
			}
			written = f.defaultValue()
		}
		here := at.field(f)
		switch f.shape {
		case single:
			s[here.name] = true
			s.own(f.block, value.First(written), value.First(held), here)
		case keyed:
			members, results := value.Elements(written), value.Elements(held)
			for i, j := range f.pairByKey(members, results) {
				if j != unpaired {
					member := here.key(j, value.Text(results[j], f.Key))
					s[member.name] = true
					s.own(f.block, members[i], results[j], member)
				}
			}
		default:
			if f.equal(written, held) {
				s[here.name] = true
			}
		}
	}
}

// unchanged adds those of owned whose value is the same in before and after.
func (s pathSet) unchanged(owned pathSet, b *block, before, after cty.Value, at address) {
	descend := func(f *field, before, after cty.Value, here address) {
		if owned[here.name] && value.IsSet(after) {
			s[here.name] = true
			s.unchanged(owned, f.block, before, after, here)
		}
	}
	for _, f := range b.fields {
		was, is, here := f.in(before), f.in(after), at.field(f)
		switch f.shape {
		case single:
			descend(f, value.First(was), value.First(is), here)
		case keyed:
			members, results := value.Elements(was), value.Elements(is)
			for i, j := range f.pairByKey(members, results) {
				if j != unpaired {
					descend(f, members[i], results[j], here.key(j, value.Text(results[j], f.Key)))
				}
			}
		default:
			if owned[here.name] && f.equal(was, is) {
				s[here.name] = true
			}
		}
	}
}
