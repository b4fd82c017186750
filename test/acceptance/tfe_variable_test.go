package acceptance_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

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

func TestTFEVariableMovesToAWriteOnlyValueOfVersionZero(t *testing.T) {
	tf := acctest.New(t)
	config := func(value string) string {
		return coreWorkspace("") + coreVariable(coreInWorkspace+"key = \"K\"\n"+value)
	}
	tf.ApplyOnce(config(`value = "plain"`))
	tf.Apply(config("value_wo = \"hidden\"\nvalue_wo_version = 0")).WantWrite(http.MethodPatch, "/vars/", sendsAttributes(`"value": "hidden"`))
}
