// Package spec loads and checks the YAML definitions under mmv1/products.
//
// The exported types are the definition language: each `yaml` tag is a word, and
// its comment is that word's entry in the language reference. [Load] reports
// every mistake that it finds, each with its file, line and column.
package spec
