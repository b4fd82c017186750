package acceptance_test

import (
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

func inlinePool(name string, lines ...string) string {
	return nested("node_pool", append(lines, `name = "`+name+`"`)...)
}

func TestGKEInlinePoolsAreMatchedByName(t *testing.T) {
	tf := acctest.New(t)
	gpus := inlinePool("gpu", nested("node_config", `machine_type = "g2-standard-8"`, gpu(1, "LATEST")))
	web := inlinePool("web", "node_count = 2")
	tf.ApplyOnce(clusterIn(gkeZone, gpus))

	tf.Apply(clusterIn(gkeZone, web, gpus)).WantActions(gkeCluster, "update").
		WantWrites(1).WantWrite("POST", "/nodePools$", `{"nodePool": {"name": "web", "initialNodeCount": 2}}`)
	tf.GKE("GET", gkeClusterPath+"/nodePools/web", "").Want("config.machineType", "e2-medium", "config.accelerators", acctest.Null)
	tf.Plan(clusterIn(gkeZone, gpus, web)).WantEmpty()

	tf.Apply(clusterIn(gkeZone, web)).WantWarning(`node_pool\["gpu"\].*deleted`).WantWrites(1).WantWrite("DELETE", "/nodePools/gpu$", "")
}

func TestGKEInlinePoolManagementIsSentAndReset(t *testing.T) {
	tf := acctest.New(t)
	tf.ApplyOnce(clusterIn(gkeZone, inlinePool("web")))
	tf.Control("PATCH", "gke/"+gkeClusterPath+"/nodePools/web", `{"management": {"autoRepair": false}}`)
	tf.Plan(clusterIn(gkeZone, inlinePool("web"))).WantEmpty()
	tf.Apply(clusterIn(gkeZone, inlinePool("web", nested("management", "auto_upgrade = false")))).
		WantWrites(1).WantWrite("POST", "/nodePools/web:setManagement", `{"management": {"autoUpgrade": false}}`)
	tf.Apply(clusterIn(gkeZone, inlinePool("web"))).
		WantWrites(1).WantWrite("POST", "/nodePools/web:setManagement", `{"management": {"autoUpgrade": true}}`)
}

func TestGKEInlinePoolIsReplacedWithoutItsCluster(t *testing.T) {
	tf := acctest.New(t)
	unnamed := nested("node_pool", `name_prefix = "extra-"`)
	tf.Apply(clusterIn(gkeZone, inlinePool("web"), unnamed))
	tf.Apply(clusterIn(gkeZone, inlinePool("web", nested("node_config", "spot = true")), unnamed)).
		WantActions(gkeCluster, "update").WantWarning("replaces a node_pool").WantWrites(2).
		WantWrite("POST", "/nodePools$", `{"nodePool": {"name": "web", "config": {"spot": true}}}`)
}

func TestGKEDefaultPoolIsRemovedWithAWarningAndStaysAway(t *testing.T) {
	tf := acctest.New(t)
	pools := inlinePool("default-pool") + "\n" + inlinePool("web")
	tf.ApplyOnce(clusterIn(gkeZone, pools))
	tf.Apply(clusterIn(gkeZone, pools, "remove_default_node_pool = true")).
		WantWarning("deletes the pool named default-pool").WantWrites(1).WantWrite("DELETE", "/nodePools/default-pool$", "")
	tf.Want(gkeCluster, "node_pool.#", "1")
}
