resource "google_container_cluster" "maintenance_recurring" {
  name               = "maintenance-recurring"
  location           = "us-central1-a"
  initial_node_count = 1
  maintenance_policy {
    recurring_window {
      start_time = "2027-01-02T02:00:00Z"
      end_time   = "2027-01-02T10:00:00Z"    # then "2027-01-02T12:00:00Z"
      recurrence = "FREQ=WEEKLY;BYDAY=SA,SU" # then "FREQ=DAILY"
    }
    maintenance_exclusion {
      exclusion_name = "sale" # then "launch"
      start_time     = "2027-11-20T00:00:00Z"
      end_time       = "2027-12-01T00:00:00Z"
    }
    maintenance_exclusion {
      exclusion_name = "freeze"
      start_time     = "2027-12-10T00:00:00Z"
      end_time       = "2028-01-05T00:00:00Z"
      exclusion_options { scope = "NO_UPGRADES" } # then "NO_MINOR_OR_NODE_UPGRADES"
    }
    maintenance_exclusion {
      exclusion_name = "stay"
      start_time     = "2027-02-01T00:00:00Z"
      exclusion_options {
        scope             = "NO_MINOR_UPGRADES"
        end_time_behavior = "UNTIL_END_OF_SUPPORT"
      }
    }
  }
}
