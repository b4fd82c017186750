# The test has stored outputs.json as this workspace's state.
data "tfe_outputs" "network" {
  organization = "acme"
  workspace    = "network"
}
