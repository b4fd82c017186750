package spec

import "terraform.local/plumbline/internal/engine/link"

// Example is a configuration in the product's examples folder. The block that it
// demonstrates is labelled "example".
type Example struct {
	Source
	// Name is the file's name without ".tf".
	Name string `yaml:"name" spec:"required"`
	// Update maps dotted attribute paths to the HCL that its test changes them to.
	Update map[string]string `yaml:"update"`
	// Expect maps attribute paths, such as `names.#`, to the values that its test checks.
	Expect map[string]string `yaml:"expect"`
	// ImportID is the ID that its test imports, from attributes such as {{name}} or
	// {{tfe_team.owners.id}}. The default is {{id}}.
	ImportID link.Template `yaml:"import_id"`
	// ImportIgnore names the attributes that an import cannot know.
	ImportIgnore []string `yaml:"import_ignore"`
}
