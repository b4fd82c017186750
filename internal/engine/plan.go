package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"

	"terraform.local/plumbline/internal/engine/value"
)

// Plan is the plan for one resource, as default functions and plan hooks see it.
type Plan struct {
	Resource *Resource
	Client   Client
	// Prior is null for a create; Config and Planned are null for a destroy.
	Prior, Config cty.Value
	// Planned may be replaced by a hook, loosely typed. Default functions run before it is set.
	Planned cty.Value
	// Imported reports that the object was imported and has not been applied since.
	Imported bool
	// Notes are those of the last operation: see [Op.Notes].
	Notes map[string]string

	model   *model
	applied bool
	owned   pathSet
	// replace holds the changes that cannot be made in place.
	replace []address
	// keepsImmutable is set where an immutable value stays, though a new object would be given another.
	keepsImmutable bool
	// disruptions holds the names of the changed fields, by what changing them does.
	disruptions map[Disruption][]string
	warnings    diag.Diagnostics
	err         error
}

// Owns reports whether the configuration set the field, at a dotted path, when it was last applied.
func (p *Plan) Owns(path string) bool { return p.owned[path] }

// Changes reports whether the plan so far changes the field at a dotted path.
func (p *Plan) Changes(path string) bool {
	return differ(value.Get(p.Prior, path), value.Get(p.Planned, path))
}

// differ compares exactly, except that all spellings of "unset" are alike.
func differ(before, after cty.Value) bool {
	return (!value.IsZero(before) || !value.IsZero(after)) && !before.RawEquals(after)
}

// Set plans a value for the field at a dotted path. cty.DynamicVal is "known after apply".
func (p *Plan) Set(path string, v cty.Value) { p.Planned = value.Set(p.Planned, path, v) }

// Replace makes the planned change of the field at a dotted path replace the resource.
func (p *Plan) Replace(path string) {
	top, _, _ := strings.Cut(path, ".")
	p.replace = append(p.replace, address{cty.GetAttrPath(top), path})
}

// Dismiss takes back the replacements and disruptions noted for a field and all inside it,
// for a hook that knows them to be moot. A keyed block is named as `node_pool["gpu"]`.
func (p *Plan) Dismiss(name string) {
	isInside := func(other string) bool { return strings.HasPrefix(other+".", name+".") }
	p.replace = slices.DeleteFunc(p.replace, func(at address) bool { return isInside(at.name) })
	for disruption, names := range p.disruptions {
		p.disruptions[disruption] = slices.DeleteFunc(names, isInside)
	}
}

// Warn adds a warning to the plan.
func (p *Plan) Warn(summary, detail string) { p.warnAt(address{}, summary, detail) }

func (p *Plan) warnAt(at address, summary, detail string) {
	p.warnings = append(p.warnings, diag.Diagnostic{Severity: diag.Warning, Summary: summary, Detail: detail, AttributePath: at.path})
}

func (p *Plan) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

// run makes the plan. stored is the private state that came with Prior.
func (p *Plan) run(ctx context.Context, stored private) error {
	p.applied, p.owned, p.Imported, p.Notes = stored.Applied, stored.owned(), stored.Imported, stored.Notes
	p.disruptions = map[Disruption][]string{}
	if p.Config.IsNull() {
		p.Planned = p.Config
		if err := p.model.refuseDeletion(p.Prior, "destroyed"); err != nil {
			return err
		}
		return p.runHooks(ctx)
	}

	creating := p.Prior.IsNull()
	p.Planned = p.object(p.model.root, p.Prior, p.Config, position{creating: creating})
	if p.err != nil {
		return p.err
	}
	if err := p.runHooks(ctx); err != nil {
		return err
	}
	if creating {
		return p.model.refuseForcedReplacement(stored)
	}
	if len(p.replace) > 0 {
		// The new object is made from the configuration alone, so it keeps nothing.
		p.warnings = slices.DeleteFunc(p.warnings, func(warning diag.Diagnostic) bool { return warning.Summary == keepsRemovedValue })
		return p.model.refuseDeletion(p.Prior, "replaced, as changing "+p.replace[0].name+" requires")
	}
	if stored.Pending != "" {
		p.awaitOutputs()
	}
	if !p.Planned.RawEquals(p.Prior) {
		p.Planned = p.model.root.propagate(scope{p.Prior}, scope{p.Planned}, p.Config)
	}
	p.warnOfDisruptions()
	return nil
}

func (p *Plan) runHooks(ctx context.Context) (err error) {
	if planner, ok := p.Resource.API.(Planner); ok && !p.Planned.IsNull() {
		if err := planner.Plan(ctx, p); err != nil {
			return err
		}
	}
	if hook := p.Resource.Overrides.Plan; hook != nil {
		if err := hook(ctx, p); err != nil {
			return err
		}
	}
	p.Planned, err = p.model.root.conform(p.Planned)
	return err
}

// awaitOutputs makes an unfinished create show as an update, whose apply waits for it.
func (p *Plan) awaitOutputs() {
	p.Planned = p.model.root.build(func(f *field) cty.Value {
		if f.isOutput() && !f.Derived && f.name != "id" {
			return cty.UnknownVal(f.typ)
		}
		return f.in(p.Planned)
	})
}

func (p *Plan) warnOfDisruptions() {
	for _, disruption := range []Disruption{InterruptsControlPlane, RecreatesNodes} {
		if names := p.disruptions[disruption]; len(names) > 0 {
			p.WarnOf(disruption, fmt.Sprintf("Changing %s is done in place, but %s.", strings.Join(names, ", "), disruption))
		}
	}
}

// WarnOf warns of a disruption. The summary names the object, since Terraform shows only one of the warnings that share a summary.
func (p *Plan) WarnOf(disruption Disruption, detail string) {
	p.Warn(fmt.Sprintf("This update %s of %q", disruption, value.Text(p.Prior, "name")), detail)
}

// propagate makes computed fields unknown where a field that they change with is changing.
func (b *block) propagate(prior, planned scope, config cty.Value) cty.Value {
	return b.build(func(f *field) cty.Value {
		before, after, written := f.in(prior[len(prior)-1]), f.in(planned[len(planned)-1]), f.in(config)
		if f.Computed && !f.isWritten(written) && after.RawEquals(before) && f.isTriggered(prior, planned) {
			return cty.UnknownVal(f.typ)
		}
		if f.shape != single && f.shape != keyed || !after.IsKnown() || value.IsZero(after) {
			return after
		}
		was, objects, configs := value.Elements(before), value.Elements(after), value.Elements(written)
		priors, writers := []int{0}, []int{0}
		if f.shape == keyed {
			priors, writers = f.pairByKey(objects, was), invert(f.pairByKey(configs, objects), len(objects))
		}
		for i, j := range priors {
			if old := element(was, j); !old.IsNull() {
				objects[i] = f.block.propagate(prior.enter(old), planned.enter(objects[i]), element(configs, writers[i]))
			}
		}
		return f.collect(objects)
	})
}

func (f *field) isTriggered(prior, planned scope) bool {
	return slices.ContainsFunc(f.ChangesWith, func(ref Ref) bool {
		before, after := prior.get(ref), planned.get(ref)
		// A write-only value's first version may well be 0.
		return differ(before, after) || f.WriteOnly && before.IsNull() && !after.IsNull()
	})
}

// element returns objects[i], or null if there is none.
func element(objects []cty.Value, i int) cty.Value {
	if i < 0 || i >= len(objects) {
		return value.Null
	}
	return objects[i]
}

// invert turns a pairing round, for the n items on its other side.
func invert(partners []int, n int) []int {
	return pairBy(n, len(partners), func(j, i int) bool { return partners[i] == j })
}
