package tfe

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// attrs is a JSON object.
type attrs = map[string]any

// as returns v as a T, or the zero T.
func as[T any](v any) T {
	t, _ := v.(T)
	return t
}

func integer(v any) int {
	n, _ := strconv.Atoi(fmt.Sprint(v))
	return n
}

// anys converts to the form in which JSON arrays are stored.
func anys[T any](items []T) []any {
	out := make([]any, len(items))
	for i, item := range items {
		out[i] = item
	}
	return out
}

// flags returns an object in which each of the space-separated names has the value.
func flags(names string, value any) attrs {
	out := attrs{}
	for name := range strings.FieldsSeq(names) {
		out[name] = value
	}
	return out
}

// oneOf reports whether word is among the space-separated words.
func oneOf(word, words string) bool { return slices.Contains(strings.Fields(words), word) }

func blank(v any) bool { return v == nil || v == "" }

// decode keeps numbers as they were written.
func decode(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode(into)
}

// digest derives n alphanumerics from the parts.
func digest(n int, parts ...any) string {
	const alphabet = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"
	out := make([]byte, 0, n+sha256.Size)
	for sum := sha256.Sum256(fmt.Appendf(nil, "%#v", parts)); len(out) < n; sum = sha256.Sum256(sum[:]) {
		for _, b := range sum {
			out = append(out, alphabet[int(b)%len(alphabet)])
		}
	}
	return string(out[:n])
}

// keep returns the items that pass, in a new slice.
func keep[T any](items []T, pass func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !pass(item) })
}

func first(objects []*object) *object {
	if len(objects) == 0 {
		return nil
	}
	return objects[0]
}
