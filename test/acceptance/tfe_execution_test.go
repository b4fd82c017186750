package acceptance_test

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

const (
	coreAgent        = "execution_mode = \"agent\"\nagent_pool_id = tfe_agent_pool.pool.id"
	coreDefaultAgent = "default_execution_mode = \"agent\"\ndefault_agent_pool_id = tfe_agent_pool.pool.id"
)

func coreDefaults(kind, body string) string {
	return fmt.Sprintf("resource %q \"acme\" {\n  organization = tfe_organization.acme.name\n%s\n}\n", kind, body)
}

// coreInheriting is a workspace in an organization that has a pool and defaults.
func coreInheriting(defaults, workspace string) string {
	return coreWorkspace("depends_on = [tfe_organization_default_settings.acme]\n"+workspace) +
		coreBlock("tfe_agent_pool", "pool", "") + coreDefaults("tfe_organization_default_settings", defaults)
}

func coreWantExecution(tf *acctest.Test, mode, own string) {
	tf.Want(coreApp, "execution_mode", mode, "setting_overwrites.0.execution_mode", own, "setting_overwrites.0.agent_pool", own)
}

func TestTFEDefaultSettingsUnderBothNames(t *testing.T) {
	tf := acctest.New(t)
	const old, current = "tfe_organization_default_execution_mode", "tfe_organization_default_settings"
	base := coreOrganization + coreBlock("tfe_agent_pool", "pool", "")
	tf.PlanFails(base+coreDefaults(old, `default_execution_mode = "agent"`), "default_agent_pool_id must be set")
	tf.PlanFails(base+coreDefaults(old, "default_execution_mode = \"local\"\ndefault_agent_pool_id = \"apool-1\""), "default_agent_pool_id can be set only")
	tf.ApplyOnce(base + coreDefaults(old, `default_execution_mode = "local"`))

	config := base + coreDefaults(current, coreDefaultAgent) + fmt.Sprintf("moved {\n  from = %s.acme\n  to = %s.acme\n}\n", old, current)
	const reader = "data %q \"acme\" {\n  organization = " + current + ".acme.organization\n}\n"
	config += fmt.Sprintf(reader, old) + fmt.Sprintf(reader, current)
	tf.Apply(config).WantAction(current+".acme", "update")
	for _, name := range []string{old, current} {
		tf.Want("data."+name+".acme", "default_execution_mode", "agent", "default_agent_pool_id", tf.Attr("tfe_agent_pool.pool", "id"))
	}
	tf.ApplyOnce(base)
	tf.TFE(http.MethodGet, "organizations/acme", "").
		Want("data.attributes.default-execution-mode", "remote", "data.relationships.default-agent-pool.data", acctest.Null)
}

func TestTFEWorkspaceFollowsTheOrganizationsDefault(t *testing.T) {
	tf := acctest.New(t)
	tf.ApplyOnce(coreInheriting(`default_execution_mode = "local"`, ""))
	coreWantExecution(tf, "local", "false")
	tf.Apply(coreInheriting(coreDefaultAgent, "")).WantActions("tfe_organization_default_settings.acme", "update")
	coreLive(tf).Want("data.attributes.execution-mode", "agent")
}

// Each mode goes from inherited to explicit and back, where the value alone does not change.
func TestTFEExecutionMovesBetweenInheritedAndOwn(t *testing.T) {
	for mode, settings := range map[string][2]string{
		"remote": {`default_execution_mode = "remote"`, `execution_mode = "remote"`},
		"local":  {`default_execution_mode = "local"`, `execution_mode = "local"`},
		"agent":  {coreDefaultAgent, coreAgent},
	} {
		t.Run(mode, func(t *testing.T) {
			tf := acctest.New(t)
			tf.ApplyOnce(coreInheriting(settings[0], ""))
			coreWantExecution(tf, mode, "false")
			tf.Apply(coreInheriting(settings[0], settings[1])).WantActions(coreApp, "update").WantWrites(1)
			coreWantExecution(tf, mode, "true")
			tf.Apply(coreInheriting(settings[0], "")).WantActions(coreApp, "update").WantWrites(1)
			coreWantExecution(tf, mode, "false")
		})
	}
}

func TestTFEExecutionMovesBetweenModes(t *testing.T) {
	tf := acctest.New(t)
	for _, step := range []struct{ body, mode, own string }{
		{coreAgent, "agent", "true"},
		{`execution_mode = "remote"`, "remote", "true"},
		{coreAgent, "agent", "true"},
		{"", "local", "false"},
		{"operations = true", "remote", "true"},
		{"operations = false", "local", "true"},
		{"", "local", "false"},
	} {
		tf.Apply(coreInheriting(`default_execution_mode = "local"`, step.body))
		coreWantExecution(tf, step.mode, step.own)
		if pool := tf.Attr(coreApp, "agent_pool_id"); (pool != "") != (step.mode == "agent") {
			t.Fatalf("in %s mode the pool is %q", step.mode, pool)
		}
	}
}

func TestTFELegacyServerTakesUnsetForRemote(t *testing.T) {
	tf := acctest.New(t, acctest.LegacyTFE())
	for _, step := range [][2]string{{"", "remote"}, {coreAgent, "agent"}, {"", "remote"}, {"operations = false", "local"}, {"", "remote"}} {
		tf.Apply(coreWorkspace(step[0]) + coreBlock("tfe_agent_pool", "pool", ""))
		tf.Want(coreApp, "execution_mode", step[1], "setting_overwrites.#", "0")
	}
	tf.ApplyOnce(coreWorkspace("") + coreDefaults("tfe_organization_default_settings", `default_execution_mode = "local"`)).
		WantWarning("does not support default_execution_mode")
}

func TestTFESettingsWithANewWorkspaceAndPool(t *testing.T) {
	tf := acctest.New(t)
	const settings = "tfe_workspace_settings.app"
	base := coreWorkspace("") + coreBlock("tfe_agent_pool", "pool", "")
	tf.Apply(base + coreSettings(coreAgent))
	tf.Want(settings, "agent_pool_id", tf.Attr("tfe_agent_pool.pool", "id"), "overwrites.0.agent_pool", "true", "remote_state_consumer_ids", "[]")
	tf.Apply(base+coreSettings("")).WantActions(settings, "update")
	tf.Want(settings, "execution_mode", "remote", "agent_pool_id", acctest.Null, "overwrites.0.execution_mode", "false")

	// Settings that were imported also let go of the pool, which is destroyed after them.
	tf.ApplyOnce(base + coreSettings(coreAgent))
	tf.Forget(settings)
	tf.ApplyOnce(base + coreSettings(coreAgent) + "import {\n  to = " + settings + "\n  id = \"acme/app\"\n}\n").WantNoWrites()
	tf.Destroy()
}

func TestTFEExecutionModesGuide(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.DrivesBackend))
	guide, err := os.ReadFile("../../docs/guides/execution-modes.md")
	if err != nil {
		t.Fatal(err)
	}
	var config strings.Builder
	for _, block := range regexp.MustCompile("(?s)```hcl\n(.*?)```").FindAllSubmatch(guide, -1) {
		config.Write(block[1])
	}
	tf.Apply(config.String())
	tf.Want("tfe_workspace.network", "agent_pool_id", tf.Attr("tfe_agent_pool.shared", "id"), "setting_overwrites.0.agent_pool", "false")
	tf.Want("tfe_workspace.demo", "execution_mode", "remote", "setting_overwrites.0.execution_mode", "true")
	tf.Want("tfe_project_settings.sandbox", "overwrites.default_execution_mode", "true")
	tf.Want("tfe_workspace_settings.ledger", "agent_pool_id", tf.Attr("tfe_agent_pool.payments", "id"))
	tf.Destroy()
}
