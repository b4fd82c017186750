package acceptance_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

const coreOrganization = `
resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}
`

// coreBlock writes a resource in the organization, whose name is also its label.
func coreBlock(kind, name, body string) string {
	return fmt.Sprintf("resource %q %q {\n  name = %[2]q\n  organization = tfe_organization.acme.name\n%s\n}\n", kind, name, body)
}

func coreWorkspace(body string) string {
	return coreOrganization + coreBlock("tfe_workspace", "app", body)
}

func coreVariable(body string) string {
	return "resource \"tfe_variable\" \"v\" {\n  category = \"env\"\n" + body + "\n}\n"
}

func coreSettings(body string) string {
	return "resource \"tfe_workspace_settings\" \"app\" {\n  workspace_id = tfe_workspace.app.id\n" + body + "\n}\n"
}

const (
	coreApp         = "tfe_workspace.app"
	coreInWorkspace = "workspace_id = tfe_workspace.app.id\n"
)

func coreLive(tf *acctest.Test) *acctest.Reply {
	return tf.TFE(http.MethodGet, "organizations/acme/workspaces/app", "")
}

func TestTFEAutoApplySwitchesInPlace(t *testing.T) {
	tf := acctest.New(t)
	tf.ApplyOnce(coreWorkspace("auto_apply = true"))
	run := tf.Apply(coreWorkspace("auto_apply = false")).WantActions(coreApp, "update").WantWrites(1)
	if sent := run.Writes()[0].Get("data.attributes"); sent != `{"auto-apply":false}` {
		t.Errorf("sent %s; want only the change", sent)
	}
	tf.ApplyOnce(coreWorkspace("auto_apply = true")).WantActions(coreApp, "update")
	tf.Apply(coreWorkspace("")).WantWrite(http.MethodPatch, "/workspaces/", `{"data": {"attributes": {"auto-apply": false}}}`)
}

func TestTFESettingsLeaveTheWorkspacesOwnAlone(t *testing.T) {
	tf := acctest.New(t)
	workspace := coreWorkspace("auto_apply = true\nexecution_mode = \"local\"")
	tf.Apply(workspace + coreSettings("assessments_enabled = true\nglobal_remote_state = true"))
	coreLive(tf).Want("data.attributes.auto-apply", "true", "data.attributes.assessments-enabled", "true")
	tf.Apply(workspace).WantActions("tfe_workspace_settings.app", "delete")
	coreLive(tf).Want("data.attributes.auto-apply", "true", "data.attributes.execution-mode", "local",
		"data.attributes.assessments-enabled", "false", "data.attributes.global-remote-state", "false")
}

func TestTFEWorkspaceImportKeepsItsSource(t *testing.T) {
	tf := acctest.New(t)
	tf.ApplyOnce(coreOrganization)
	tf.TFE(http.MethodPost, "organizations/acme/workspaces", `{"data": {"type": "workspaces", "attributes":
		{"name": "app", "queue-all-runs": true, "source-name": "Portal", "source-url": "https://portal.example.com"}}}`)
	tf.ApplyFails(coreWorkspace(""), `already exists.*import \{ to = tfe_workspace.NAME id = "ws-\w+" \}`)
	tf.Apply(coreWorkspace("")+"import {\n  to = tfe_workspace.app\n  id = \"acme/app\"\n}\n").WantActions(coreApp, "import").WantNoWrites()
	tf.Want(coreApp, "source_name", "Portal", "html_url", "https://"+acctest.TFEHost+"/app/acme/workspaces/app")
}

func TestTFEWorkspaceWithResourcesNeedsForceDelete(t *testing.T) {
	tf := acctest.New(t)
	tf.ApplyOnce(coreWorkspace(""))
	tf.Control(http.MethodPut, "tfe/workspaces/"+tf.Attr(coreApp, "id")+"/resource-count", "3")
	tf.ApplyFails(coreOrganization, "managing 3 resources.*force_delete = true")
	tf.ApplyOnce(coreWorkspace("force_delete = true")).WantActions(coreApp, "update").WantNoWrites()
	tf.ApplyOnce(coreOrganization).WantWrite(http.MethodDelete, "/workspaces/ws-", "")
}

func TestTFEWorkspaceTags(t *testing.T) {
	tf := acctest.New(t)
	config := func(tags string) string {
		return coreWorkspace("project_id = tfe_project.core.id\nignore_additional_tags = true\nignore_additional_tag_names = true\n"+tags) +
			coreBlock("tfe_project", "core", `tags = { unit = "core" }`)
	}
	tf.ApplyOnce(config("tags = { tier = \"gold\" }\ntag_names = [\"ours\"]"))
	tf.Want(coreApp, "tags", `{"tier":"gold"}`, "effective_tags", `{"tier":"gold","unit":"core"}`)
	link := "workspaces/" + tf.Attr(coreApp, "id")
	tf.TFE(http.MethodPatch, link+"/tag-bindings", `{"data": [{"type": "tag-bindings", "attributes": {"key": "theirs", "value": "1"}}]}`)
	tf.TFE(http.MethodPost, link+"/relationships/tags", `{"data": [{"type": "tags", "attributes": {"name": "theirs"}}]}`)
	tf.Apply(config("")).WantActions(coreApp, "update")
	tf.Want(coreApp, "tags.%", "0", "tag_names.#", "0", "effective_tags", `{"theirs":"1","unit":"core"}`)
	coreLive(tf).Want("data.attributes.tag-names", `["theirs"]`)
}

func TestTFEWorkspaceRepositoryAndSSHKey(t *testing.T) {
	tf := acctest.New(t)
	tf.ApplyOnce(coreOrganization)
	key := tf.TFE(http.MethodPost, "organizations/acme/ssh-keys", `{"data": {"type": "ssh-keys", "attributes": {"name": "git", "value": "key"}}}`).Get("data.id")
	repository := func(branch string) string {
		return "vcs_repo {\n  identifier = \"acme/app\"\n  github_app_installation_id = \"ghain-0000000000000001\"\n" + branch + "\n}\n"
	}
	tf.Apply(coreWorkspace(repository(`branch = "next"`) + "trigger_prefixes = [\"modules\"]\nssh_key_id = \"" + key + `"`))
	coreLive(tf).Want("data.attributes.vcs-repo.branch", "next", "data.relationships.ssh-key.data.id", key)
	tf.Apply(coreWorkspace(repository("") + `trigger_patterns = ["**/*.tf"]`))
	coreLive(tf).Want("data.attributes.vcs-repo.branch", "", "data.attributes.trigger-prefixes", "[]", "data.relationships.ssh-key.data", acctest.Null)
	tf.Apply(coreWorkspace("")).WantWrite(http.MethodPatch, "/workspaces/", `{"data": {"attributes": {"vcs-repo": null, "trigger-patterns": []}}}`)
}

func TestTFEOrganizationIsRenamedInPlace(t *testing.T) {
	tf := acctest.New(t)
	config := "resource \"tfe_organization\" \"acme\" {\n  name = %q\n  email = \"admin@example.com\"\n}\n"
	tf.ApplyOnce(fmt.Sprintf(config, "acme"))
	tf.Apply(fmt.Sprintf(config, "apex")).WantActions("tfe_organization.acme", "update")
	tf.Want("tfe_organization.acme", "id", "apex")
}

func TestTFEWriteOnlyValueInAVariableSet(t *testing.T) {
	tf := acctest.New(t)
	config := func(value string) string {
		return coreOrganization + coreBlock("tfe_variable_set", "shared", "") +
			coreVariable("variable_set_id = tfe_variable_set.shared.id\nkey = \"K\"\n"+value)
	}
	sends := func(value string) string { return `{"data": {"attributes": {"value": "` + value + `"}}}` }
	tf.Apply(config("value_wo = \"first\"\nvalue_wo_version = 0")).WantWrite(http.MethodPost, "/relationships/vars", sends("first"))
	tf.Want("tfe_variable.v", "value", "", "readable_value", "")
	tf.Plan(config("value_wo = \"second\"\nvalue_wo_version = 0")).WantEmpty()
	tf.ApplyOnce(config("value_wo = \"second\"\nvalue_wo_version = 1")).WantWrite(http.MethodPatch, "/vars/", sends("second"))
	tf.Apply(config("")).WantWrite(http.MethodPatch, "/vars/", sends(""))
	tf.ApplyOnce(config("value_wo = \"third\"\nvalue_wo_version = 2")).WantWrite(http.MethodPatch, "/vars/", sends("third"))
	if strings.Contains(tf.State(), "third") {
		t.Error("the reply's copy of the write-only value is in state")
	}
}

func TestTFESensitiveVariableIsReplacedToBeRead(t *testing.T) {
	tf := acctest.New(t)
	config := func(key string, sensitive bool) string {
		return coreWorkspace("") + coreVariable(fmt.Sprintf(coreInWorkspace+"key = %q\nvalue = \"plain\"\nsensitive = %v", key, sensitive))
	}
	tf.ApplyOnce(config("K", false))
	tf.Want("tfe_variable.v", "readable_value", "plain")
	tf.Apply(config("L", true)).WantActions("tfe_variable.v", "update")
	tf.Want("tfe_variable.v", "readable_value", acctest.Null, "value", "plain")
	tf.Plan(config("M", true)).WantActions("tfe_variable.v", "replace")
	tf.Apply(config("L", false)).WantActions("tfe_variable.v", "replace")
}

func TestTFEVariableSetConflictsAreAboutValues(t *testing.T) {
	tf := acctest.New(t)
	config := func(global string) string {
		return coreWorkspace("") + coreBlock("tfe_variable_set", "shared", "workspace_ids = [tfe_workspace.app.id]\nglobal = "+global)
	}
	tf.Apply(config("false"))
	tf.Want("tfe_variable_set.shared", "workspace_ids.0", tf.Attr(coreApp, "id"))
	tf.PlanFails(config("true"), "global cannot be set together with workspace_ids")
}

func TestTFETeamTokenIsNotRevokedUnasked(t *testing.T) {
	tf := acctest.New(t)
	team := coreOrganization + coreBlock("tfe_team", "ci", "")
	token := "resource \"tfe_team_token\" \"ci\" {\n  team_id = tfe_team.ci.id\n%s\n}\n"
	tf.ApplyOnce(team)
	tf.TFE(http.MethodPost, "teams/"+tf.Attr("tfe_team.ci", "id")+"/authentication-token", "")
	tf.ApplyFails(team+fmt.Sprintf(token, ""), "already exists.*force_regenerate = true").WantNoWrites()
	tf.Apply(team + fmt.Sprintf(token, "force_regenerate = true"))
	tf.Want("tfe_team_token.ci", "token", "*", "id", tf.Attr("tfe_team.ci", "id"))
}
