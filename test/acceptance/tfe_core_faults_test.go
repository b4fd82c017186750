package acceptance_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
	"terraform.local/plumbline/internal/emulator"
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

func TestTFELostRepliesMakeNothingTwice(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.InjectsFaults))
	var faults []emulator.Fault
	for path, kind := range map[string]emulator.FaultKind{
		"*/organizations": emulator.LostReply502, "*/workspaces": emulator.LostReply, "*/vars": emulator.CutBody,
		"*/teams": emulator.NotJSON, "*/projects": emulator.BadGateway, "*/authentication-token": emulator.LostReply,
	} {
		faults = append(faults, emulator.Fault{Kind: kind, Method: http.MethodPost, Path: path})
	}
	tf.Emulator().SetFaults(faults...)
	config := coreWorkspace("") + coreVariable(coreInWorkspace+`key = "K"`) + coreBlock("tfe_team", "ci", "") + coreBlock("tfe_project", "core", "") +
		"resource \"tfe_team_token\" \"sole\" {\n  team_id = tfe_team.ci.id\n}\n"
	// Only the project, which never arrived, and the token, which a repeat regenerates, are sent twice.
	tf.Apply(config).WantWrites(6 + 2)
	tf.Want("tfe_team_token.sole", "token", "*")

	tf.Emulator().SetFaults(emulator.Fault{Kind: emulator.LostReply502, Method: http.MethodPost, Path: "*/authentication-tokens"})
	tf.ApplyFails(config+"resource \"tfe_team_token\" \"named\" {\n  team_id = tfe_team.ci.id\n  description = \"ci\"\n}\n",
		`secret was lost.*delete at-\w+ on the server`).WantWrites(1)
}

func TestTFELostReplyAdoptsNoOlderObject(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.InjectsFaults))
	tf.ApplyOnce(coreWorkspace(""))
	workspace := tf.Attr(coreApp, "id")
	older := tf.TFE(http.MethodPost, "workspaces/"+workspace+"/vars", `{"data": {"type": "vars", "attributes": {"key": "K", "category": "env"}}}`).Get("data.id")
	tf.Emulator().SetFaults(emulator.Fault{Kind: emulator.LostReply502, Method: http.MethodPost, Path: "*/vars"})
	config := coreWorkspace("") + coreVariable(coreInWorkspace+`key = "K"`)
	tf.ApplyFails(config, `already exists.*id = "`+workspace+"/"+older+`"`)
	if tf.Has("tfe_variable.v") {
		t.Fatal("the older variable was adopted")
	}
	tf.Apply(config + fmt.Sprintf("import {\n  to = tfe_variable.v\n  id = \"%s/%s\"\n}\n", workspace, older)).WantNoWrites()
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

func TestTFEPlanSharesReads(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.CountsRequests))
	config := coreOrganization + `
resource "tfe_workspace" "w" {
  count        = 30
  name         = "w${count.index}"
  organization = tfe_organization.acme.name
}
resource "tfe_variable" "v" {
  count        = 300
  workspace_id = tfe_workspace.w[count.index % 30].id
  category     = "env"
  key          = "K${count.index}"
}`
	// One POST each, a look before the organization and each workspace, and discovery.
	if calls := len(tf.ApplyOnce(config).Requests); calls > 331+31+1 {
		t.Errorf("the apply made %d calls", calls)
	}
	if calls := len(tf.Run("plan").WantSuccess().WantEmpty().Requests); calls > 70 {
		t.Errorf("the plan made %d calls; want at most 70", calls)
	}
}

func TestTFELargeOrganization(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.CountsRequests))
	config := coreWorkspace("") + coreBlock("tfe_workspace", "db", "") + coreBlock("tfe_workspace", "web", "")
	tf.ApplyOnce(config)
	for i := range 249 {
		for _, kind := range []string{"teams", "workspaces"} {
			tf.TFE(http.MethodPost, "organizations/acme/"+kind, fmt.Sprintf(`{"data": {"type": %q, "attributes": {"name": "n%d"}}}`, kind, i))
		}
	}
	// A few workspaces are read one by one, so the organization's size does not matter.
	if run := tf.Run("plan").WantSuccess().WantEmpty(); len(run.Sent("", "/acme/workspaces$")) > 0 || len(run.Requests) > 1+1+3*2 {
		t.Errorf("the plan made these calls: %v", run.Requests)
	}
	tf.ApplyOnce(config + "data \"tfe_teams\" \"all\" {\n  organization = \"acme\"\n}\n")
	tf.Want("data.tfe_teams.all", "names.#", "250", "ids.%", "250")
}
