package faults_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"terraform.local/plumbline/internal/acctest"
	"terraform.local/plumbline/internal/emulator"
)

const fifty = "-parallelism=50"

// flaky spoils a tenth of the requests, so that -race sees the retries and look-ups run side by side too.
func flaky(seed int64) emulator.Fault { return emulator.Fault{Seed: seed, Rate: 0.1} }

func TestParallelTFE(t *testing.T) {
	tf := acctest.New(t, hurried()...)
	config := func(value string) string {
		return organization + fmt.Sprintf(`
resource "tfe_workspace" "w" {
  count        = 5
  name         = "w${count.index}"
  description  = %[1]q
  organization = tfe_organization.acme.name
}
resource "tfe_variable" "v" {
  count        = 50
  workspace_id = tfe_workspace.w[count.index %% 5].id
  category     = "env"
  key          = "K${count.index}"
  value        = %[1]q
}`, value)
	}
	before := objectsOf(t, tf)
	tf.Emulator().SetFaults(flaky(1))
	tf.ApplyOnce(config("first"), fifty)
	if updated := tf.ApplyOnce(config("second"), fifty); len(updated.Actions) != 55 || len(updated.Drift) > 0 {
		t.Errorf("want 55 updates and no drift, got %v and %v", updated.Actions, updated.Drift)
	}
	tf.Destroy(fifty)
	if difference := before.difference(objectsOf(t, tf)); difference != "" {
		t.Errorf("after the destroy:\n%s", difference)
	}
}

// GKE runs five pool operations of a cluster at once, and none while the cluster upgrades.
func TestParallelGKEPoolsWaitTheirTurn(t *testing.T) {
	tf := acctest.New(t, hurried(acctest.EmulatorOptions(emulator.Options{OperationTime: 20 * time.Millisecond}))...)
	config := func(size int) string {
		return clusterWith(unprotected) + poolWith("count = 12", `name = "p${count.index}"`, fmt.Sprint("node_count = ", size))
	}
	tf.Emulator().SetFaults(flaky(2))
	tf.ApplyOnce(config(1), fifty)

	tf.Emulator().SetFaults()
	tf.Control(http.MethodPost, "gke/"+clusterPath+":startOperation", `{"duration": "1h"}`)
	tf.SetConfig(config(2))
	since := len(tf.Emulator().Requests())
	process := tf.Start("apply", fifty)
	await(t, tf, since, func(r emulator.Request) bool { return r.Status == http.StatusBadRequest })
	finishOperations(tf)
	process.Wait().WantSuccess()
	tf.Run("plan", fifty).WantSuccess().WantEmpty()
	tf.Want(pool+"[11]", "node_count", "2")

	tf.Emulator().SetFaults(flaky(3))
	tf.Destroy(fifty)
	if status := tf.Call(http.MethodGet, acctest.GoogleBase+"v1/"+clusterPath, "").Status; status != http.StatusNotFound {
		t.Errorf("after the destroy, the cluster answers %d", status)
	}
}
