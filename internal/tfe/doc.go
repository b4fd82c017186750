// Package tfe is the API family of HCP Terraform and Terraform Enterprise.
//
// A [Client] sends JSON:API requests through go-tfe, within the server's rate limit, and shares
// reads between resources. A [Mapping], generated from a definition, says where one resource or
// data source lives in the API and where each of its fields lives in the object; its methods are
// the lifecycle that the engine drives.
//
// The API answers 404 both for what does not exist and for what the token may not see, so nothing
// here treats a 404 as "gone" until a parent's permissions prove it.
package tfe
