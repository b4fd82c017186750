package engine

import (
	"fmt"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine/value"
)

// guard returns the setting in state that forbids deleting the object, as HCL, or "".
func (m *model) guard(state cty.Value) string {
	if m.abandons(state) {
		return ""
	}
	for _, f := range m.root.fields {
		switch {
		case f.Guard == Protection && value.IsTrue(state, f.name):
			return f.name + " = true"
		case f.Guard == Policy && value.Text(state, f.name) == "PREVENT":
			return f.name + ` = "PREVENT"`
		}
	}
	return ""
}

// abandons reports whether deleting the resource is to leave the object on the server.
func (m *model) abandons(state cty.Value) bool {
	for _, f := range m.root.fields {
		if f.Guard == Policy && value.Text(state, f.name) == "ABANDON" {
			return true
		}
	}
	return false
}

func (m *model) refuseDeletion(state cty.Value, fate string) error {
	return m.refusal(m.guard(state), fate)
}

// refuseForcedReplacement catches -replace and replace_triggered_by. Terraform
// first plans the existing object, then plans a create with that plan's private
// state, which is how the guard gets here.
func (m *model) refuseForcedReplacement(planned private) error {
	return m.refusal(planned.Guard, "replaced")
}

func (m *model) refusal(guard, fate string) error {
	if guard == "" {
		return nil
	}
	return fmt.Errorf("this %s has %s, so it cannot be %s. If that is intended, change the setting and apply it first", m.typeName, guard, fate)
}
