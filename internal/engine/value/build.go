package value

import (
	"maps"
	"strings"

	"github.com/hashicorp/go-cty/cty"
)

// Attrs are the attributes of an object, by Terraform name.
type Attrs = map[string]cty.Value

var (
	// Null is an unset value of any type.
	Null = cty.NullVal(cty.DynamicPseudoType)
	// NoBlock is a block that is absent.
	NoBlock = cty.EmptyTupleVal
)

// OfBlock builds a single block.
func OfBlock(attrs Attrs) cty.Value { return cty.TupleVal([]cty.Value{cty.ObjectVal(attrs)}) }

// OfEach builds a list or repeated block from the API's items.
func OfEach[T any](items []T, build func(T) cty.Value) cty.Value {
	elements := make([]cty.Value, len(items))
	for i, item := range items {
		elements[i] = build(item)
	}
	return cty.TupleVal(elements)
}

// OfStrings builds a list or set of strings.
func OfStrings(items []string) cty.Value { return OfEach(items, cty.StringVal) }

// OfStringMap builds a map of strings.
func OfStringMap(entries map[string]string) cty.Value {
	attrs := make(Attrs, len(entries))
	for key, entry := range entries {
		attrs[key] = cty.StringVal(entry)
	}
	return cty.ObjectVal(attrs)
}

// With returns the object v with the given attributes added or replaced.
func With(v cty.Value, attrs Attrs) cty.Value {
	merged := Entries(v)
	maps.Copy(merged, attrs)
	return cty.ObjectVal(merged)
}

// Without returns the object v less the named attributes. In a reading, a
// missing attribute means "not readable", and state keeps what it had.
func Without(v cty.Value, names ...string) cty.Value {
	attrs := Entries(v)
	for _, name := range names {
		delete(attrs, name)
	}
	return cty.ObjectVal(attrs)
}

// Set returns the object v with x at a dotted path, making single blocks on the way.
func Set(v cty.Value, path string, x cty.Value) cty.Value {
	name, rest, nested := strings.Cut(path, ".")
	if nested {
		x = cty.TupleVal([]cty.Value{Set(First(Get(v, name)), rest, x)})
	}
	return With(v, Attrs{name: x})
}
