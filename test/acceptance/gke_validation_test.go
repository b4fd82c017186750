package acceptance_test

import (
	"fmt"
	"strings"
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

func TestGKEWrongConfigurationsFailAtPlan(t *testing.T) {
	tf := acctest.New(t, acctest.Env("GOOGLE_ZONE", ""))
	const window = `start_time = "2026-01-01T00:00:00Z"` + "\n" + `end_time = "2026-01-02T00:00:00Z"` + "\n" + `recurrence = "FREQ=DAILY"`
	pool := func(lines ...string) string {
		return strings.Replace(poolNamed("main", lines...), gkeCluster+".id", `"`+gkeClusterPath+`"`, 1)
	}
	// Terraform stops after validation if that finds anything, so the two stages are tried apart.
	for _, stage := range []map[string]string{{
		`release_channel.channel is "FAST", but must be one of`:                 zonalCluster(nested("release_channel", `channel = "FAST"`)),
		"cidr_block must be a CIDR block":                                       zonalCluster(nested("master_authorized_networks_config.cidr_blocks", `cidr_block = "office"`)),
		"remove_default_node_pool cannot be set together with enable_autopilot": autopilotCluster("remove_default_node_pool = true"),
		"ip_allocation_policy can be set only when networking_mode":             zonalCluster(`networking_mode = "ROUTES"`, "ip_allocation_policy {}"),
		"daily_maintenance_window cannot be set together with recurring_window": zonalCluster(nested("maintenance_policy",
			nested("daily_maintenance_window", `start_time = "03:00"`), nested("recurring_window", window))),
		"cluster_ipv4_cidr_block must be a CIDR block":                    zonalCluster(nested("ip_allocation_policy", `cluster_ipv4_cidr_block = "/40"`)),
		"node_config.disk_size_gb is 5, but must be at least 10":          pool(nested("node_config", "disk_size_gb = 5")),
		`node_config.taint.effect is "NoSchedule"`:                        pool(nested("node_config.taint", `key = "a"`, `value = "b"`, `effect = "NoSchedule"`)),
		`timeouts.create is "soon"`:                                       zonalCluster(nested("timeouts", `create = "soon"`)),
		"name_prefix cannot be set together with name":                    pool(`name_prefix = "a-"`),
		"total_max_node_count cannot be set together with max_node_count": pool(nested("autoscaling", "max_node_count = 1", "total_max_node_count = 3")),
	}, {
		"location is not set":                                               strings.Replace(zonalCluster(), `location            = "`+gkeZone+`"`, "", 1),
		"node_locations lists the cluster's own zone":                       zonalCluster(`node_locations = ["` + gkeZone + `"]`),
		"node_pool cannot be set together with enable_autopilot":            autopilotCluster(inlinePool("web")),
		"location is the zone .* enable_autopilot needs a region":           clusterIn(gkeZone, "enable_autopilot = true"),
		"node_version must be the same as min_master_version":               zonalCluster(`node_version = "1.33"`, `min_master_version = "1.34"`),
		"initial_node_count cannot be set together with node_pool":          zonalCluster(inlinePool("web")),
		"cluster_autoscaling.enabled cannot be false with enable_autopilot": autopilotCluster(nested("cluster_autoscaling", "enabled = false")),
		`two node_pool blocks have the name "web"`:                          clusterIn(gkeZone, inlinePool("web"), inlinePool("web")),
		"disk_size_gb and node_config.boot_disk.size_gb are the same":       pool(nested("node_config", "disk_size_gb = 50", nested("boot_disk", "size_gb = 60"))),
		"node_count is 2, but initial_node_count is 1":                      pool("node_count = 2", "initial_node_count = 1"),
		"min_node_count is 5, which is more than":                           pool(nested("autoscaling", "min_node_count = 5", "max_node_count = 3")),
		`location is "europe-west1", but cluster names one in`:              pool(`location = "europe-west1"`),
	}} {
		var config strings.Builder
		for _, resource := range stage {
			config.WriteString(strings.Replace(resource, `" "main" {`, fmt.Sprintf(`" "at_%d" {`, config.Len()), 1))
		}
		run := tf.PlanFails(config.String(), "").WantNoWrites()
		for pattern := range stage {
			run.WantError(pattern)
		}
	}
}

func TestGKEClusterWithoutNodesWarnsAtPlan(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.CountsRequests))
	tf.Plan(clusterIn(gkeZone)).WantWarning("neither initial_node_count nor a node_pool").WantNoWrites()
	for _, nodes := range []string{"initial_node_count = 1", inlinePool("web"), "enable_autopilot = true"} {
		tf.Plan(clusterIn("us-central1", nodes)).WantNoWarning("no nodes")
	}
}
