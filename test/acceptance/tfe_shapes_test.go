package acceptance_test

import (
	"encoding/json"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

// TestTFEOpensStateOfOtherShapes rewrites state as hashicorp/tfe stores it: without private data, and
// with an old run task at schema version 0, without stages. Single blocks are objects or null, as they are there.
func TestTFEOpensStateOfOtherShapes(t *testing.T) {
	tf := acctest.New(t)
	config := attachTask(`stage = "pre_plan"`) + coreBlock("tfe_agent_pool", "pool", "") + `
resource "tfe_stack" "bare" {
  name       = "bare"
  project_id = tfe_organization.acme.default_project_id
}
resource "tfe_stack" "connected" {
  name       = "connected"
  project_id = tfe_organization.acme.default_project_id
  vcs_repo {
    identifier                 = "acme/network"
    github_app_installation_id = "ghain-0000000000000001"
  }
}
resource "tfe_data_retention_policy" "workspace" {
  workspace_id = tfe_workspace.app.id
  dont_delete {}
}
` + coreResource("tfe_data_retention_policy", inAcme+"delete_older_than {\n  days = 30\n}") +
		coreResource("tfe_aws_oidc_configuration", inAcme+`role_arn = "arn"`) +
		coreBlock("tfe_hyok_configuration", "key", "kek_id = \"k\"\nagent_pool_id = tfe_agent_pool.pool.id\noidc_configuration_type = \"aws\"\n"+
			"oidc_configuration_id = tfe_aws_oidc_configuration.it.id\nkms_options {\n  key_region = \"us-east-1\"\n}")
	tf.ApplyOnce(config)

	var state map[string]any
	if err := json.Unmarshal([]byte(tf.State()), &state); err != nil {
		t.Fatal(err)
	}
	for _, entry := range state["resources"].([]any) {
		resource := entry.(map[string]any)
		instance := resource["instances"].([]any)[0].(map[string]any)
		attributes := instance["attributes"].(map[string]any)
		delete(instance, "private")
		if resource["type"] == "tfe_workspace_run_task" {
			instance["schema_version"] = 0
			delete(attributes, "stages")
		}
	}
	text, err := json.Marshal(state)
	if err != nil {
		t.Fatal(err)
	}
	tf.Write("terraform.tfstate", string(text))

	tf.Plan(config, "-refresh=false").WantEmpty()
	tf.ApplyOnce(config).WantEmpty().WantNoWrites()
	tf.Want("tfe_stack.connected", "vcs_repo.identifier", "acme/network")
	tf.Want("tfe_stack.bare", "vcs_repo", acctest.Null)
	tf.Want("tfe_hyok_configuration.key", "kms_options.key_region", "us-east-1")
	tf.Want("tfe_data_retention_policy.it", "delete_older_than.days", "30", "dont_delete", acctest.Null)
	tf.Want(attachedTask, "stages", `["pre_plan"]`)
}
