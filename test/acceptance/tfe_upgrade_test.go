package acceptance_test

import (
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

// State of schema version 0 named a workspace by its organization and name.
func TestTFEStateOfVersionZeroPlansNothing(t *testing.T) {
	tf := acctest.New(t)
	config := coreWorkspace("") + coreVariable(coreInWorkspace+`key = "K"`) + coreBlock("tfe_team", "ci", "") +
		coreResource("tfe_team_access", inTeam+coreInWorkspace+`access = "read"`)
	tf.ApplyOnce(config)
	id := tf.Attr(coreApp, "id")
	tf.Write("terraform.tfstate", strings.NewReplacer(
		`"schema_version": 1`, `"schema_version": 0`,
		`"id": "`+id+`"`, `"id": "acme/app", "external_id": "`+id+`"`,
		`"workspace_id": "`+id+`"`, `"workspace_id": "acme/app"`,
	).Replace(tf.State()))
	tf.Want("tfe_variable.v", "workspace_id", "acme/app")
	tf.Plan(config, "-refresh=false").WantEmpty()
}
