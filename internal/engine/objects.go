package engine

import (
	"slices"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"terraform.local/plumbline/internal/engine/value"
)

// SDKv2 and the engine know a single block only as a list of one. Terraform sees a field with
// [Rule.AsObject] as an object or null instead, and this file converts between the two.

// publishObjects changes the schema that SDKv2 has made of a resource.
func publishObjects(published *tfprotov5.SchemaBlock, names []string) {
	for _, nested := range published.BlockTypes {
		if slices.Contains(names, nested.TypeName) {
			nested.Nesting, nested.MinItems, nested.MaxItems = tfprotov5.SchemaNestedBlockNestingModeSingle, 0, 0
		}
	}
	for _, attribute := range published.Attributes {
		if list, ok := attribute.Type.(tftypes.List); ok && slices.Contains(names, attribute.Name) {
			attribute.Type = list.ElementType
		}
	}
}

func (r Rules) objects() (names []string) {
	for name, rule := range r {
		if rule.AsObject {
			names = append(names, name)
		}
	}
	return names
}

func (m *model) hasObjects() bool {
	return m.Kind == Managed && slices.ContainsFunc(m.root.fields, func(f *field) bool { return f.AsObject })
}

// publishedType is the type that Terraform knows the resource by.
func (m *model) publishedType() cty.Type {
	types := map[string]cty.Type{}
	for _, f := range m.root.fields {
		if types[f.name] = f.typ; f.AsObject {
			types[f.name] = f.block.typ
		}
	}
	return cty.Object(types)
}

// publishedPath ends a path at an object, since Terraform would not find its index.
func (m *model) publishedPath(path cty.Path) cty.Path {
	if top, ok := path[0].(cty.GetAttrStep); ok && m.root.field(top.Name).AsObject {
		return path[:1]
	}
	return path
}

// decode takes a configuration, plan or state from Terraform.
func (m *model) decode(encoded *tfprotov5.DynamicValue) (cty.Value, error) {
	if !m.hasObjects() {
		return decode(encoded, m.root.typ)
	}
	published, err := decode(encoded, m.publishedType())
	if err != nil {
		return published, err
	}
	return m.root.conform(published)
}

// encode hands a plan or state to Terraform.
func (m *model) encode(v cty.Value) (*tfprotov5.DynamicValue, error) {
	if !m.hasObjects() || v.IsNull() {
		return encode(v, m.root.typ)
	}
	attrs := value.Entries(v)
	for _, f := range m.root.fields {
		switch held := attrs[f.name]; {
		case !f.AsObject:
		case !held.IsKnown():
			attrs[f.name] = cty.UnknownVal(f.block.typ)
		case value.IsZero(held):
			attrs[f.name] = cty.NullVal(f.block.typ)
		default:
			attrs[f.name] = value.First(held)
		}
	}
	return encode(cty.ObjectVal(attrs), m.publishedType())
}

// forSDK returns a configuration as SDKv2's validation expects it.
func (m *model) forSDK(encoded *tfprotov5.DynamicValue) (*tfprotov5.DynamicValue, error) {
	if !m.hasObjects() {
		return encoded, nil
	}
	config, err := m.decode(encoded)
	if err != nil {
		return nil, err
	}
	return encode(config, m.root.typ)
}
