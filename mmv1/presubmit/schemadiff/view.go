package schemadiff

import (
	"slices"

	"terraform.local/plumbline/mmv1/spec"
)

// view is a type as one provider serves it: the stable provider's has no beta fields.
type view struct {
	*spec.Resource
	// origin is the definition that it comes from, or nil for a provider block.
	origin  *spec.Resource
	fields  map[string]*spec.Field
	isAlias bool
}

// rank sorts a definition's own name before its aliases.
func (v *view) rank() int {
	if v != nil && v.isAlias {
		return 1
	}
	return 0
}

// surfaces returns what each provider serves, by the name that a configuration uses.
func surfaces(project *spec.Project) map[string]map[string]*view {
	all := map[string]map[string]*view{}
	for _, provider := range project.Providers {
		all[provider.Name] = surface(provider, false)
		if provider.BetaName != "" {
			all[provider.BetaName] = surface(provider, true)
		}
	}
	return all
}

func surface(provider *spec.Provider, beta bool) map[string]*view {
	views := map[string]*view{}
	add := func(name string, r, origin *spec.Resource, isAlias bool) {
		v := &view{Resource: r, origin: origin, fields: map[string]*spec.Field{}, isAlias: isAlias}
		for f := range r.Fields() {
			if beta || !f.IsBeta() {
				v.fields[f.Path()] = f
			}
		}
		views[name] = v
	}
	add("provider", &spec.Resource{Properties: provider.Properties}, nil, false)
	add("provider_meta", &spec.Resource{Properties: provider.MetaProperties}, nil, false)
	for _, product := range provider.Products {
		for _, r := range product.Resources {
			served := []*spec.Resource{r}
			if r.AsDataSource != nil {
				served = append(served, mirror(r))
			}
			for _, s := range served {
				add(Address(s, s.Type()), s, r, false)
				for _, alias := range r.Aliases {
					add(Address(s, alias), s, r, true)
				}
			}
		}
	}
	return views
}

// Address returns one of a definition's type names as [Change.Subject] has it.
func Address(r *spec.Resource, name string) string {
	switch {
	case r.Data != "":
		return "data." + name
	case r.Ephemeral != "":
		return "ephemeral." + name
	default:
		return name
	}
}

// mirror returns the arguments of the data source that is made from a resource.
// Its other attributes are the resource's, and are compared there.
func mirror(r *spec.Resource) *spec.Resource {
	m := &spec.Resource{Data: r.Type()}
	for _, f := range r.Properties {
		required := slices.Contains(r.AsDataSource.Required, f.Name)
		if required || slices.Contains(r.AsDataSource.Optional, f.Name) {
			m.Properties = append(m.Properties, &spec.Field{Source: f.Source, Name: f.Name, Type: f.Type, MinVersion: f.MinVersion, Required: required})
		}
	}
	return m
}

// edit is one field before and after. A side that lacks it is nil.
type edit struct {
	was, is       *spec.Field
	before, after *view
}

func (e edit) isKept() bool { return e.was != nil && e.is != nil }

func resolveAll(from *spec.Field, refs ...[]spec.Ref) (paths []string) {
	for _, ref := range slices.Concat(refs...) {
		paths = append(paths, from.Resolve(ref))
	}
	return paths
}
