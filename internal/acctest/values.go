package acctest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"terraform.local/plumbline/internal/acctest/vcr"
)

// Null is the text of a value that is null or absent.
const Null = "<null>"

// decode returns nil for anything but JSON.
func decode(text string) (document any) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	_ = decoder.Decode(&document)
	return document
}

// lookUp returns the text of the value at a dotted path. A last step of # or % counts members, and a list or an object reads as JSON.
func lookUp(node any, path string) string {
	step, rest, _ := strings.Cut(path, ".")
	counting := path == "#" || path == "%"
	switch node := node.(type) {
	case map[string]any:
		if counting {
			return strconv.Itoa(len(node))
		}
		if child, ok := node[path]; ok { // a map's key may have dots
			return lookUp(child, "")
		}
		if step == "0" && node[step] == nil { // a block is the first of its kind, even where it is not in a list
			return lookUp(node, rest)
		}
		if path != "" {
			return lookUp(node[step], rest)
		}
	case []any:
		if counting {
			return strconv.Itoa(len(node))
		}
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(node) {
			return lookUp(node[i], rest)
		}
	case string:
		if path == "" {
			return node
		}
	}
	if node == nil && (counting || strings.HasSuffix(path, ".#") || strings.HasSuffix(path, ".%")) {
		return "0"
	}
	if node == nil || path != "" {
		return Null
	}
	text, _ := json.Marshal(node) // it has been decoded
	return string(text)
}

// contains reports whether a JSON document holds at least what part does.
func contains(document, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		object, ok := document.(map[string]any)
		for key, child := range part {
			if value, has := object[key]; !has || !contains(value, child) {
				return false
			}
		}
		return ok && (len(part) > 0 || len(object) == 0)
	case []any:
		members, ok := document.([]any)
		return ok && slices.EqualFunc(members, part, contains)
	}
	return document == part
}

func (tf *Test) pairs(flat []string) map[string]string {
	tf.t.Helper()
	if len(flat)%2 != 0 {
		tf.t.Fatalf("%q lacks its second half", flat[len(flat)-1])
	}
	pairs := map[string]string{}
	for pair := range slices.Chunk(flat, 2) {
		pairs[pair[0]] = pair[1]
	}
	return pairs
}

// wantValues compares the values at paths. "*" accepts any that is not null or empty.
func (tf *Test) wantValues(what string, document any, want map[string]string) {
	tf.t.Helper()
	var wrong []string
	for _, path := range slices.Sorted(maps.Keys(want)) {
		got := lookUp(document, path)
		switch {
		case want[path] == "*" && got != Null && got != "":
		case want[path] != "*" && got == want[path]:
		case tf.player != nil && got == vcr.StandIn(want[path]): // a secret that the server made
		default:
			wrong = append(wrong, fmt.Sprintf("%s is %q, want %q", path, got, want[path]))
		}
	}
	if len(wrong) > 0 {
		tf.t.Fatalf("%s:%s", what, list(wrong))
	}
}
