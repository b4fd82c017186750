//go:build conformance

package conformance_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	tfjson "github.com/hashicorp/terraform-json"

	"terraform.local/plumbline/internal/acctest"
	"terraform.local/plumbline/mmv1/spec"
)

// tfeCase is a series of configurations, each applied on top of the one before.
type tfeCase struct {
	name  string
	steps []string
	// target is a resource to destroy by itself at the end.
	target string
	// readsOnly marks a case that is about a data source or an ephemeral resource.
	readsOnly bool
	// state, if any, is stored in the workspace acme/network beforehand.
	state []byte
}

func (c tfeCase) stepName(i int) string { return fmt.Sprintf("%s/%d", c.name, i) }

// tfeCases returns each example of the TFE definitions with its update, and each file in testdata/tfe.
// There, the variable `step` is 0 and then 1 in a file that declares it.
func tfeCases(t *testing.T) (cases []tfeCase) {
	t.Helper()
	root := filepath.Join("..", "..")
	project, err := spec.Load(root, "tfe")
	must(t, err)
	read := func(file string) string {
		text, err := os.ReadFile(file)
		must(t, err)
		return string(text)
	}
	for _, r := range project.Resources() {
		examples := r.Examples
		if r.AsDataSource != nil {
			examples = slices.Concat(examples, r.AsDataSource.Examples)
		}
		for _, example := range examples {
			config := read(filepath.Join(root, r.ExampleFile(example)))
			c := tfeCase{name: example.Name, steps: []string{config}}
			if r.Managed != "" && slices.Contains(r.Examples, example) {
				c.target = r.Managed + ".example"
			}
			c.readsOnly = c.target == ""
			for _, update := range []map[string]string{example.Update, peerNeeds[c.name]} {
				for _, path := range slices.Sorted(maps.Keys(update)) {
					config, err = acctest.Edit(config, c.target, path, update[path])
					must(t, err)
					c.steps = append(c.steps[:1], config)
				}
			}
			cases = append(cases, c)
		}
	}
	files, err := filepath.Glob(filepath.Join("testdata", "tfe", "*.tf"))
	must(t, err)
	for _, file := range files {
		config := read(file)
		c := tfeCase{name: "full_" + strings.TrimSuffix(filepath.Base(file), ".tf"), steps: []string{config}}
		c.state, _ = os.ReadFile(strings.TrimSuffix(file, ".tf") + ".json") // few have one
		if declaration := `variable "step" { default = 0 }`; strings.Contains(config, declaration) {
			c.steps = append(c.steps, strings.Replace(config, declaration, `variable "step" { default = 1 }`, 1))
		}
		cases = append(cases, c)
	}
	return cases
}

func tfePeerSchema(t *testing.T) (peer *tfjson.ProviderSchema) {
	t.Helper()
	text, err := os.ReadFile(sharedFile(t, "peers/tfe-0.79.0.json"))
	must(t, err)
	must(t, json.Unmarshal(text, &peer))
	return peer
}

// TestTFECasesCoverThePeer checks that the cases use every type of the peer's schema, and set every argument.
func TestTFECasesCoverThePeer(t *testing.T) {
	peer := tfePeerSchema(t)
	used := map[string]bool{}
	for _, c := range tfeCases(t) {
		for i, config := range c.steps {
			if peerFailures[c.stepName(i)] != "" {
				break
			}
			file, problems := hclsyntax.ParseConfig([]byte(config), c.name, hcl.InitialPos)
			if problems.HasErrors() {
				t.Fatal(problems)
			}
			noteArguments(file.Body.(*hclsyntax.Body), "", used)
		}
	}
	all, set := map[string]string{}, map[string]string{}
	for kind, schemas := range map[string]map[string]*tfjson.Schema{
		"resource": peer.ResourceSchemas, "data": peer.DataSourceSchemas, "ephemeral": peer.EphemeralResourceSchemas,
	} {
		for name, schema := range schemas {
			for _, path := range arguments(schema.Block, kind+"."+name) {
				all[path], set[path] = "set: true", fmt.Sprint("set: ", used[path])
			}
		}
	}
	newComparison(t, "a complete set of cases", notConfigured).check(t, "", all, set)
}

func noteArguments(body *hclsyntax.Body, prefix string, used map[string]bool) {
	for name := range body.Attributes {
		used[prefix+name] = true
	}
	for _, block := range body.Blocks {
		path := prefix + block.Type
		if len(block.Labels) > 0 {
			path += "." + block.Labels[0]
		}
		used[path] = true
		noteArguments(block.Body, path+".", used)
	}
}

// arguments returns a block's path, and those of all that can be set in it. SDKv2 makes every id look settable.
func arguments(block *tfjson.SchemaBlock, path string) []string {
	paths := []string{path}
	for name, attribute := range block.Attributes {
		if attribute.Required || attribute.Optional && (name != "id" || !attribute.Computed) {
			paths = append(paths, path+"."+name)
		}
	}
	for name, nested := range block.NestedBlocks {
		paths = append(paths, arguments(nested.Block, path+"."+name)...)
	}
	return paths
}
