package engine

import (
	"fmt"
	"slices"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine/compare"
	"terraform.local/plumbline/internal/engine/value"
)

// position is where the planner stands.
type position struct {
	address
	// creating is set inside an object that does not exist yet.
	creating bool
	// added is set inside a block that an existing object does not have yet.
	added bool
	// silent is set inside a computed block that the configuration leaves out.
	silent bool
	// parent is the prior value of the enclosing block.
	parent cty.Value
}

func (p *Plan) object(b *block, prior, config cty.Value, at position) cty.Value {
	return b.build(func(f *field) cty.Value {
		here := at
		here.address, here.parent = at.field(f), prior
		return p.field(f, f.in(prior), f.in(config), here)
	})
}

func (p *Plan) field(f *field, prior, config cty.Value, at position) cty.Value {
	switch {
	case f.WriteOnly:
		return f.none()
	case f.name == timeoutsBlock && f.typ.IsObjectType():
		// State from elsewhere may lack them, and that alone is not worth an update.
		if at.creating || p.applied {
			return config
		}
		return prior
	case f.isWritten(config):
		return p.written(f, prior, config, at)
	case f.ProviderDefault != "" && p.isExcluded(f):
		return prior
	case f.ProviderDefault != "" || f.DefaultFrom != nil:
		return p.defaulted(f, prior, at)
	case at.creating || at.added:
		return p.initial(f)
	default:
		return p.unwritten(f, prior, at)
	}
}

// initial plans a field that a new object or block leaves out.
func (p *Plan) initial(f *field) cty.Value {
	if f.Default == nil && f.Computed || f.Default != nil && p.isSuppressed(f) {
		return cty.UnknownVal(f.typ)
	}
	return f.defaultValue()
}

// isExcluded reports whether the configuration sets something that the field conflicts with.
func (p *Plan) isExcluded(f *field) bool {
	return slices.ContainsFunc(f.Constraints.Conflicts, func(ref Ref) bool { return !value.IsZero(scope{p.Config}.get(Ref(ref.name()))) })
}

// isSuppressed asks about the object too, since what it is stays when the argument that said so is removed.
func (p *Plan) isSuppressed(f *field) bool {
	return f.DiffSuppress != nil && (f.DiffSuppress(p.Config) || !p.Prior.IsNull() && f.DiffSuppress(p.Prior))
}

// defaulted plans a field whose default comes from the provider or a function.
func (p *Plan) defaulted(f *field, prior cty.Value, at position) cty.Value {
	wanted := value.Null
	if f.DefaultFrom != nil {
		var err error
		if wanted, err = f.DefaultFrom(p); err != nil && (at.creating || !f.isFixed()) {
			p.fail(at.path.NewError(err))
		}
	}
	if wanted.IsNull() && f.ProviderDefault != "" {
		wanted = p.Client.Setting(f.ProviderDefault)
	}
	var c conformer
	wanted = c.field(f, wanted)
	p.fail(c.err)

	switch {
	case !at.creating && f.isFixed() && !prior.IsNull():
		// A default may come from the environment, and must never move an existing object.
		moved := !wanted.IsNull() && !f.equal(wanted, prior)
		p.keepsImmutable = p.keepsImmutable || moved && f.immutable
		if moved && f.ProviderDefault != "" && wanted.IsKnown() && !p.Imported {
			p.warnAt(at.address, "The provider's default no longer matches",
				fmt.Sprintf("The provider's %s is %q, but this object stays in %q. Set %s to replace it there, or to say that it stays.",
					f.ProviderDefault, asText(wanted), asText(prior), at.name))
		}
		return prior
	case !wanted.IsNull():
		return p.written(f, prior, wanted, at)
	case f.ProviderDefault != "" && f.ResetTo == nil && at.creating:
		p.fail(at.path.NewErrorf("%s is not set: set it here, or set %s in the provider block", at.name, f.ProviderDefault))
		return wanted
	case f.ResetTo != nil:
		return p.written(f, prior, f.resetValue(), at)
	case at.creating:
		return p.initial(f)
	default:
		return p.unwritten(f, prior, at)
	}
}

// written plans a field that the configuration sets.
func (p *Plan) written(f *field, prior, config cty.Value, at position) cty.Value {
	switch {
	case !config.IsKnown():
		return p.change(f, prior, config, at)
	case f.shape == single:
		return p.writtenBlock(f, prior, config, at)
	case f.shape == keyed:
		return p.members(f, prior, config, at)
	case at.creating:
		return p.newElements(f, config)
	case !config.IsWhollyKnown():
		// Once known it may equal prior in another spelling, which a partial value would contradict.
		return p.change(f, prior, cty.UnknownVal(f.typ), at)
	case f.Pin != nil && p.holdsPin(f, config, at), f.equal(config, prior):
		if at.added {
			return p.newElements(f, config)
		}
		return prior
	default:
		return p.change(f, prior, f.withServerKeys(p.newElements(f, config), prior), at)
	}
}

// newElements fills in the defaults of repeated blocks.
func (p *Plan) newElements(f *field, config cty.Value) cty.Value {
	if f.block == nil {
		return config
	}
	objects := value.Elements(config)
	for i, object := range objects {
		objects[i] = p.object(f.block, value.Null, object, position{creating: true})
	}
	return f.collect(objects)
}

func (p *Plan) writtenBlock(f *field, prior, config cty.Value, at position) cty.Value {
	was, written := value.First(prior), value.First(config)
	inside := at
	inside.address, inside.silent, inside.added = at.index(0), false, was.IsNull()
	if inside.added && !at.creating {
		if !at.added && !p.applied && !f.Presence && f.block.satisfies(written, value.Null) {
			// Servers omit a block of zero values, so imported state cannot be expected to have it.
			return prior
		}
		if f.Presence {
			p.change(f, prior, config, at)
		}
	}
	return f.wrap(p.object(f.block, was, written, inside))
}

// change notes what changing the field involves, and returns the planned value.
func (p *Plan) change(f *field, prior, planned cty.Value, at position) cty.Value {
	switch {
	case at.creating:
	case f.immutable && prior.IsNull() && (f.IgnoreRead || f.ProviderOnly) && !p.applied && f.OnRemove != Replace:
		// An import cannot know this value, so the configuration is taken at its word.
	case f.immutable:
		p.replace = append(p.replace, at.address)
	case f.Disruption != "" && f.Route != "":
		p.disruptions[f.Disruption] = append(p.disruptions[f.Disruption], at.name)
	}
	return planned
}

// holdsPin reports whether the running version makes the pin moot.
func (p *Plan) holdsPin(f *field, config cty.Value, at position) bool {
	pin, live := asText(config), value.Text(at.parent, f.Pin.Live)
	order, numeric := compare.VersionOrder(pin, live)
	if !numeric || order > 0 || order < 0 && value.MayBeTrue(p.Config, f.Pin.AllowDowngrade) {
		return false
	}
	if order < 0 {
		p.warnAt(at.address, "The running version is past the pinned one",
			fmt.Sprintf("%s is %q, but %s is running, so nothing is planned. Raise the pin, or set %s = true to go back.",
				at.name, pin, live, f.Pin.AllowDowngrade))
	}
	return true
}

const keepsRemovedValue = "A removed argument keeps its value"

// unwritten plans a field that the configuration of an existing object leaves out.
func (p *Plan) unwritten(f *field, prior cty.Value, at position) cty.Value {
	owned := p.owned[at.name]
	switch {
	case f.isOutput() || f.shape == keyed || p.isSuppressed(f):
		return prior
	case f.isFixed() && f.OnRemove != Replace:
		// A peer would have replaced the object for a plain value that its configuration did not have.
		inherited := !p.applied && !p.Imported && !f.Computed && !at.silent && f.shape != single && !value.IsZero(prior)
		dropped := (owned || inherited) && f.immutable && !f.equal(f.defaultValue(), prior)
		p.keepsImmutable = p.keepsImmutable || dropped
		if dropped && !f.Computed {
			p.warnAt(at.address, keepsRemovedValue,
				at.name+" cannot change in place, and removing an argument never replaces a resource. Give it an explicit value to change it.")
		}
		return prior
	case (f.Computed || at.silent) && !owned:
		return prior
	case f.shape == single:
		return p.removedBlock(f, prior, at)
	case f.Computed && f.OnRemove == Inherit:
		return p.change(f, prior, cty.UnknownVal(f.typ), at)
	}
	if reset := f.resetValue(); !f.equal(reset, prior) {
		return p.change(f, prior, f.withServerKeys(reset, prior), at)
	}
	return prior
}

func (f *field) resetValue() cty.Value {
	switch {
	case f.ResetTo != nil:
		var c conformer // the generator has checked its type
		return c.field(f, value.FromJSON(f.ResetTo))
	case f.Default == nil && f.Computed && !f.Nullable:
		return f.zero()
	default:
		return f.defaultValue()
	}
}

// removedBlock resets what the configuration owned in a computed block, which
// stays, and takes a plain block away unless something in it has to be kept.
func (p *Plan) removedBlock(f *field, prior cty.Value, at position) cty.Value {
	was := value.First(prior)
	if was.IsNull() {
		return prior
	}
	inside := at
	inside.address, inside.silent = at.index(0), at.silent || f.Computed
	reset := p.object(f.block, was, value.Null, inside)
	if f.Computed || f.block.mustKeep(was) {
		return f.wrap(reset)
	}
	if f.Presence {
		return p.change(f, prior, f.zero(), at)
	}
	if p.owned[at.name] || !reset.RawEquals(was) || !inside.silent && f.block.holdsDefaults(was) {
		return f.zero()
	}
	return prior
}

// mustKeep reports whether the object has a value that removal may not touch.
func (b *block) mustKeep(object cty.Value) bool {
	return slices.ContainsFunc(b.fields, func(f *field) bool {
		held := f.in(object)
		if f.shape == single && !f.keeps {
			return !value.IsZero(held) && f.block.mustKeep(value.First(held))
		}
		return !f.isOutput() && (f.immutable || f.keeps && !f.Computed) && !f.equal(f.none(), held)
	})
}

// holdsDefaults reports whether a block is in force through its defaults alone.
func (b *block) holdsDefaults(object cty.Value) bool {
	return slices.ContainsFunc(b.fields, func(f *field) bool { return f.Default != nil && !f.equal(f.none(), f.in(object)) })
}
