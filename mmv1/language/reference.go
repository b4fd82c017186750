package language

import (
	"bytes"
	_ "embed"
	"reflect"
	"slices"
	"strings"
	"text/template"

	"terraform.local/plumbline/internal/engine/link"
	"terraform.local/plumbline/mmv1/spec"
)

//go:embed reference.md.tmpl
var referenceTemplate string

// table is the words that a mapping has in one family, or in all.
type table struct {
	Family       spec.Family
	Introduction string
	Rows         []row
}

type row struct{ Word, Value, Meaning string }

type topic struct {
	Name, Introduction string
	Tables             []*table
	Choices            []string
}

func (l *language) reference() ([]byte, error) {
	var mappings, scalars []topic
	for _, t := range l.mappings {
		mappings = append(mappings, topic{Name: t.Name(), Introduction: l.comments[t.Name()], Tables: l.tables(t)})
	}
	for _, t := range l.scalars {
		scalars = append(scalars, topic{Name: t.Name(), Introduction: l.comments[t.Name()], Choices: choices(t)})
	}
	var out bytes.Buffer
	err := template.Must(template.New("").Parse(referenceTemplate)).Execute(&out, map[string]any{
		"Schema": SchemaFile, "Mappings": mappings, "Scalars": scalars,
	})
	return out.Bytes(), err
}

func (l *language) tables(t reflect.Type) []*table {
	var tables []*table
	for _, word := range spec.Vocabulary(t) {
		i := slices.IndexFunc(tables, func(each *table) bool { return each.Family == word.Family })
		if i < 0 {
			i, tables = len(tables), append(tables, &table{Family: word.Family})
			if word.Family != "" {
				inlined := t.Field(word.Index[0]).Type.Name()
				tables[i].Introduction = "This table" + strings.TrimPrefix(l.comments[inlined], inlined)
			}
		}
		value := valueName(word.Type)
		if word.Required {
			value += ", required"
		}
		meaning := strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`).Replace(l.explain(t, word))
		tables[i].Rows = append(tables[i].Rows, row{word.Key, value, meaning})
	}
	return tables
}

func valueName(t reflect.Type) string {
	if t.PkgPath() == specPackage || t == reflect.TypeFor[link.Template]() {
		return "[" + t.Name() + "](#" + strings.ToLower(t.Name()) + ")"
	}
	switch t.Kind() {
	case reflect.Pointer:
		return valueName(t.Elem())
	case reflect.Slice:
		return "list of " + valueName(t.Elem())
	case reflect.Map:
		return "map of " + valueName(t.Elem())
	case reflect.Bool:
		return "Boolean"
	case reflect.Int, reflect.Int64:
		return "integer"
	case reflect.Float64:
		return "number"
	case reflect.Interface:
		return "any value"
	default:
		return "text"
	}
}
