package acceptance_test

import (
	"net/http"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

const attachedTask = "tfe_workspace_run_task.it"

func attachTask(body string) string {
	return coreWorkspace("") + coreBlock("tfe_organization_run_task", "scanner", `url = "https://example.com"`) +
		itBlock("tfe_workspace_run_task", coreInWorkspace+"task_id = tfe_organization_run_task.scanner.id\nenforcement_level = \"advisory\"\n"+body)
}

func TestTFEDeletedWorkspaceTakesItsRunTaskAlong(t *testing.T) {
	tf := acctest.New(t)
	tf.ApplyOnce(attachTask(""))
	tf.TFE(http.MethodDelete, "workspaces/"+tf.Attr(coreApp, "id"), "")
	tf.Run("refresh").WantSuccess()
	if tf.Has(coreApp) || tf.Has(attachedTask) {
		t.Error("the workspace or its run task is still in state")
	}
	tf.Plan(attachTask("")).WantActions(coreApp, "create", attachedTask, "create")
}

func TestTFERunTaskMovesFromStageToStages(t *testing.T) {
	tf := acctest.New(t)
	tf.ApplyOnce(attachTask(`stage = "pre_plan"`))
	tf.Want(attachedTask, "stages", `["pre_plan"]`)
	tf.Plan(attachTask(`stages = ["pre_plan"]`)).WantEmpty()
	tf.Apply(attachTask(`stages = ["pre_apply", "post_apply"]`)).WantActions(attachedTask, "update")
	tf.Want(attachedTask, "stage", "pre_apply")
}
