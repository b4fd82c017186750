package spec

import (
	"fmt"
	"reflect"

	"gopkg.in/yaml.v3"
)

// The limits on a definition, each about ten times the most that any uses.
const (
	MaxFileSize = 256 << 10
	MaxDepth    = 64
	// MaxValues and MaxFields count a definition with its aliases and fragments expanded.
	MaxValues = 100_000
	MaxFields = 10_000
)

// exceedsLimits returns the node at which one file passes a limit, and that limit.
func exceedsLimits(node *yaml.Node, depth int, budget *int) (*yaml.Node, string) {
	if *budget--; *budget < 0 {
		return node, fmt.Sprintf("%d values, with its aliases expanded", MaxValues)
	}
	if depth > MaxDepth {
		return node, fmt.Sprintf("%d levels of nesting", MaxDepth)
	}
	if node.Kind == yaml.AliasNode {
		return exceedsLimits(node.Alias, depth+1, budget)
	}
	for _, child := range node.Content {
		if at, limit := exceedsLimits(child, depth+1, budget); at != nil {
			return at, limit
		}
	}
	return nil, ""
}

// size is how much of a definition has been decoded.
type size struct{ values, fields int }

func (s size) isTooLarge() bool { return s.values > MaxValues || s.fields > MaxFields }

// admit counts a value before it is decoded, since a few small files can expand to billions.
func (d decoder) admit(node *yaml.Node, as reflect.Type) bool {
	if d.isTooLarge() {
		return false
	}
	switch {
	case as == reflect.TypeFor[Field]():
		d.fields++
	case as.Kind() != reflect.Pointer:
		d.values++
	}
	if d.isTooLarge() {
		d.add(d.at(node), "the definition is past the limit of %d fields or %d values, with its aliases and fragments expanded", MaxFields, MaxValues)
	}
	return !d.isTooLarge()
}
