package faults_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
	"terraform.local/plumbline/internal/emulator"
)

// revokeDuringWait applies config with a token that dies while a create's operation runs.
func revokeDuringWait(t *testing.T, tf *acctest.Test, config, address string) {
	t.Helper()
	tf.Emulator().SetFaults(emulator.Fault{Kind: emulator.RevokedToken, Path: "*/operations/*", Onward: true})
	tf.ApplyFails(config, "401.*the next apply keeps it")
	tf.Emulator().SetFaults()
	wantHeldBack(t, tf, address)
}

// wantHeldBack requires that an unfinished object is in state, and that its dependent has not run.
func wantHeldBack(t *testing.T, tf *acctest.Test, address string) {
	t.Helper()
	if !tf.Has(address) || tf.Has(dependent) {
		t.Fatalf("state must have %s and not its dependent:\n%s", address, tf.State())
	}
}

func TestFailedCreateIsFinishedNotReplaced(t *testing.T) {
	tf := acctest.New(t, hurried()...)
	config := clusterWith("remove_default_node_pool = true") + dependentOf(cluster)
	revokeDuringWait(t, tf, config, cluster)
	revokeDuringWait(t, tf, config, cluster)

	// Through a saved plan, so that nothing passes from the refresh to the apply but what Terraform carries.
	tf.Plan(config).WantWarning("This replacement keeps the object")
	run := tf.Run("apply", "saved.tfplan").WantSuccess().WantWrites(1).WantWrite(http.MethodDelete, "/default-pool$", "")
	wantSent(t, run, http.MethodGet, "/operations/", 2) // the create's, and the deletion's
	tf.Run("plan").WantSuccess().WantEmpty().WantNoWarning("")
	tf.Want(cluster, "endpoint", "*")
}

func TestFailedCreateKeepsGeneratedNameAndTakesChanges(t *testing.T) {
	tf := acctest.New(t, hurried()...)
	tf.ApplyOnce(clusterWith())
	revokeDuringWait(t, tf, clusterWith()+poolWith(`name_prefix = "web-"`, "node_count = 1"), pool)
	name := tf.Attr(pool, "name")
	tf.Apply(clusterWith()+poolWith(`name_prefix = "web-"`, "node_count = 2")).WantWrites(1).WantWrite(http.MethodPost, name+":setSize", "")
	tf.Want(pool, "name", name)
}

func TestFailedCreateIsDeletedWhenThatIsMeant(t *testing.T) {
	config := clusterWith(unprotected)
	for name, next := range map[string]struct{ command, config string }{
		"destroyed": {"destroy", config},
		"renamed":   {"apply", strings.Replace(config, `= "main"`, `= "other"`, 1)},
	} {
		t.Run(name, func(t *testing.T) {
			tf := acctest.New(t, hurried()...)
			revokeDuringWait(t, tf, config, cluster)
			tf.SetConfig(next.config)
			tf.Run(next.command).WantSuccess().WantNoWarning("keeps the object").WantWrite(http.MethodDelete, "/clusters/main$", "")
		})
	}
}

func TestFailedCreateLeavesNoOrphanUnderCreateBeforeDestroy(t *testing.T) {
	tf := acctest.New(t, hurried()...)
	tf.ApplyOnce(clusterWith())
	config := clusterWith() + poolWith(`name_prefix = "web-"`, "lifecycle {\n create_before_destroy = true\n}")
	revokeDuringWait(t, tf, config, pool)
	first := tf.Attr(pool, "name")
	tf.ApplyOnce(config).WantWrites(2).WantWrite(http.MethodDelete, first+"$", "")
}

func TestFailedCreatesOfSiblingsKeepTheirOwnObjects(t *testing.T) {
	tf := acctest.New(t, hurried()...)
	config := organization + `
resource "tfe_policy" "p" {
  count        = 3
  name         = "p${count.index}"
  organization = tfe_organization.acme.name
  policy       = "main = rule { ${count.index} > 0 }"
}`
	tf.Emulator().SetFaults(emulator.Fault{Kind: emulator.RevokedToken, Path: "*/upload", Times: emulator.Always})
	tf.ApplyFails(config, "changing policy")
	ids := func() string {
		return fmt.Sprint(tf.Attr("tfe_policy.p[0]", "id"), tf.Attr("tfe_policy.p[1]", "id"), tf.Attr("tfe_policy.p[2]", "id"))
	}
	before := ids()
	tf.Emulator().SetFaults()
	wantSent(t, tf.Apply(config).WantWrites(3), http.MethodPut, "/upload$", 3)
	if ids() != before {
		t.Errorf("the IDs went from %s to %s", before, ids())
	}
}

func TestFailedOperationLeavesTheClusterInState(t *testing.T) {
	fail := func(t *testing.T) *acctest.Test {
		tf := acctest.New(t, hurried()...)
		tf.Emulator().SetFaults(emulator.Fault{Kind: emulator.FailedOperation, Method: http.MethodPost})
		tf.ApplyFails(clusterWith()+dependentOf(cluster), "failed halfway.*it is in state")
		wantHeldBack(t, tf, cluster)
		return tf
	}
	t.Run("repaired by the server", func(t *testing.T) {
		tf := fail(t)
		tf.Control(http.MethodPatch, "gke/"+clusterPath, `{"status": "RUNNING", "statusMessage": null}`)
		tf.Apply(clusterWith() + dependentOf(cluster)).WantNoWrites()
	})
	t.Run("unusable", func(t *testing.T) {
		tf := fail(t)
		tf.ApplyFails(clusterWith(), "deletion_protection = true").WantNoWrites()
		tf.ApplyOnce(clusterWith(unprotected)).WantNoWarning("keeps the object").WantWrites(2)
		tf.GKE(http.MethodGet, clusterPath, "").Want("status", "RUNNING")
	})
}

func TestDefaultPoolIsRemovedByTheNextApply(t *testing.T) {
	tf := acctest.New(t, hurried()...)
	config := clusterWith("remove_default_node_pool = true")
	tf.Emulator().SetFaults(emulator.Fault{Kind: emulator.FailedOperation, Method: http.MethodDelete})
	tf.ApplyOnce(config).WantWarning("clean-up step.*failed halfway")
	tf.Apply(config).WantActions(cluster, "update").WantWrites(1).WantWrite(http.MethodDelete, "/default-pool$", "")
}
