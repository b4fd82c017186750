package tfe_test

import (
	"crypto/md5"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	api "github.com/hashicorp/go-tfe"

	"terraform.local/plumbline/internal/emulator/tfe"
)

func (f *fixture) run(ws *api.Workspace, message string) string {
	return must(f.Runs.Create(f.t.Context(), api.RunCreateOptions{Workspace: ws, Message: &message})).ID
}

func (f *fixture) expect(run string, want api.RunStatus) {
	f.t.Helper()
	equal(f.t, "status", must(f.Runs.Read(f.t.Context(), run)).Status, want)
}

// follow approves whatever a run waits for, and returns each status that it read.
func (f *fixture) follow(id string) string {
	ctx := f.t.Context()
	var seen []string
	for range 30 {
		run := must(f.Runs.Read(ctx, id))
		seen = append(seen, string(run.Status))
		switch {
		case run.Actions.IsConfirmable:
			check(f.Runs.Apply(ctx, id, api.RunApplyOptions{}))
		case run.Status == api.RunPolicyOverride:
			must(f.PolicyChecks.Override(ctx, run.PolicyChecks[0].ID))
		case run.Status == api.RunPostPlanAwaitingDecision:
			must(f.TaskStages.Override(ctx, run.TaskStages[0].ID, api.TaskStageOverrideOptions{}))
		case !run.Actions.IsCancelable:
			return strings.Join(seen, " ")
		}
	}
	return "unfinished: " + strings.Join(seen, " ")
}

func TestRunOutcomes(t *testing.T) {
	f := start(t, tfe.Options{})
	ws := f.workspace("app")
	const applies = " confirmed apply_queued applying applied"
	for outcome, want := range map[string]string{
		"":                 "planned" + applies,
		"no_changes":       "planned_and_finished",
		"plan_error":       "errored",
		"apply_error":      "planned confirmed apply_queued applying errored",
		"task_fail":        "planned post_plan_running errored",
		"policy_hard_fail": "planned policy_checking errored",
		"policy_soft_fail": "planned policy_checking policy_override policy_checked" + applies,
		"opa_fail":         "planned post_plan_running post_plan_awaiting_decision post_plan_completed" + applies,

		"policy_soft_fail,no_changes": "policy_checking policy_soft_failed",
	} {
		equal(t, outcome, f.follow(f.run(ws, "[emulator:stepwise,"+outcome+"]")), "pending plan_queued planning "+want)
	}
	_, err := f.Runs.Create(t.Context(), api.RunCreateOptions{Workspace: ws, Message: new("[emulator:typo]")})
	equal(t, "unknown outcome", strings.Contains(fmt.Sprint(err), `"typo" is not one of`), true)
}

func TestRunStagesFollowTheSettings(t *testing.T) {
	f, ctx := start(t, tfe.Options{}), t.Context()
	ws := f.workspace("app")
	must(f.Organizations.Update(ctx, "acme", api.OrganizationUpdateOptions{CostEstimationEnabled: new(true)}))
	must(f.PolicySets.Create(ctx, "acme", api.PolicySetCreateOptions{Name: new("all"), Global: new(true)}))
	task := must(f.RunTasks.Create(ctx, "acme", api.RunTaskCreateOptions{Name: "scan", URL: "https://example.com", Category: "task"}))
	must(f.WorkspaceRunTasks.Create(ctx, ws.ID, api.WorkspaceRunTaskCreateOptions{
		RunTask: task, EnforcementLevel: api.Mandatory, Stages: &[]api.Stage{api.PrePlan, api.PostPlan, api.PreApply, api.PostApply},
	}))
	must(f.Variables.Create(ctx, ws.ID, api.VariableCreateOptions{Key: new("EMULATOR_RUN"), Value: new("stepwise"), Category: new(api.CategoryEnv)}))
	id := f.run(ws, "all stages")
	equal(t, "statuses", f.follow(id), "pending pre_plan_running pre_plan_completed plan_queued planning planned post_plan_running "+
		"post_plan_completed cost_estimating cost_estimated policy_checking policy_checked confirmed pre_apply_running "+
		"pre_apply_completed apply_queued applying post_apply_running post_apply_completed applied")

	run := must(f.Runs.ReadWithOptions(ctx, id, &api.RunReadOptions{Include: []api.RunIncludeOpt{api.RunPlan, api.RunCostEstimate, api.RunTaskStages}}))
	equal(t, "plan", run.Plan.Status, api.PlanFinished)
	equal(t, "cost estimate", run.CostEstimate.Status, api.CostEstimateFinished)
	equal(t, "task stage", run.TaskStages[0].Status, api.TaskStagePassed)
	equal(t, "log", strings.Contains(string(must(io.ReadAll(must(f.Plans.Logs(ctx, run.Plan.ID))))), "does not execute"), true)
}

func TestRunsQueueAndObeyActions(t *testing.T) {
	f, ctx := start(t, tfe.Options{}), t.Context()
	ws := f.workspace("app")
	equal(t, "outcomes", f.raw("PUT", "/emulator/tfe/organizations/acme/workspaces/app/run-outcomes", `["","hold_plan","hold_apply"]`).Code, http.StatusNoContent)
	one, two, three := f.run(ws, "one"), f.run(ws, "two [marker]"), f.run(ws, "three")
	f.expect(one, api.RunPlanned)
	f.expect(two, api.RunPending)
	equal(t, "apply while pending", f.Runs.Apply(ctx, two, api.RunApplyOptions{}) != nil, true)
	equal(t, "unlock", fmt.Sprint(second(f.Workspaces.Unlock(ctx, ws.ID))), api.ErrWorkspaceLockedByRun.Error())
	equal(t, "newest first", must(f.Runs.List(ctx, ws.ID, nil)).Items[0].ID, three)
	found := must(f.Runs.List(ctx, ws.ID, &api.RunListOptions{Search: "[marker]", Status: "pending,planned"})).Items
	equal(t, "search", len(found) == 1 && found[0].ID == two, true)

	check(f.Runs.Discard(ctx, one, api.RunDiscardOptions{}))
	f.expect(one, api.RunDiscarded)
	f.expect(two, api.RunPlanning)
	check(f.Runs.Cancel(ctx, two, api.RunCancelOptions{}))
	f.expect(two, api.RunCanceled)
	check(f.Runs.Apply(ctx, three, api.RunApplyOptions{}))
	f.expect(three, api.RunApplying)
	f.raw("POST", "/emulator/tfe/runs/"+three+"/release", "")
	f.expect(three, api.RunApplied)

	equal(t, "safe delete", f.Workspaces.SafeDeleteByID(ctx, ws.ID), api.ErrWorkspaceNotSafeToDelete)
	f.expect(must(f.Runs.Create(ctx, api.RunCreateOptions{Workspace: ws, IsDestroy: new(true), AutoApply: new(true)})).ID, api.RunApplied)
	check(f.Workspaces.SafeDeleteByID(ctx, ws.ID))
	equal(t, "run of a deleted workspace", second(f.Runs.Read(ctx, one)), api.ErrResourceNotFound)
}

func TestTheCLIIsToldThatNothingIsExecuted(t *testing.T) {
	f := start(t, tfe.Options{})
	cli := must(api.NewClient(&api.Config{
		Address: "http://tfe.test", Token: adminToken, HTTPClient: &http.Client{Transport: f}, Headers: http.Header{"Terraform-Version": {"1.11.4"}},
	}))
	_, err := cli.Runs.Create(t.Context(), api.RunCreateOptions{Workspace: f.workspace("app")})
	equal(t, fmt.Sprint(err), strings.Contains(fmt.Sprint(err), "does not execute configurations"), true)
}

func TestRunsTakeTheOperationTime(t *testing.T) {
	f := start(t, tfe.Options{OperationTime: time.Hour})
	f.expect(f.run(f.workspace("app"), "slow"), api.RunPlanQueued)
}

func second[T any](_ T, err error) error { return err }

func TestStateVersions(t *testing.T) {
	f, ctx := start(t, tfe.Options{}), t.Context()
	ws := f.workspace("app")
	const state = `{"version":4,"outputs":{"secret":{"value":"s","type":"string","sensitive":true}},
		"resources":[{"mode":"managed","instances":[{},{}]},{"mode":"data","instances":[{}]}]}`
	upload := func(serial int64, lineage string) (*api.StateVersion, error) {
		return f.StateVersions.Upload(ctx, ws.ID, api.StateVersionUploadOptions{RawState: []byte(state), StateVersionCreateOptions: api.StateVersionCreateOptions{
			Serial: &serial, Lineage: &lineage, MD5: new(fmt.Sprintf("%x", md5.Sum([]byte(state)))),
		}})
	}
	says := func(err error, word string) {
		t.Helper()
		equal(t, fmt.Sprint(err), strings.Contains(fmt.Sprint(err), word), true)
	}
	says(second(upload(2, "a")), "must be locked")
	must(f.Workspaces.Lock(ctx, ws.ID, api.WorkspaceLockOptions{}))
	equal(t, "second lock", second(f.Workspaces.Lock(ctx, ws.ID, api.WorkspaceLockOptions{})), api.ErrWorkspaceLocked)
	version := must(upload(2, "a"))
	says(second(upload(1, "a")), "serial")
	says(second(upload(3, "b")), "lineage")
	equal(t, "resources", must(f.Workspaces.Unlock(ctx, ws.ID)).ResourceCount, 2)
	equal(t, "download", string(must(f.StateVersions.Download(ctx, version.DownloadURL))), state)

	output := must(f.StateVersionOutputs.ReadCurrent(ctx, ws.ID)).Items[0]
	equal(t, "listed sensitive output", output.Value, nil)
	equal(t, "read sensitive output", must(f.StateVersionOutputs.Read(ctx, output.ID)).Value, "s")
}

func TestUploadedConfigurationQueuesARun(t *testing.T) {
	f, ctx := start(t, tfe.Options{}), t.Context()
	ws := f.workspace("app")
	version := must(f.ConfigurationVersions.Create(ctx, ws.ID, api.ConfigurationVersionCreateOptions{}))
	check(f.ConfigurationVersions.UploadTarGzip(ctx, version.UploadURL, strings.NewReader("archive")))
	equal(t, "download", string(must(f.ConfigurationVersions.Download(ctx, version.ID))), "archive")
	equal(t, "run's version", must(f.Runs.List(ctx, ws.ID, nil)).Items[0].ConfigurationVersion.ID, version.ID)
}
