package sweep

import (
	"testing"

	"terraform.local/plumbline/internal/acctest"
)

// A probe keeps its field's alternatives out of the way, so it never writes an empty one beside another.
func TestEmptyAlternatives(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.SweepsFields))
	sshKey := func(arguments string) string {
		return `
resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_ssh_key" "modules" {
  name         = "modules"
  organization = tfe_organization.acme.name
` + arguments + "\n}\n"
	}
	tf.ApplyOnce(sshKey("key = \"private\"\nkey_wo = \"\"")).
		WantWrite("POST", "/ssh-keys", `{"data": {"attributes": {"value": "private"}}}`)
	tf.PlanFails(sshKey(`key = ""`), "key or key_wo must be set")
}
