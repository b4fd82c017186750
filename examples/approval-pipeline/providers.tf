terraform {
  required_providers {
    tfe = { source = "terraform.local/plumbline/tfe" }
  }
}
