package tfe

import (
	"encoding/json"
	"testing"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine"
	"terraform.local/plumbline/internal/engine/value"
)

func TestFieldsGoOutAndComeBack(t *testing.T) {
	inner := []Field{{Name: "name", Read: "variable-name", Write: "variable-name"}}
	for name, test := range map[string]struct {
		field       Field
		value       string
		sent, reply string
	}{
		"dotted attribute": {
			Field{Read: "global.enabled", Write: "global.enabled"}, `false`,
			`"attributes":{"global":{"enabled":false}}`, "",
		},
		"translated value": {
			Field{Read: "kind", Write: "kind", Values: map[string]string{"aws": "aws-oidc"}}, `"aws"`,
			`"attributes":{"kind":"aws-oidc"}`, "",
		},
		"flat block": {
			Field{Read: ".", Write: ".", Single: true, Fields: inner}, `[{"name":"a"}]`,
			`"attributes":{"variable-name":"a"}`, "",
		},
		"type from a field": {
			Field{Read: "oidc.id", Write: "oidc.id", Related: "{{cloud}}-configurations"}, `"oidc-1"`,
			`"relationships":{"oidc":{"data":{"type":"gcp-configurations","id":"oidc-1"}}}`, "",
		},
		"empty relationship": {
			Field{Read: "teams.id", Write: "teams.id", Related: "teams"}, `[]`,
			`"relationships":{"teams":{"data":[]}}`, "",
		},
		"included blocks": {
			Field{Read: "options", Write: "options", Related: "options", Fields: inner}, `[{"name":"a"}]`,
			`"relationships":{"options":{"data":[{"type":"options","attributes":{"variable-name":"a"}}]}}`,
			`{"data": {"relationships": {"options": {"data": [{"type": "options", "id": "1"}]}}},
			  "included": [{"type": "options", "id": "1", "attributes": {"variable-name": "a"}}]}`,
		},
	} {
		c := &call{Mapping: &Mapping{}, op: &engine.Op{State: cty.ObjectVal(value.Attrs{"cloud": cty.StringVal("gcp")})}}
		var given any
		if err := json.Unmarshal([]byte(test.value), &given); err != nil {
			t.Fatal(err)
		}
		body := &Body{Type: "things"}
		c.expand(body, test.field, value.Null, value.FromJSON(given))
		sent, _ := json.Marshal(body)
		if want := `{"type":"things",` + test.sent + `}`; string(sent) != want {
			t.Errorf("%s: sent %s, want %s", name, sent, want)
		}
		if test.reply == "" {
			test.reply = `{"data":` + string(sent) + `}`
		}
		reply, err := parseDocument([]byte(test.reply))
		if err != nil {
			t.Fatal(err)
		}
		if read, _ := json.Marshal(value.ToJSON(c.flattenField(test.field, reply.Object()))); string(read) != test.value {
			t.Errorf("%s: read %s, want %s", name, read, test.value)
		}
	}
}

func TestValuesCannotChangeAURL(t *testing.T) {
	values := map[string]string{"organization": "a?b#c", "name": "x&y=%"}
	lookup := func(name string) string { return values[name] }
	got, err := fillURL("organizations/{{organization}}/teams?q={{name}}&filter[kind]={{kind}}", lookup)
	if want := "organizations/a%3Fb%23c/teams?q=x%26y%3D%25"; got != want || err != nil {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
	values["organization"] = "../admin"
	if got, err := fillURL("organizations/{{organization}}", lookup); err == nil {
		t.Errorf("got %s; want a refusal", got)
	}
}
