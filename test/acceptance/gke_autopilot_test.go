package acceptance_test

import (
	"os"
	"regexp"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

func autopilotCluster(lines ...string) string {
	return clusterIn("us-central1", append(lines, "enable_autopilot = true")...)
}

func provisioningDefaults(account string) string {
	return nested("cluster_autoscaling.auto_provisioning_defaults", `service_account = "`+account+`"`,
		`oauth_scopes = ["https://www.googleapis.com/auth/devstorage.read_only"]`)
}

const (
	gkeAutopilotPath = "projects/" + acctest.Project + "/locations/us-central1/clusters/main"
	otherDisks       = `{"autoscaling": {"autoprovisioningNodePoolDefaults": {"diskSizeGb": 250, "diskType": "pd-ssd"}}}`
)

func TestGKEAutopilotIgnoresOnlyDefaults(t *testing.T) {
	tf := acctest.New(t)
	config := autopilotCluster(provisioningDefaults("first@example.test"))
	run := tf.Apply(config).
		WantWrite("POST", "/clusters$", `{"cluster": {"autoscaling": {"autoprovisioningNodePoolDefaults": {"serviceAccount": "first@example.test"}}}}`)
	if lists := run.Sent("GET", "instanceGroupManagers"); len(lists) > 0 {
		t.Errorf("Autopilot's instance groups were listed: %v", lists)
	}
	tf.Want(gkeCluster, "dns_config.0.cluster_dns", "CLOUD_DNS", "cluster_autoscaling.0.autoscaling_profile", "OPTIMIZE_UTILIZATION")

	tf.Control("PATCH", "gke/"+gkeAutopilotPath, otherDisks)
	tf.Plan(config).WantEmpty()
	tf.Control("PATCH", "gke/"+gkeAutopilotPath, `{"autoscaling": {"autoprovisioningNodePoolDefaults": {"serviceAccount": "other@example.test"}}}`)
	tf.Apply(config).WantActions(gkeCluster, "update").WantWrites(1)
}

func TestGKEStandardShowsTheDriftThatAutopilotIgnores(t *testing.T) {
	tf := acctest.New(t)
	config := zonalCluster(provisioningDefaults("first@example.test"))
	tf.Apply(config)
	tf.Control("PATCH", "gke/"+gkeClusterPath, otherDisks)
	tf.Apply(config).WantWrites(1).WantWrite("PUT", gkeClusterURL,
		`{"update": {"desiredClusterAutoscaling": {"autoprovisioningNodePoolDefaults": {"diskSizeGb": 100, "diskType": "pd-standard"}}}}`)
}

func TestGKEAutopilotIsReplacedOnlyForANewDNSDomain(t *testing.T) {
	tf := acctest.New(t)
	dns := func(lines ...string) string {
		return autopilotCluster(nested("dns_config", append(lines, `cluster_dns = "CLOUD_DNS"`)...))
	}
	tf.ApplyOnce(dns(`additive_vpc_scope_dns_domain = "a.example.test"`))
	tf.Plan(dns()).WantEmpty()
	tf.Plan(dns(`additive_vpc_scope_dns_domain = "b.example.test"`)).WantActions(gkeCluster, "replace")
}

func TestGKEAutopilotLeavesAddonsToTheAPI(t *testing.T) {
	tf := acctest.New(t)
	tf.Apply(autopilotCluster("cluster_autoscaling {}", nested("addons_config.gcp_filestore_csi_driver_config", "enabled = true"))).
		WantWrite("POST", "/clusters$", `{"cluster": {"addonsConfig": {"gcpFilestoreCsiDriverConfig": {"enabled": true}}}}`)
	tf.Plan(autopilotCluster()).WantEmpty()
}

func TestGKEAutopilotGuideWorks(t *testing.T) {
	guide, err := os.ReadFile("../../docs/guides/autopilot.md")
	blocks := regexp.MustCompile("(?s)```hcl\r?\n(.*?)```").FindAllStringSubmatch(string(guide), -1)
	if err != nil || len(blocks) != 3 {
		t.Fatalf("the guide has %d blocks of HCL (%v), want the provider and two versions of a cluster", len(blocks), err)
	}
	tf := acctest.New(t)
	tf.Apply(blocks[0][1]+blocks[1][1]).WantActions(gkeCluster, "create")
	tf.Apply(blocks[0][1]+blocks[2][1]).WantActions(gkeCluster, "update")
	tf.Destroy().WantActions(gkeCluster, "delete")
}
