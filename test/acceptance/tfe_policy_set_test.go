package acceptance_test

import (
	"fmt"
	"net/http"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

const (
	policySet   = "tfe_policy_set.rules"
	inPolicySet = "policy_set_id = tfe_policy_set.rules.id\n"
)

func TestTFEPolicySetUploadsADirectoryWhenItChanges(t *testing.T) {
	// An archive holds the times of its files, so no two runs upload the same bytes.
	tf := acctest.New(t, acctest.NoCassette(acctest.CountsRequests))
	config := func(path string) string {
		return coreOrganization + coreBlock("tfe_policy_set", "rules", "slug = data.tfe_slug.rules") +
			fmt.Sprintf("data \"tfe_slug\" \"rules\" {\n  source_path = abspath(%q)\n}\n", path)
	}
	tf.PlanFails(config("main.tf"), `main.tf" is not a directory`)
	tf.PlanFails(coreOrganization+coreBlock("tfe_policy_set", "rules", `slug = { id = "1" }`), "slug has no source_path")
	for versions, rule := range []string{"true", "false"} {
		tf.Write("policies/main.sentinel", "main = rule { "+rule+" }")
		tf.Apply(config("policies"))
		tf.TFE(http.MethodGet, "policy-sets/"+tf.Attr(policySet, "id")+"/versions", "").
			Want("data.#", fmt.Sprint(versions+1), "data.0.attributes.status", "ready")
	}
}

func TestTFEPolicySetFollowsARepository(t *testing.T) {
	tf := acctest.New(t)
	config := func(body string) string { return coreOrganization + coreBlock("tfe_policy_set", "rules", body) }
	const repository = "vcs_repo {\nidentifier = \"acme/rules\"\ngithub_app_installation_id = \"ghain-0000000000000001\"\n%s\n}\n"
	tf.ApplyOnce(config(fmt.Sprintf(repository, `branch = "next"`)))
	tf.Apply(config(fmt.Sprintf(repository, "")+`policies_path = "sentinel"`)).WantActions(policySet, "update").
		WantWrite(http.MethodPatch, "/policy-sets/", sendsAttributes(`"policies-path": "sentinel", "vcs-repo": {"branch": ""}`))
	tf.Plan(config("")).WantActions(policySet, "replace")
}

func TestTFEGlobalPolicySetGoesBackToItsWorkspaces(t *testing.T) {
	tf := acctest.New(t)
	config := func(body string) string { return coreWorkspace("") + coreBlock("tfe_policy_set", "rules", body) }
	tf.ApplyOnce(config("global = true"))
	tf.Apply(config("global = false\nworkspace_ids = [tfe_workspace.app.id]")).WantActions(policySet, "update")
	tf.Want(policySet, "workspace_ids.0", tf.Attr(coreApp, "id"))
}

func TestTFETagSelectorWithoutAValueIsAnother(t *testing.T) {
	tf := acctest.New(t)
	config := func(value string) string {
		return coreOrganization + coreBlock("tfe_policy_set", "rules", "") + coreResource("tfe_tag_policy_set", inPolicySet+"key = \"tier\"\n"+value)
	}
	tf.ApplyOnce(config(`value = "gold"`))
	tf.Apply(config("")).WantActions("tfe_tag_policy_set.it", "replace")
	id := tf.Attr(policySet, "id")
	tf.Want("tfe_tag_policy_set.it", "id", id+"/tier")
	tf.TFE(http.MethodGet, "policy-sets/"+id, "").Want("data.attributes.tag-selectors", `[{"is-exclude":false,"tag-key":"tier","tag-value":null}]`)
}

func TestTFESensitiveParameterIsReplacedToBeRenamed(t *testing.T) {
	tf := acctest.New(t)
	config := func(key string) string {
		return coreOrganization + coreBlock("tfe_policy_set", "rules", "") +
			coreResource("tfe_policy_set_parameter", fmt.Sprintf(inPolicySet+"key = %q\nsensitive = true\nvalue_wo = \"hidden\"\nvalue_wo_version = 1", key))
	}
	tf.Apply(config("a")).WantWrite(http.MethodPost, "/parameters", sendsAttributes(`"category": "policy-set", "value": "hidden"`))
	tf.Plan(config("b")).WantActions("tfe_policy_set_parameter.it", "replace")
}
