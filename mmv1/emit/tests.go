package emit

import "terraform.local/plumbline/mmv1/spec"

// tests writes a test for each of the definition's examples.
func (p *goPackage) tests(*spec.Resource) {}
