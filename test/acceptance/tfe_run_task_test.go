package acceptance_test

import (
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

const attachedTask = "tfe_workspace_run_task.it"

func attachTask(body string) string {
	return coreWorkspace("") + coreBlock("tfe_organization_run_task", "scanner", `url = "https://example.com"`) +
		coreResource("tfe_workspace_run_task", coreInWorkspace+"task_id = tfe_organization_run_task.scanner.id\nenforcement_level = \"advisory\"\n"+body)
}

func TestTFERunTaskMovesFromStageToStages(t *testing.T) {
	tf := acctest.New(t)
	tf.ApplyOnce(attachTask(`stage = "pre_plan"`))
	tf.Want(attachedTask, "stages", `["pre_plan"]`)
	tf.Plan(attachTask(`stages = ["pre_plan"]`)).WantEmpty()
	tf.Apply(attachTask(`stages = ["pre_apply", "post_apply"]`)).WantActions(attachedTask, "update")
	tf.Want(attachedTask, "stage", "pre_apply")
}
