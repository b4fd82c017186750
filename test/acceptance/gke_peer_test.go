package acceptance_test

import (
	"regexp"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

// These hold, without the peer, what the comparisons in test/conformance rely on.

func TestGKEStateOfAnOlderSchemaSaysWhatToDo(t *testing.T) {
	tf := acctest.New(t)
	config := zonalCluster()
	tf.ApplyOnce(config)
	tf.Write("terraform.tfstate", strings.Replace(tf.State(), `"schema_version": 2`, `"schema_version": 1`, 1))
	tf.PlanFails(config, "schema version 1.*terraform apply -refresh-only")
}

func TestGKECreateSendsOnlyAWrittenFalse(t *testing.T) {
	tf := acctest.New(t)
	tf.Apply(zonalCluster("enable_fqdn_network_policy = false"))
	tf.GKE("GET", gkeClusterPath, "").
		Want("networkConfig.enableFqdnNetworkPolicy", "false", "networkConfig.enableCiliumClusterwideNetworkPolicy", acctest.Null)
}

// Terraform generates "" for a required enum that the server left out, and nothing for a deprecated argument.
func TestGKEGeneratedConfigurationOfAnOlderCluster(t *testing.T) {
	tf := acctest.New(t)
	tf.GKE("POST", "projects/"+acctest.Project+"/locations/"+gkeZone+"/clusters",
		`{"cluster": {"name": "main", "initialNodeCount": 1, "binaryAuthorization": {"enabled": true}}}`)
	tf.Control("PATCH", "gke/"+gkeClusterPath, `{"anonymousAuthenticationConfig": {"mode": null}}`)
	tf.Plan(nested("import", "provider = google", "to = "+gkeCluster, `id = "`+gkeClusterPath+`"`), "-generate-config-out=generated.tf").
		WantActions(gkeCluster, "import")
}

func TestGKEDataSourceShowsTaintsAsEffectiveOnly(t *testing.T) {
	tf := acctest.New(t)
	tf.GKE("POST", "projects/"+acctest.Project+"/locations/"+gkeZone+"/clusters",
		`{"cluster": {"name": "main", "initialNodeCount": 1, "nodeConfig": {"taints": [{"key": "k", "effect": "NO_EXECUTE"}]}}}`)
	tf.ApplyOnce(nested(`data "google_container_cluster" "main"`, `name = "main"`, `location = "`+gkeZone+`"`))
	tf.Want("data."+gkeCluster, "node_config.0.taint.#", "0", "node_pool.0.node_config.0.taint.#", "0", "node_config.0.effective_taints.0.key", "k")
}

func TestGKEStateWithoutTheAuthorizedNetworksSwitchPlansNothing(t *testing.T) {
	tf := acctest.New(t)
	config := zonalCluster(nested("master_authorized_networks_config.cidr_blocks", `cidr_block = "203.0.113.0/24"`))
	tf.ApplyOnce(config)
	tf.Write("terraform.tfstate", regexp.MustCompile(`"enabled": true,(\s*"gcp_public)`).ReplaceAllString(tf.State(), "$1"))
	tf.Want(gkeCluster, "master_authorized_networks_config.0.enabled", acctest.Null)
	tf.Plan(config, "-refresh=false").WantEmpty()
	tf.PlanFails(zonalCluster(nested("master_authorized_networks_config", "enabled = false")), "without a refresh", "-refresh=false")
}
