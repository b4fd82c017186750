package engine

import (
	"fmt"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine/value"
)

// members plans keyed blocks. Each is matched with its namesake in state, whose
// order stays; new ones go last, and one that the configuration never had stays.
func (p *Plan) members(f *field, prior, config cty.Value, at position) cty.Value {
	written, held := value.Elements(config), value.Elements(prior)
	seen := map[string]bool{}
	for i, member := range written {
		key := value.Get(member, f.Key)
		if isOpen := !key.IsKnown() || f.KeyPrefix != "" && !value.Get(member, f.KeyPrefix).IsKnown(); isOpen && !at.creating {
			return cty.UnknownVal(f.typ)
		}
		if name := asText(key); seen[name] && name != "" {
			p.fail(at.index(i).path.NewErrorf("two %s blocks have the %s %q", f.name, f.Key, name))
		}
		seen[asText(key)] = true
	}

	var planned []cty.Value
	partners := f.pairByKey(written, held)
	for j, i := range invert(partners, len(held)) {
		here := position{address: at.key(j, value.Text(held[j], f.Key))}
		switch {
		case i != unpaired:
			planned = append(planned, p.member(f, held[j], written[i], here))
		case p.owned[here.name]:
			p.Warn("This update deletes a "+f.name, here.name+" is no longer in the configuration, and will be deleted.")
		default:
			planned = append(planned, held[j])
		}
	}
	for i, j := range partners {
		if j == unpaired {
			planned = append(planned, p.object(f.block, value.Null, written[i], position{address: at.index(i), creating: true}))
		}
	}
	return f.collect(planned)
}

// member plans one existing keyed block. An immutable change replaces it alone.
func (p *Plan) member(f *field, prior, config cty.Value, at position) cty.Value {
	outside := len(p.replace)
	planned := p.object(f.block, prior, config, at)
	if len(p.replace) == outside {
		return planned
	}
	cause := p.replace[outside].name
	p.replace = p.replace[:outside]
	p.Warn("This update replaces a "+f.name,
		fmt.Sprintf("%s cannot change in place, so %s will be deleted and created again.", cause, at.name))
	if !config.IsWhollyKnown() {
		// It may yet turn out unchanged, so every value in it has to stay open.
		return value.With(f.block.build(func(inner *field) cty.Value { return cty.UnknownVal(inner.typ) }),
			value.Attrs{f.Key: prior.GetAttr(f.Key)})
	}
	at.creating = true
	return value.With(p.object(f.block, value.Null, config, at), value.Attrs{f.Key: prior.GetAttr(f.Key)})
}
