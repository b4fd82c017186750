package acceptance_test

import (
	"net/http"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
	"terraform.local/plumbline/internal/emulator"
	"terraform.local/plumbline/internal/engine"
)

func TestTFERunResumesAfterCtrlC(t *testing.T) {
	tf, person := newReviewed(t, acctest.NoCassette(acctest.InjectsFaults))
	const interrupted = runPage + " is waiting to be confirmed: the wait was interrupted.*next apply resumes it"
	approveNewest := func() { tf.TFE(http.MethodPost, "runs/"+runsOf(tf).Get("data.0.id")+"/actions/apply", "") }

	tf.SetConfig(runConfig(release("1"), gatedApply, gatedDestroy))
	for range 2 {
		person.interrupt(t, tf, "apply").WantError(interrupted)
		wantNoRunStored(t, tf)
	}
	approveNewest()
	tf.Run("apply").WantSuccess().WantActions(runAddress, "create", runDependent, "create")
	first := runsOf(tf).Want("data.#", "1").Get("data.0.id")
	tf.Want(runAddress, "id", first, "status", "applied")

	tf.SetConfig(runConfig(release("2"), gatedApply, gatedDestroy))
	person.interrupt(t, tf, "apply").WantError(interrupted)
	tf.Want(runAddress, "triggers.release", "1", "run_id", first)
	approveNewest()
	tf.Run("apply").WantSuccess().WantNoWrites()
	tf.Want(runAddress, "triggers.release", "2", "run_id", runsOf(tf).Want("data.#", "2").Get("data.0.id"))

	person.interrupt(t, tf, "destroy").WantError(interrupted)
	approveNewest()
	if queued := tf.Destroy().Sent(http.MethodPost, "/runs$"); len(queued) > 0 {
		t.Errorf("a second destroy run was queued: %v", queued)
	}
}

func TestTFERunResumesAfterATimeout(t *testing.T) {
	tf, person := newReviewed(t, acctest.NoCassette(acctest.InjectsFaults))
	tf.ApplyOnce(runWorkspace)
	tf.ApplyFails(runConfig(gatedApply, plainDestroy, `timeouts { create = "3s" }`), runPage+".*ran out of time.*next apply resumes it")
	wantNoRunStored(t, tf)

	person.will("apply")
	person.wantDecided(t, tf.ApplyOnce(runConfig(gatedApply, plainDestroy)), 0)
	runsOf(tf).Want("data.#", "1", "data.0.id", tf.Attr(runAddress, "id"))
}

func TestTFERunSurvivesLostReplies(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.InjectsFaults))
	tf.Emulator().SetFaults(
		emulator.Fault{Kind: emulator.LostReply502, Method: http.MethodPost, Path: "*/runs"},
		emulator.Fault{Kind: emulator.LostReply, Method: http.MethodPost, Path: "*/actions/apply"},
		emulator.Fault{Kind: emulator.CutBody, Method: http.MethodPost, Path: "*/comments"},
		emulator.Fault{Kind: emulator.Unavailable, Method: http.MethodGet, Path: "*/runs/run-*"})
	tf.ApplyOnce(runConfig(plainApply))
	id := runsOf(tf).Want("data.#", "1", "data.0.attributes.status", "applied").Get("data.0.id")
	tf.TFE(http.MethodGet, "runs/"+id+"/comments", "").Want("data.#", "1")

	tf.Emulator().SetFaults(emulator.Fault{Kind: emulator.RevokedToken, Method: http.MethodGet, Path: "*/runs/run-*", Times: emulator.Always})
	tf.ApplyFails(runConfig(release("2"), plainApply), runPage+".*401")
}

func TestTFEIdenticalRunsAreSeparate(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.CountsRequests))
	tf.ApplyOnce(runWorkspace + "resource \"tfe_workspace_run\" \"twin\" {\n  count = 2\n  workspace_id = tfe_workspace.app.id\n" + plainApply + "}\n")
	runsOf(tf).Want("data.#", "2")
}

// refuseComments answers as a server does to a token that may not comment.
type refuseComments struct{ http.RoundTripper }

func (r refuseComments) RoundTrip(req *http.Request) (*http.Response, error) {
	if req.Method == http.MethodPost && strings.HasSuffix(req.URL.Path, "/comments") {
		return &http.Response{StatusCode: http.StatusNotFound, Body: http.NoBody, Request: req}, nil
	}
	return r.RoundTripper.RoundTrip(req)
}

func TestTFERunWithoutAReceiptIsNotReused(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.InjectsFaults),
		acctest.EngineOptions(func(o *engine.Options) { o.Transport = refuseComments{o.Transport} }))
	tf.ApplyOnce(runConfig(plainApply))
	tf.ApplyOnce(runConfig(plainApply), "-replace="+runAddress)
	runsOf(tf).Want("data.#", "2", "data.0.id", tf.Attr(runAddress, "id"))
}
