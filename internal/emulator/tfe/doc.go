// Package tfe emulates the HCP Terraform and Terraform Enterprise API.
//
// Every object lives in one store and is described by one row, a [kind]: its
// routes, attributes, relationships and who may see it. Generic handlers serve
// the rows, and a row's hooks hold what is particular to it. Routes that are not
// plain JSON:API are listed beside the rows that they belong to.
//
// Replies depend on what was asked and never on the order of unrelated requests:
// IDs and secrets are hashes of an object's place, and lists are sorted.
// No configuration is executed and no connection is ever opened.
package tfe
