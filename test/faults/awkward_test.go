package faults_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
	"terraform.local/plumbline/internal/acctest/arbitrary"
)

// awkwardUses are the places where a user's text goes into a body, a path or a query.
var awkwardUses = []struct {
	typeName, argument, rest string
	// isFree is whether the server takes any text.
	isFree bool
}{
	{"tfe_variable", "value", "workspace_id = tfe_workspace.app.id\ncategory = \"env\"\nkey = \"K${count.index}\"", true},
	{"tfe_variable_set", "name", "organization = tfe_organization.acme.name", true},
	{"tfe_workspace", "name", "organization = tfe_organization.acme.name", false},
	{"tfe_agent_pool", "organization", `name = "pool"`, false},
	{"google_container_node_pool", "cluster", "name = \"pool\"\nlocation = \"us-central1-a\"", false},
}

func applyTexts(t *testing.T, texts []string) (*acctest.Test, *acctest.Run) {
	tf := acctest.Open(t, hurried()...)
	encoded, err := json.Marshal(texts)
	must(t, err)
	tf.Write("texts.json", string(encoded))
	config := []string{organization, `
locals {
  texts = jsondecode(file("texts.json"))
}
resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}
`}
	for _, use := range awkwardUses {
		config = append(config, fmt.Sprintf("resource %q \"x\" {\ncount = length(local.texts)\n%s = local.texts[count.index]\n%s\n}\n", use.typeName, use.argument, use.rest))
	}
	tf.SetConfig(strings.Join(config, ""))
	return tf, tf.Run("apply")
}

var tfeID = regexp.MustCompile(`^[a-z]+-\w{16}$`)

// shapes returns what the requests called, with * for each ID and for each whole text.
func shapes(t *testing.T, run *acctest.Run, texts []string) map[string]bool {
	generalize := func(part string) string {
		if slices.Contains(texts, part) || tfeID.MatchString(part) {
			return "*"
		}
		return part
	}
	found := map[string]bool{}
	for _, r := range run.Requests {
		segments := strings.Split(r.Path, "/")
		for i, segment := range segments {
			text, err := url.PathUnescape(segment)
			must(t, err)
			segments[i] = generalize(text)
		}
		shape := []string{r.Method, strings.Join(segments, "/")}
		for _, name := range slices.Sorted(maps.Keys(r.Query)) {
			shape = append(shape, name+"="+generalize(strings.Join(r.Query[name], "|")))
		}
		found[strings.Join(shape, " ")] = true
	}
	return found
}

func TestAwkwardTextArrivesUnchangedOrIsRefusedByName(t *testing.T) {
	t.Parallel()
	plain := []string{"plain"}
	_, control := applyTexts(t, plain)
	expected := shapes(t, control, plain)

	tf, run := applyTexts(t, arbitrary.Awkward)
	for shape := range shapes(t, run, arbitrary.Awkward) {
		if !expected[shape] {
			t.Errorf("a text changed which URL was called: %s", shape)
		}
	}
	for _, use := range awkwardUses {
		for i, text := range arbitrary.Awkward {
			address := fmt.Sprintf("%s.x[%d]", use.typeName, i)
			refusal := slices.IndexFunc(run.Errors, func(e string) bool { return strings.HasPrefix(e, address+":") })
			switch {
			case refusal < 0:
				// After a write, state holds what the server has answered.
				tf.Want(address, use.argument, text)
			case use.isFree:
				t.Errorf("%q was refused: %s", text, run.Errors[refusal])
			case !strings.Contains(strings.SplitN(run.Errors[refusal], ": ", 3)[2], use.argument):
				t.Errorf("the refusal of %q does not name %s: %s", text, use.argument, run.Errors[refusal])
			}
		}
	}
}
