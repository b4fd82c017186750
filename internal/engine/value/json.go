package value

import (
	"encoding/json"

	"github.com/hashicorp/go-cty/cty"
)

// FromJSON builds a value from what encoding/json decodes into an `any`.
func FromJSON(decoded any) cty.Value {
	switch x := decoded.(type) {
	case string:
		return cty.StringVal(x)
	case bool:
		return cty.BoolVal(x)
	case int:
		return cty.NumberIntVal(int64(x))
	case float64:
		return cty.NumberFloatVal(x)
	case json.Number:
		return cty.MustParseNumberVal(x.String())
	case []any:
		return OfEach(x, FromJSON)
	case map[string]any:
		attrs := make(Attrs, len(x))
		for key, entry := range x {
			attrs[key] = FromJSON(entry)
		}
		return cty.ObjectVal(attrs)
	default:
		return Null
	}
}

// ToJSON returns v in a form that encoding/json encodes. Unknown values become null.
func ToJSON(v cty.Value) any {
	switch t := v.Type(); {
	case !IsSet(v):
		return nil
	case t == cty.String:
		return v.AsString()
	case t == cty.Bool:
		return v.True()
	case t == cty.Number:
		return json.Number(v.AsBigFloat().Text('f', -1))
	case isSequence(t):
		items := []any{}
		for _, element := range Elements(v) {
			items = append(items, ToJSON(element))
		}
		return items
	default:
		entries := map[string]any{}
		for key, entry := range Entries(v) {
			entries[key] = ToJSON(entry)
		}
		return entries
	}
}
