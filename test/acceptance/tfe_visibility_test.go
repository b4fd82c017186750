package acceptance_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
	"terraform.local/plumbline/internal/engine"
)

func TestTFEBlindTokenLosesNothing(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.InjectsFaults))
	config := coreWorkspace("") + coreVariable(coreInWorkspace+`key = "K"`)
	tf.ApplyOnce(config)
	tf.TFE(http.MethodPost, "organizations", `{"data": {"type": "organizations", "attributes": {"name": "other", "email": "a@example.com"}}}`)
	team := tf.TFE(http.MethodPost, "organizations/acme/teams", `{"data": {"type": "teams", "attributes": {"name": "guests"}}}`).Get("data.id")
	const unproven = "token from the provider block may not see it.*terraform state rm"
	for token, want := range map[string]string{
		"revoked": "401.*token from the provider block",
		tf.TFE(http.MethodPost, "organizations/other/authentication-token", "").Get("data.attributes.token"): unproven,
		tf.TFE(http.MethodPost, "teams/"+team+"/authentication-token", "").Get("data.attributes.token"):      unproven,
	} {
		tf.SetConfig(config + fmt.Sprintf("provider \"tfe\" {\n  token = %q\n}\n", token))
		tf.Run("refresh").WantError(want)
		tf.Run("destroy", "-refresh=false").WantError(want)
		if kept := len(tf.Instances()); kept != 3 {
			t.Fatalf("state has %d of 3 objects", kept)
		}
	}
}

func TestTFEChildLeavesStateWithItsParent(t *testing.T) {
	tf := acctest.New(t)
	tf.ApplyOnce(coreOrganization)
	// The workspace is not in state, so only the variable's own record says which organization to ask.
	id := tf.TFE(http.MethodPost, "organizations/acme/workspaces", `{"data": {"type": "workspaces", "attributes": {"name": "app"}}}`).Get("data.id")
	tf.ApplyOnce(coreOrganization + coreVariable(fmt.Sprintf("workspace_id = %q\nkey = \"K\"", id)))
	tf.TFE(http.MethodDelete, "workspaces/"+id, "")
	tf.Run("refresh").WantSuccess()
	if tf.Has("tfe_variable.v") {
		t.Error("the variable of a deleted workspace is still in state")
	}
}

// hideConsumers answers 404 for the consumers of any workspace, as a server does for a token without that permission.
type hideConsumers struct{ http.RoundTripper }

func (h hideConsumers) RoundTrip(req *http.Request) (*http.Response, error) {
	if strings.HasSuffix(req.URL.Path, "/remote-state-consumers") {
		return &http.Response{StatusCode: http.StatusNotFound, Body: http.NoBody, Request: req}, nil
	}
	return h.RoundTripper.RoundTrip(req)
}

func TestTFEHiddenConsumersDoNotShareState(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.InjectsFaults),
		acctest.EngineOptions(func(o *engine.Options) { o.Transport = hideConsumers{o.Transport} }))
	tf.ApplyOnce(coreWorkspace(""))
	tf.Apply(coreWorkspace(`description = "changed"`))
	tf.Want(coreApp, "global_remote_state", "false")
	coreLive(tf).Want("data.attributes.global-remote-state", "false")
}

func TestTFERunTaskLeavesStateWithItsWorkspace(t *testing.T) {
	tf := acctest.New(t)
	tf.ApplyOnce(coreWorkspace("") + coreBlock("tfe_organization_run_task", "scan", `url = "https://scan.example.com"`) +
		coreResource("tfe_workspace_run_task", coreInWorkspace+"task_id = tfe_organization_run_task.scan.id\nenforcement_level = \"advisory\""))
	tf.TFE(http.MethodDelete, "workspaces/"+tf.Attr(coreApp, "id"), "")
	tf.Run("refresh").WantSuccess()
	if tf.Has(coreApp) || tf.Has("tfe_workspace_run_task.it") {
		t.Error("the deleted workspace or its run task is still in state")
	}
}

func TestTFEAccessOfASecretTeamIsNotTakenForGone(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.InjectsFaults))
	config := coreWorkspace("") + coreBlock("tfe_team", "ci", "") + coreResource("tfe_team_access", inTeam+coreInWorkspace+`access = "read"`)
	tf.ApplyOnce(config)
	administrators := tf.TFE(http.MethodPost, "organizations/acme/teams",
		`{"data": {"type": "teams", "attributes": {"name": "administrators", "organization-access": {"manage-workspaces": true}}}}`).Get("data.id")
	token := tf.TFE(http.MethodPost, "teams/"+administrators+"/authentication-token", "").Get("data.attributes.token")
	// Without references, the team itself is not refreshed first.
	access := coreResource("tfe_team_access", fmt.Sprintf("team_id = %q\nworkspace_id = %q\naccess = \"read\"", tf.Attr("tfe_team.ci", "id"), tf.Attr(coreApp, "id")))
	for _, address := range []string{"tfe_team.ci", coreApp, "tfe_organization.acme"} {
		tf.Forget(address)
	}
	tf.PlanFails(access+fmt.Sprintf("provider \"tfe\" {\n  token = %q\n}\n", token), "team-workspaces/tws-.* may not see it")
}
