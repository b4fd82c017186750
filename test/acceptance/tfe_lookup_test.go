package acceptance_test

import (
	"fmt"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

func TestTFEWorkspaceIDsFilters(t *testing.T) {
	tf := acctest.New(t)
	base := coreOrganization + coreBlock("tfe_project", "core", `tags = { unit = "core" }`) +
		coreBlock("tfe_workspace", "app-prod", "tag_names = [\"prod\"]\ntags = { tier = \"gold\" }\nproject_id = tfe_project.core.id") +
		coreBlock("tfe_workspace", "app-test", `tags = { tier = "tin" }`) + coreBlock("tfe_workspace", "db-prod", `tag_names = ["prod", "old"]`)
	tf.ApplyOnce(base)
	cases := []struct{ arguments, want string }{
		{`names = ["*"]`, "app-prod app-test db-prod"},
		{`names = ["app"]`, ""},
		{`names = []`, ""},
		{`names = ["*-prod"]`, "app-prod db-prod"},
		{`names = ["*tes*", "db-prod"]`, "app-test db-prod"},
		{"tag_names = [\"prod\"]\nexclude_tags = [\"old\"]", "app-prod"},
		{"tag_filters {\ninclude = { unit = \"core\" }\n}", "app-prod"},
		{"tag_filters {\nexclude = { tier = \"*\" }\n}", "db-prod"},
		{"names = [\"app-*\"]\ntag_filters {\nexclude = { tier = \"gold\", unit = \"other\" }\n}", "app-test"},
	}
	var lookups strings.Builder
	for i, c := range cases {
		fmt.Fprintf(&lookups, "data \"tfe_workspace_ids\" \"c%d\" {\norganization = \"acme\"\n%s\n}\n", i, c.arguments)
		fmt.Fprintf(&lookups, "output \"c%d\" {\nvalue = join(\" \", keys(data.tfe_workspace_ids.c%[1]d.ids))\n}\n", i)
	}
	tf.ApplyOnce(base + lookups.String())
	for i, c := range cases {
		if got := tf.Output(fmt.Sprint("c", i)); got != c.want {
			t.Errorf("%s found %q; want %q", c.arguments, got, c.want)
		}
	}
}

func TestTFELookUpsByTheirOtherArguments(t *testing.T) {
	tf := acctest.New(t)
	base := coreOrganization + coreBlock("tfe_project", "Core", "") + coreBlock("tfe_variable_set", "shared", "") +
		coreVariable("variable_set_id = tfe_variable_set.shared.id\nkey = \"K\"\nvalue = \"hidden\"\nsensitive = true") +
		coreResource("tfe_organization_membership", "organization = tfe_organization.acme.name\nemail = \"member1@example.com\"") +
		coreBlock("tfe_oauth_client", "git", "service_provider = \"github\"\napi_url = \"https://api.github.com\"\nhttp_url = \"https://github.com\"")
	tf.ApplyOnce(base)
	tf.ApplyOnce(base + `
provider "tfe" {
  alias        = "acme"
  organization = "acme"
}
data "tfe_organization" "default" { provider = tfe.acme }
data "tfe_organizations" "all" { admin = true }
data "tfe_oauth_client" "by_id" { oauth_client_id = tfe_oauth_client.git.id }
data "tfe_variables" "in_set" { variable_set_id = tfe_variable_set.shared.id }
data "tfe_project" "any_case" {
  provider = tfe.acme
  name     = "core"
}
data "tfe_organization_membership" "by_name" {
  provider = tfe.acme
  username = tfe_organization_membership.it.username
}`)
	tf.Want("data.tfe_organization.default", "name", "acme")
	tf.Want("data.tfe_organizations.all", "ids.acme", tf.Attr("data.tfe_organization.default", "id"))
	tf.Want("data.tfe_oauth_client.by_id", "name", "git", "organization", "acme", "oauth_token_id", "")
	tf.Want("data.tfe_variables.in_set", "env.0.name", "K", "env.0.value", "", "terraform.#", "0")
	tf.Want("data.tfe_project.any_case", "id", tf.Attr("tfe_project.Core", "id"), "name", "Core")
	tf.Want("data.tfe_organization_membership.by_name", "organization_membership_id", tf.Attr("tfe_organization_membership.it", "id"))
	tf.PlanFails(base+"data \"tfe_policy_set\" \"x\" {\norganization = \"acme\"\nname = \"absent\"\n}\n", `nothing at organizations/acme/policy-sets with name "absent"`)
}
