package emit

import "terraform.local/plumbline/mmv1/spec"

// jsonapi writes the resources of JSON:API services.
type jsonapi struct{ *goPackage }

func (jsonapi) configure() string { return "tfe.Configure" }

func (jsonapi) secretKeys(f *spec.Field) []string { return []string{f.APIName} }

func (jsonapi) api(*spec.Resource) string { return "" }
