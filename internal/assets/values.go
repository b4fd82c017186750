package assets

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"terraform.local/plumbline/internal/engine"
	"terraform.local/plumbline/internal/engine/value"
)

// node is a value in a plan, with the two trees that mark parts of it with true.
type node struct{ value, unknown, sensitive any }

func decodeNode(known, unknown, sensitive json.RawMessage) node {
	decode := func(raw json.RawMessage) (decoded any) {
		decoder := json.NewDecoder(bytes.NewReader(raw))
		decoder.UseNumber()
		_ = decoder.Decode(&decoded) // it is valid JSON, or absent
		return decoded
	}
	return node{decode(known), decode(unknown), decode(sensitive)}
}

// children returns the members of an object, or of a list by their indexes, in order.
func (n node) children() (names []string, children []node) {
	child := func(pick func(any) any) node {
		if n.sensitive == true {
			return node{pick(n.value), pick(n.unknown), true}
		}
		return node{pick(n.value), pick(n.unknown), pick(n.sensitive)}
	}
	switch known := n.value.(type) {
	case []any:
		for i := range known {
			names, children = append(names, strconv.Itoa(i)), append(children, child(func(tree any) any {
				if items, _ := tree.([]any); i < len(items) {
					return items[i]
				}
				return nil
			}))
		}
	case map[string]any:
		unknown, _ := n.unknown.(map[string]any) // these are missing from the value
		names = slices.AppendSeq(slices.Collect(maps.Keys(known)), maps.Keys(unknown))
		slices.Sort(names)
		names = slices.Compact(names)
		for _, name := range names {
			children = append(children, child(func(tree any) any {
				members, _ := tree.(map[string]any)
				return members[name]
			}))
		}
	}
	return names, children
}

// secrets returns the strings that are marked as sensitive.
func (n node) secrets() (found []string) {
	if text, ok := n.value.(string); ok && text != "" && n.sensitive == true {
		return []string{text}
	}
	_, children := n.children()
	for _, child := range children {
		found = append(found, child.secrets()...)
	}
	return found
}

// reader turns a resource's node into a value for its expander, and notes in origin what it leaves out.
type reader struct {
	origin *Origin
	// secrets are hidden wherever they are: Terraform does not mark a provider's copies, such as terraform_labels.
	secrets []string
}

func (r reader) block(n node, path string, in *schema.Resource, rules engine.Rules) cty.Value {
	attrs := value.Attrs{}
	names, children := n.children()
	for i, name := range names {
		at, child := strings.TrimPrefix(path+"."+name, "."), children[i]
		switch field := in.Schema[name]; {
		case at == "id" || at == "timeouts":
		case field == nil:
			if !value.IsZero(value.FromJSON(child.value)) {
				r.origin.Unsupported = append(r.origin.Unsupported, at)
			}
		case field.Optional || field.Required || rules[name].Derived:
			inner, _ := field.Elem.(*schema.Resource)
			attrs[name] = r.field(child, at, inner, rules[name].Fields)
		}
	}
	return cty.ObjectVal(attrs)
}

// field reads an argument, or a member of one. blocks is the schema of any objects in it.
func (r reader) field(n node, path string, blocks *schema.Resource, rules engine.Rules) cty.Value {
	text, _ := n.value.(string)
	_, isList := n.value.([]any)
	_, isObject := n.value.(map[string]any)
	switch {
	case n.unknown == true:
		r.origin.Unknown = append(r.origin.Unknown, path)
		return cty.DynamicVal
	case n.value != nil && n.sensitive == true || slices.Contains(r.secrets, text):
		r.origin.Sensitive = append(r.origin.Sensitive, path)
		return cty.DynamicVal
	case isObject && blocks != nil:
		return r.block(n, path, blocks, rules)
	case !isList && !isObject:
		return value.FromJSON(n.value)
	}
	names, children := n.children()
	items, entries := []cty.Value{}, value.Attrs{}
	for i, name := range names {
		if member := r.field(children[i], path+"."+name, blocks, rules); value.IsSet(member) {
			items, entries[name] = append(items, member), member
		}
	}
	if isList {
		return cty.TupleVal(items)
	}
	return cty.ObjectVal(entries)
}
