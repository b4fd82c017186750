package acceptance_test

import (
	"fmt"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

func TestGKEImportsByEachFormOfID(t *testing.T) {
	tf := acctest.New(t)
	// An import turns protection on, and cannot know about the attribution label.
	cluster := strings.Replace(zonalCluster(), "deletion_protection = false", "", 1)
	pool := poolNamed("main", "node_count = 2")
	config := cluster + pool
	tf.ApplyOnce(config)

	var want []string
	for i, prefix := range []string{"", acctest.Project + "/" + gkeZone + "/", gkeZone + "/"} {
		clusterID, poolID := prefix+"main", prefix+"main/main"
		if prefix == "" {
			clusterID, poolID = gkeClusterPath, gkePoolPath
		}
		for address, twin := range map[string][2]string{gkeCluster: {cluster, clusterID}, gkePool: {pool, poolID}} {
			address = fmt.Sprint(address, i)
			config += strings.Replace(twin[0], `" "main" {`, fmt.Sprintf(`" "main%d" {`, i), 1) + nested("import", "to = "+address, `id = "`+twin[1]+`"`)
			want = append(want, address, "import")
		}
	}
	tf.Plan(config).WantActions(want...)

	tf.Forget(gkeCluster)
	tf.Forget(gkePool)
	tf.PlanFails(cluster+nested("import", "to = "+gkeCluster, `id = "main"`), `"main" has none of these forms: projects/`)
}

func TestGKEClusterImportsWithoutItsDefaultPool(t *testing.T) {
	tf := acctest.New(t)
	config := zonalCluster("remove_default_node_pool = true", nested("node_config", `service_account = "first@example.test"`)) +
		poolNamed("main", nested("node_config", `service_account = "second@example.test"`))
	tf.Apply(config)
	tf.Forget(gkeCluster)
	tf.Forget(gkePool)
	// The update is of deletion_protection, which an import turns on.
	tf.Apply(config+nested("import", "to = "+gkeCluster, `id = "`+gkeClusterPath+`"`)+"\n"+
		nested("import", "to = "+gkePool, `id = "`+gkeZone+`/main/main"`)).
		WantActions(gkeCluster, "update", gkePool, "import").WantNoWrites()
}

func TestGKEGeneratedConfigurationImportsCleanly(t *testing.T) {
	for name, test := range map[string]struct{ config, address, id string }{
		"standard":  {zonalCluster(), gkeCluster, gkeZone + "/main"},
		"autopilot": {autopilotCluster(), gkeCluster, "us-central1/main"},
		"pool":      {clusterAndPool(nested("node_config", gpu(1, "LATEST"))), gkePool, gkePoolPath},
	} {
		t.Run(name, func(t *testing.T) {
			tf := acctest.New(t)
			tf.ApplyOnce(test.config)
			for address := range tf.Instances() {
				tf.Forget(address)
			}
			tf.Plan(nested("import", "provider = google", "to = "+test.address, `id = "`+test.id+`"`), "-generate-config-out=generated.tf").
				WantActions(test.address, "import")
		})
	}
}
