package tfe

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
)

// Object is a JSON:API resource object with its attributes, relationships, "id", "type" and
// "links" side by side, as JSON:API's single namespace of fields allows. A relationship holds
// the related Object, or a []any of them, complete if the reply included it. Replies are shared
// between resources, so an Object is never modified.
type Object map[string]any

// ID returns the object's ID.
func (o Object) ID() string { return o.Text("id") }

// Get follows a dotted path through attributes and relationships. A number indexes a list; any
// other step through a list applies to each element. What is missing is nil.
func (o Object) Get(path string) any {
	found, _ := follow(o, path)
	return found
}

// Text returns the scalar at path as text, and "" if there is none.
func (o Object) Text(path string) string { return text(o.Get(path)) }

// Flag reports whether path holds true.
func (o Object) Flag(path string) bool { return o.Get(path) == true }

// Objects returns the objects at path.
func (o Object) Objects(path string) []Object {
	var objects []Object
	for _, item := range elements(o.Get(path)) {
		if object := asObject(item); object != nil {
			objects = append(objects, object)
		}
	}
	return objects
}

// follow is Get on any value. It also reports whether the reply speaks of the path at all, if only with a null.
func follow(from any, path string) (found any, present bool) {
	if path == "" || path == "." || from == nil {
		return from, true
	}
	step, rest, _ := strings.Cut(path, ".")
	list, isList := from.([]any)
	switch {
	case !isList:
		next, present := asObject(from)[step]
		if !present {
			return nil, false
		}
		return follow(next, rest)
	case step == "0" && len(list) == 0:
		return nil, true
	case step == "0":
		return follow(list[0], rest)
	}
	each := make([]any, 0, len(list))
	for _, item := range list {
		if value, _ := follow(item, path); value != nil {
			each = append(each, value)
		}
	}
	return each, true
}

func asObject(v any) Object {
	switch v := v.(type) {
	case Object:
		return v
	case map[string]any:
		return v
	}
	return nil
}

// elements returns a list's elements, and treats anything else as a list of one.
func elements(v any) []any {
	if list, ok := v.([]any); ok || v == nil {
		return list
	}
	return []any{v}
}

func text(v any) string {
	switch v.(type) {
	case nil, Object, map[string]any, []any:
		return ""
	}
	return fmt.Sprint(v)
}

// Document is a decoded reply.
type Document struct {
	// Objects is the primary data: one object, a page of them, or none.
	Objects []Object
	// NextPage is 0 on the last page. Pages is 0 if the server does not say.
	NextPage, Pages int
}

// Object returns the first primary object, or nil.
func (d *Document) Object() Object {
	if len(d.Objects) == 0 {
		return nil
	}
	return d.Objects[0]
}

func parseDocument(body []byte) (*Document, error) {
	if len(bytes.TrimSpace(body)) == 0 {
		return &Document{}, nil
	}
	var root Object
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	if err := decoder.Decode(&root); err != nil {
		return nil, fmt.Errorf("the reply is not a JSON document: %w", err)
	}
	if _, isJSONAPI := root["data"]; !isJSONAPI {
		return &Document{Objects: []Object{root}}, nil // the meta endpoints answer plain JSON
	}
	type identifier struct{ kind, id string }
	known := map[identifier]Object{}
	resolve := func(raw Object) Object {
		key := identifier{raw.Text("type"), raw.ID()}
		if known[key] == nil || key.id == "" {
			known[key] = Object{"type": key.kind, "id": key.id}
		}
		return known[key]
	}
	flatten := func(raw Object) Object {
		object := resolve(raw)
		for name, relationship := range asObject(raw["relationships"]) {
			switch data, linked := asObject(relationship)["data"]; data := data.(type) {
			case []any:
				related := make([]any, len(data))
				for i, item := range data {
					related[i] = resolve(asObject(item))
				}
				object[name] = related
			case map[string]any:
				object[name] = resolve(data)
			default:
				if linked {
					object[name] = nil
				}
			}
		}
		maps.Copy(object, asObject(raw["attributes"]))
		object["id"], object["links"] = raw.ID(), raw["links"]
		return object
	}
	for _, raw := range root.Objects("included") {
		flatten(raw)
	}
	document := &Document{NextPage: pageNumber(root, "next-page"), Pages: pageNumber(root, "total-pages")}
	for _, raw := range root.Objects("data") {
		document.Objects = append(document.Objects, flatten(raw))
	}
	return document, nil
}

func pageNumber(root Object, name string) int {
	number, _ := root.Get("meta.pagination." + name).(json.Number)
	page, _ := number.Int64() // null on the last page
	return int(page)
}

// Body is a JSON:API resource object to send.
type Body struct {
	Type          string         `json:"type"`
	ID            string         `json:"id,omitempty"`
	Attributes    map[string]any `json:"attributes,omitempty"`
	Relationships map[string]any `json:"relationships,omitempty"`
}

// Set stores a value at a dotted path of attributes.
func (b *Body) Set(path string, value any) {
	if b.Attributes == nil {
		b.Attributes = map[string]any{}
	}
	put(b.Attributes, path, value)
}

// Relate sets a relationship to a *Body, a list of them, or nil.
func (b *Body) Relate(name string, data any) {
	if b.Relationships == nil {
		b.Relationships = map[string]any{}
	}
	b.Relationships[name] = map[string]any{"data": data}
}

func (b *Body) empty() bool { return len(b.Attributes)+len(b.Relationships) == 0 }

// put stores value at a dotted path. The path "." merges an object's members into the target.
func put(target map[string]any, path string, value any) {
	step, rest, nested := strings.Cut(path, ".")
	switch {
	case path == ".":
		maps.Copy(target, asObject(value))
	case nested:
		if asObject(target[step]) == nil {
			target[step] = map[string]any{}
		}
		put(asObject(target[step]), rest, value)
	default:
		target[step] = value
	}
}
