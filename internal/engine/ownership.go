package engine

import (
	"maps"
	"slices"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine/value"
)

// pathSet holds the names of the fields and blocks that a configuration owns.
type pathSet map[string]bool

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
