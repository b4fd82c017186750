package acceptance_test

import (
	"fmt"
	"net/http"

	"terraform.local/plumbline/internal/acctest"
)

const coreOrganization = `
resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}
`

// coreBlock writes a resource in the organization, whose name is also its label.
func coreBlock(kind, name, body string) string {
	return fmt.Sprintf("resource %q %q {\n  name = %[2]q\n  organization = tfe_organization.acme.name\n%s\n}\n", kind, name, body)
}

func coreWorkspace(body string) string {
	return coreOrganization + coreBlock("tfe_workspace", "app", body)
}

func coreVariable(body string) string {
	return "resource \"tfe_variable\" \"v\" {\n  category = \"env\"\n" + body + "\n}\n"
}

func coreSettings(body string) string {
	return "resource \"tfe_workspace_settings\" \"app\" {\n  workspace_id = tfe_workspace.app.id\n" + body + "\n}\n"
}

const (
	coreApp         = "tfe_workspace.app"
	coreInWorkspace = "workspace_id = tfe_workspace.app.id\n"
)

func coreLive(tf *acctest.Test) *acctest.Reply {
	return tf.TFE(http.MethodGet, "organizations/acme/workspaces/app", "")
}

// coreResource writes a resource that has no name of its own, and is labelled "it".
func coreResource(kind, body string) string {
	return fmt.Sprintf("resource %q \"it\" {\n%s\n}\n", kind, body)
}

// sendsAttributes is the part of a request that has these attributes.
func sendsAttributes(members string) string { return `{"data": {"attributes": {` + members + `}}}` }
