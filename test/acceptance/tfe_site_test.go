package acceptance_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
	"terraform.local/plumbline/internal/emulator"
)

func siteSAML(body string) string {
	return coreResource("tfe_saml_settings", "idp_cert = \"cert\"\nsso_endpoint_url = \"https://example.com/in\"\nslo_endpoint_url = \"https://example.com/out\"\n"+body)
}

func TestTFESAMLKeyIsSentOnlyWhenItChanges(t *testing.T) {
	tf := acctest.New(t)
	apply := func(body, wantKey string) {
		t.Helper()
		run := tf.ApplyOnce(siteSAML(body)).WantWrites(1)
		if sent := run.Writes()[0].Get("data.attributes.private-key"); sent != wantKey {
			t.Errorf("with %q, the key sent is %q; want %q", body, sent, wantKey)
		}
	}
	apply("", acctest.Null)
	apply(`private_key = "first-key"`, "first-key")
	apply("private_key = \"first-key\"\ndebug = true", acctest.Null)
	tf.Want("tfe_saml_settings.it", "private_key", "first-key")
	apply("private_key_wo = \"second-key\"\nprivate_key_wo_version = 0", "second-key")
	if strings.Contains(tf.State(), "-key") {
		t.Error("a key is in the state")
	}
	apply("", "")

	tf.TFE(http.MethodPatch, "admin/saml-settings", `{"data": {"type": "saml-settings", "attributes": {"enabled": false}}}`)
	tf.Plan(siteSAML("")).WantActions("tfe_saml_settings.it", "create")
}

func TestTFEWriteOnlyValuesTakeOverFromPlainOnes(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.CountsRequests))
	config := func(password, key, hcl string) string {
		return coreOrganization + coreResource("tfe_admin_smtp_settings", "auth = \"plain\"\nusername = \"u\"\n"+password) +
			coreResource("tfe_organization_run_task", inAcme+"name = \"t\"\nurl = \"https://example.com\"\n"+key) +
			coreResource("tfe_provider_set", inAcme+"name = \"s\"\nglobal = true\nprovider_source = \"example.com/a/b\"\n"+hcl)
	}
	tf.ApplyOnce(config(`password = "plain-1"`, `hmac_key = "plain-2"`, `provider_config_hcl = "plain-3"`))
	tf.Apply(config(`password_wo = "hidden-1"`, "hmac_key_wo = \"hidden-2\"\nhmac_key_wo_version = 1",
		"provider_config_hcl_wo = \"hidden-3\"\nprovider_config_hcl_wo_version = 1")).WantWrites(3).
		WantWrite(http.MethodPatch, "smtp", `{"data": {"attributes": {"password": "hidden-1"}}}`).
		WantWrite(http.MethodPatch, "tasks", `{"data": {"attributes": {"hmac-key": "hidden-2"}}}`).
		WantWrite(http.MethodPatch, "provider-sets", `{"data": {"attributes": {"configuration-hcl": "hidden-3"}}}`)
	if state := tf.State(); strings.Contains(state, "hidden-") || strings.Contains(state, "plain-") {
		t.Error("a secret is in the state")
	}
	tf.Destroy().WantWrite(http.MethodPatch, "smtp", `{"data": {"attributes": {"auth": "none", "password": ""}}}`)
}

func TestTFESCIMMappingSurvivesALostReply(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.InjectsFaults))
	tf.Emulator().SetFaults(emulator.Fault{Kind: emulator.LostReply, Method: http.MethodPost, Path: "*/scim-group-mapping"})
	config := coreOrganization + coreBlock("tfe_team", "ci", "") + siteSAML("") + coreResource("tfe_scim_settings", "depends_on = [tfe_saml_settings.it]") +
		coreResource("tfe_scim_group_mapping", "team_id = tfe_team.ci.id\nscim_group_id = \"sg-0000000000000002\"\npaused = true\ndepends_on = [tfe_scim_settings.it]")
	tf.ApplyOnce(config)
	tf.Want("tfe_scim_group_mapping.it", "scim_group_name", "operations", "paused", "true")

	mapping := "admin/teams/" + tf.Attr("tfe_team.ci", "id") + "/scim-group-mapping"
	tf.TFE(http.MethodDelete, mapping, "")
	tf.TFE(http.MethodPost, mapping, `{"data": {"type": "scim-group-mappings", "attributes": {"scim-group-id": "sg-0000000000000001"}}}`)
	tf.Plan(config).WantActions("tfe_scim_group_mapping.it", "replace")
}

func TestTFEModuleSharingIsReadAndEmptied(t *testing.T) {
	tf := acctest.New(t)
	tf.TFE(http.MethodPost, "organizations", acmeRequest)
	tf.TFE(http.MethodPost, "organizations", strings.Replace(acmeRequest, "acme", "labs", 1))
	const consumers, labs = "admin/organizations/acme/relationships/module-consumers", `{"data": [{"type": "organizations", "id": "labs"}]}`
	config := acmeProvider + coreResource("tfe_organization_module_sharing", "module_consumers = []")
	for _, action := range []string{"create", "update"} {
		tf.TFE(http.MethodPatch, consumers, labs)
		tf.ApplyOnce(config).WantActions("tfe_organization_module_sharing.it", action)
		tf.TFE(http.MethodGet, consumers, "").Want("data.#", "0")
	}
}

func TestTFEToolVersionFollowsEitherSpelling(t *testing.T) {
	tf := acctest.New(t)
	const address = "tfe_terraform_version.it"
	config := func(body string) string { return coreResource("tfe_terraform_version", "version = \"1.0.0\"\n"+body) }
	archs := func(arch string) string {
		return fmt.Sprintf(`archs = [{ os = "linux", arch = %q, url = "https://example.com/%[1]s", sha = "sum-%[1]s" }]`, arch)
	}
	tf.ApplyOnce(config("url = \"https://example.com/first\"\nsha = \"first\""))
	tf.ApplyOnce(config(archs("amd64"))).WantActions(address, "update")
	tf.Want(address, "url", "https://example.com/amd64", "sha", "sum-amd64")
	tf.Apply(config(archs("arm64")))
	tf.Want(address, "url", acctest.Null, "archs.#", "1")
}

func TestTFERetentionPolicyDeletesOnlyItself(t *testing.T) {
	tf := acctest.New(t)
	const address = "tfe_data_retention_policy.it"
	config := func(body string) string {
		return acmeProvider + coreWorkspace("") + coreResource("tfe_data_retention_policy", coreInWorkspace+body+"\nlifecycle {\n  create_before_destroy = true\n}")
	}
	tf.ApplyOnce(config("delete_older_than {\n  days = 30\n}"))
	tf.Want(address, "organization", acctest.Null)
	// The new policy takes the old one's place before the old one is destroyed.
	tf.Apply(config("dont_delete {}")).WantWrites(1).WantNoWarning("")
	tf.TFE(http.MethodGet, "workspaces/"+tf.Attr(coreApp, "id")+"/relationships/data-retention-policy", "").
		Want("data.type", "data-retention-policy-dont-deletes")
	tf.PlanFails(config("delete_older_than {}"), "days or dont_delete must be set")
}

func TestTFEAdminObjectsStayForATokenThatCannotSeeThem(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.InjectsFaults))
	config := coreOrganization + coreResource("tfe_opa_version", "version = \"1.0.0\"\nurl = \"https://example.com\"\nsha = \"sum\"") +
		siteSAML("") + coreResource("tfe_admin_organization_settings", inAcme)
	tf.ApplyOnce(config)
	token := tf.TFE(http.MethodPost, acmeToken, "").Get("data.attributes.token")
	tf.SetConfig(config + fmt.Sprintf("provider \"tfe\" {\n  token = %q\n}\n", token))
	tf.Run("refresh").WantError("admin/opa-versions/.*may not see it").WantError("admin/saml-settings.*may not see it").
		WantError("admin/organizations/acme.*may not see it")
	if kept := len(tf.Instances()); kept != 4 {
		t.Errorf("state has %d of 4 objects", kept)
	}
}
