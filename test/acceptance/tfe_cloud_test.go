package acceptance_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
	"terraform.local/plumbline/internal/acctest/cli"
)

// cloudWorkspaces keep state for the CLI, which runs locally: the emulator executes nothing.
// The CLI adds each tag name that it selects by as a key without a value, so a managed `tags` must have it too.
var cloudWorkspaces = coreOrganization +
	coreBlock("tfe_workspace", "app-dev", `execution_mode = "local"`+"\n"+`tag_names = ["app"]`) +
	coreBlock("tfe_workspace", "app-prod", `execution_mode = "local"`+"\n"+`tag_names = ["app"]`+"\n"+`tags = { app = "", tier = "gold" }`) +
	coreBlock("tfe_workspace", "network", `execution_mode = "local"`+"\n"+`tags = { tier = "silver" }`)

// stack is a second working directory, whose backend is the test's emulator.
type stack struct {
	t *testing.T
	*cli.Sandbox
}

func newCloud(t *testing.T) *acctest.Test {
	t.Helper()
	tf := acctest.New(t, acctest.NoCassette(acctest.DrivesBackend))
	tf.ApplyOnce(cloudWorkspaces)
	return tf
}

func newStack(t *testing.T, tf *acctest.Test, config string) stack {
	t.Helper()
	sandbox, err := cli.New(t.TempDir(), tf.Emulator().Env())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(sandbox.Close)
	sandbox.Env["GOGC"], sandbox.Env["TF_CLI_ARGS"] = "off", "-no-color"
	s := stack{t, sandbox}
	s.configure(config)
	return s
}

func (s stack) configure(config string) {
	s.t.Helper()
	if err := s.Write("main.tf", config); err != nil {
		s.t.Fatal(err)
	}
}

// answer runs a command that may ask questions.
func (s stack) answer(answers string, args ...string) (string, error) {
	command := s.Command(s.t.Context(), args...)
	if answers != "" {
		command.Env = slices.DeleteFunc(command.Env, func(variable string) bool { return strings.HasPrefix(variable, "TF_INPUT=") })
		command.Stdin = strings.NewReader(answers)
	}
	output, err := command.CombinedOutput()
	return strings.Join(strings.Fields(string(output)), " "), err
}

// want runs a command, which must end as wanted and print some words.
func (s stack) want(succeeds bool, answers, words string, args ...string) {
	s.t.Helper()
	if output, err := s.answer(answers, args...); (err == nil) != succeeds || !strings.Contains(output, words) {
		s.t.Fatalf("%q ended with %v, want success = %t and the words %q:\n%s", args, err, succeeds, words, output)
	}
}

func (s stack) ok(words string, args ...string) {
	s.t.Helper()
	s.want(true, "", words, args...)
}

func cloudBlock(workspaces string) string {
	return fmt.Sprintf("terraform {\n  cloud {\n    organization = \"acme\"\n    workspaces {\n      %s\n    }\n  }\n}\n", workspaces)
}

const stackResource = `
resource "terraform_data" "thing" {}
output "id" { value = terraform_data.thing.id }
`

func wantResourceCount(tf *acctest.Test, workspace, count string) {
	tf.TFE(http.MethodGet, "organizations/acme/workspaces/"+workspace, "").Want("data.attributes.resource-count", count)
}

func TestTFECloudBlockByNameAndOutputs(t *testing.T) {
	tf := newCloud(t)
	network := newStack(t, tf, cloudBlock(`name = "network"`)+stackResource+`
output "zones" { value = ["a", "b"] }
output "mixed" { value = ["a", 1, null, { deep = [true] }] }
output "empty" { value = [] }
output "large" { value = 9007199254740993 }
output "login" {
  value     = { user = "app", password = "correct horse" }
  sensitive = true
}`)
	network.ok("successfully initialized", "init")
	network.ok("1 added", "apply", "-auto-approve")

	tf.Apply(cloudWorkspaces+`
data "tfe_outputs" "network" {
  organization = "acme"
  workspace    = "network"
}
ephemeral "tfe_outputs" "network" {
  organization = "acme"
  workspace    = "network"
}
resource "tfe_variable" "password" {
  workspace_id     = tfe_workspace.app-dev.id
  category         = "env"
  key              = "PASSWORD"
  value_wo         = ephemeral.tfe_outputs.network.values.login.password
  value_wo_version = 1
}
output "zones" { value = data.tfe_outputs.network.nonsensitive_values.zones }
`).WantWrite(http.MethodPost, "/vars$", `{"data": {"attributes": {"value": "correct horse"}}}`)
	tf.Want("data.tfe_outputs.network", "id", "acme-network", "values.%", "6", "values.login.password", "correct horse",
		"nonsensitive_values.%", "5", "nonsensitive_values.login", acctest.Null, "values.empty", "[]",
		"values.mixed", `["a",1,null,{"deep":[true]}]`, "values.large", "9007199254740993")
	var state struct {
		Outputs struct{ Zones struct{ Type []string } }
	}
	if err := json.Unmarshal([]byte(tf.State()), &state); err != nil || !slices.Equal(state.Outputs.Zones.Type, []string{"list", "string"}) {
		t.Errorf("zones has the type %q, want a list of strings (%v)", state.Outputs.Zones.Type, err)
	}

	tf.PlanFails(cloudWorkspaces+`
data "tfe_outputs" "network" {
  organization = "acme"
  workspace    = "network"
}
data "tfe_outputs" "missing" {
  organization = "acme"
  workspace    = "missing"
}
output "leak" { value = data.tfe_outputs.network.values.login }
`, "workspaces/missing answered 404").WantError("Output refers to sensitive values")
	tf.ApplyFails(cloudWorkspaces, "force_delete = true", "-destroy", "-target=tfe_workspace.network")
}

func TestTFECloudBlockByTags(t *testing.T) {
	tf := newCloud(t)
	names := newStack(t, tf, cloudBlock(`tags = ["app"]`)+stackResource)
	names.Env["TF_WORKSPACE"] = "app-dev"
	names.ok("successfully initialized", "init")
	if listed, err := names.answer("", "workspace", "list"); err != nil || !strings.HasPrefix(listed, "* app-dev app-prod") || strings.Contains(listed, "network") {
		t.Fatalf("the tag selects %q (%v), want app-dev and app-prod", listed, err)
	}
	names.ok("1 added", "apply", "-auto-approve")
	wantResourceCount(tf, "app-dev", "1")

	newStack(t, tf, cloudBlock(`tags = ["nothing"]`)).want(false, "", "No existing workspaces", "init", "-input=false")
	tf.TFE(http.MethodGet, "organizations/acme/workspaces", "").Want("data.#", "3")
	tf.Plan(cloudWorkspaces).WantEmpty()
}

func TestTFECloudBlockByKeyValueTags(t *testing.T) {
	if binary, _ := cli.Binary(); strings.HasPrefix(filepath.Base(binary), "tofu") {
		t.Skip("OpenTofu's cloud block takes only tag names")
	}
	tf := newCloud(t)
	// The only workspace that matches is selected without a question.
	pairs := newStack(t, tf, cloudBlock(`tags = { tier = "gold" }`)+stackResource)
	pairs.ok("successfully initialized", "init")
	pairs.ok("1 added", "apply", "-auto-approve")
	wantResourceCount(tf, "app-prod", "1")
	tf.Plan(cloudWorkspaces).WantEmpty()
}

func TestTFECloudBlockTakesLocalState(t *testing.T) {
	tf := newCloud(t)
	network := newStack(t, tf, stackResource)
	network.ok("1 added", "apply", "-auto-approve")
	network.configure(cloudBlock(`name = "network"`) + stackResource)
	network.want(true, "yes\n", "successfully initialized", "init")
	wantResourceCount(tf, "network", "1")
	network.ok("No changes", "plan")

	lock := "workspaces/" + tf.Attr("tfe_workspace.network", "id") + "/actions/"
	tf.TFE(http.MethodPost, lock+"lock", `{"reason": "maintenance"}`)
	network.want(false, "", "Error acquiring the state lock", "destroy", "-auto-approve")
	tf.Plan(cloudWorkspaces).WantEmpty()
	tf.TFE(http.MethodPost, lock+"unlock", "")
	network.ok("1 destroyed", "destroy", "-auto-approve")
	wantResourceCount(tf, "network", "0")
}

func TestTFECloudBlockReplacesRemotePrefix(t *testing.T) {
	tf := newCloud(t)
	app := newStack(t, tf, fmt.Sprintf(`
terraform {
  backend "remote" {
    hostname     = %q
    organization = "acme"
    workspaces { prefix = "app-" }
  }
}`, tf.Emulator().Env()["TFE_HOSTNAME"])+stackResource)
	app.want(true, "2\n", "successfully initialized", "init") // the second of dev and prod
	app.ok("1 added", "apply", "-auto-approve")
	wantResourceCount(tf, "app-prod", "1")

	app.configure(cloudBlock(`tags = ["app"]`) + stackResource)
	app.want(true, "yes\n", "successfully initialized", "init")
	app.ok("app-prod", "workspace", "show")
	app.ok("No changes", "plan")
	tf.TFE(http.MethodGet, "organizations/acme/workspaces", "").Want("data.#", "3")
	tf.Plan(cloudWorkspaces).WantEmpty()
}
