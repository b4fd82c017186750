package draft

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// OpenAPI is the description of a JSON:API service.
type OpenAPI struct {
	doc *openapi3.T
	// objects holds the schema of each JSON:API type.
	objects map[string]*openapi3.Schema
}

// LoadOpenAPI reads a file in JSON or YAML. It follows no reference that leaves the file.
func LoadOpenAPI(file string) (*OpenAPI, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	doc, err := openapi3.NewLoader().LoadFromData(content)
	if err != nil {
		return nil, fmt.Errorf("%s is not an OpenAPI 3 file: %w", file, err)
	}
	if doc.OpenAPI == "" || doc.Components == nil {
		return nil, fmt.Errorf(`%s is not an OpenAPI 3 file: it needs "openapi" and "components"`, file)
	}
	api := &OpenAPI{doc: doc, objects: map[string]*openapi3.Schema{}}
	for _, name := range slices.Sorted(maps.Keys(doc.Components.Schemas)) {
		// Of several schemas of one type, the fullest is the object; the others are requests and identifiers.
		schema := doc.Components.Schemas[name].Value
		if kind := typeOf(schema); kind != "" && len(attributesOf(schema)) > len(attributesOf(api.objects[kind])) {
			api.objects[kind] = schema
		}
	}
	return api, nil
}

// propertiesOf returns a schema's properties, with those that it is composed of.
func propertiesOf(schema *openapi3.Schema) map[string]*openapi3.Schema {
	properties, seen := map[string]*openapi3.Schema{}, map[*openapi3.Schema]bool{nil: true}
	for pending := []*openapi3.Schema{schema}; len(pending) > 0; pending = pending[1:] {
		if part := pending[0]; !seen[part] {
			seen[part] = true
			for name, property := range part.Properties {
				if properties[name] == nil {
					properties[name] = property.Value
				}
			}
			for _, inner := range slices.Concat(part.AllOf, part.OneOf, part.AnyOf) {
				pending = append(pending, inner.Value)
			}
		}
	}
	return properties
}

func attributesOf(object *openapi3.Schema) map[string]*openapi3.Schema {
	return propertiesOf(propertiesOf(object)["attributes"])
}

func relationshipsOf(object *openapi3.Schema) map[string]*openapi3.Schema {
	return propertiesOf(propertiesOf(object)["relationships"])
}

// typeOf returns the JSON:API type of an object or identifier, if it has exactly one.
func typeOf(object *openapi3.Schema) string {
	if kind := propertiesOf(object)["type"]; kind != nil && len(kind.Enum) == 1 {
		name, _ := kind.Enum[0].(string)
		return name
	}
	return ""
}

// dataOf returns the type in a document or relationship, and whether it holds a list of them.
func dataOf(document *openapi3.Schema) (kind string, many bool) {
	data := propertiesOf(document)["data"]
	if data != nil && data.Items != nil {
		return typeOf(data.Items.Value), true
	}
	return typeOf(data), false
}

// kindOf names a schema's JSON type, which a composed one may leave to its first part.
func kindOf(schema *openapi3.Schema) string {
	if len(schema.AllOf) > 0 && schema.Type == nil {
		schema = schema.AllOf[0].Value
	}
	return strings.Join(slices.DeleteFunc(slices.Clone(schema.Type.Slice()), func(kind string) bool { return kind == "null" }), " or ")
}

// find returns the shortest path at which the method answers with one object of the type, or a list
// of them. A member's path ends in a parameter. It is "" if there is none.
func (api *OpenAPI) find(method, kind string, list, member bool) string {
	var found []string
	for apiPath, item := range api.doc.Paths.Map() {
		operation := item.GetOperation(method)
		if operation == nil || strings.HasSuffix(apiPath, "}") != member || strings.Contains(apiPath, "/actions/") {
			continue
		}
		for _, status := range []int{http.StatusOK, http.StatusCreated} {
			if reply := operation.Responses.Status(status); reply != nil && answersWith(reply.Value.Content, kind, list) {
				found = append(found, apiPath)
			}
		}
	}
	if len(found) == 0 {
		return ""
	}
	slices.Sort(found)
	return slices.MinFunc(found, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
}

func answersWith(content openapi3.Content, kind string, list bool) bool {
	for _, media := range content {
		if media.Schema != nil {
			if found, many := dataOf(media.Schema.Value); found == kind && many == list {
				return true
			}
		}
	}
	return false
}
