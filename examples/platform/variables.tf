variable "organization" {
  description = "Name of the organization to create."
  default     = "acme"
}

variable "projects" {
  description = "Each project gets a team, and a workspace for each environment."
  type = map(object({
    environments = set(string)
    # Where its runs execute, if not on the organization's agents.
    execution_mode = optional(string)
  }))
  default = {
    network    = { environments = ["staging", "production"] }
    storefront = { environments = ["staging", "production"], execution_mode = "remote" }
  }
}
