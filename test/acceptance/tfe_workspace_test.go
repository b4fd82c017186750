package acceptance_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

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

func TestTFEReplacedSettingsResetOnlyWhatTheyOwned(t *testing.T) {
	tf := acctest.New(t)
	workspaces := coreWorkspace(`execution_mode = "local"`) + coreBlock("tfe_workspace", "other", "")
	settings := coreSettings("assessments_enabled = true")
	tf.ApplyOnce(workspaces + settings)
	tf.ApplyOnce(workspaces + strings.Replace(settings, coreApp, "tfe_workspace.other", 1)).WantNoWarning("left as it is")
	coreLive(tf).Want("data.attributes.execution-mode", "local", "data.attributes.assessments-enabled", "false")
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
