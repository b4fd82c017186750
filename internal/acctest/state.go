package acctest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	tfjson "github.com/hashicorp/terraform-json"
	"github.com/hashicorp/terraform-plugin-testing/statecheck"
)

const stateFile = "terraform.tfstate"

// State returns the text of the local state file, or "" if there is none.
func (tf *Test) State() string {
	tf.t.Helper()
	text, err := os.ReadFile(filepath.Join(tf.Sandbox.Dir, stateFile))
	if !errors.Is(err, fs.ErrNotExist) {
		tf.must(err)
	}
	// OpenTofu writes it on one line, and tests edit it as text.
	var indented bytes.Buffer
	if len(text) > 0 {
		tf.must(json.Indent(&indented, text, "", "  "))
	}
	return indented.String()
}

// keepState returns a function that puts the present state back.
func (tf *Test) keepState() (restore func()) {
	state := tf.State()
	return func() { tf.must(tf.Sandbox.Write(stateFile, state)) }
}

type object = map[string]any

func members(parent object, key string) []any {
	children, _ := parent[key].([]any)
	return children
}

func addressOf(resource, instance object) string {
	address := fmt.Sprint(resource["type"], ".", resource["name"])
	if resource["mode"] == "data" {
		address = "data." + address
	}
	if module, ok := resource["module"].(string); ok {
		address = module + "." + address
	}
	if key, ok := instance["index_key"]; ok {
		text, _ := json.Marshal(key) // it has been decoded
		address += "[" + string(text) + "]"
	}
	return address
}

// Instances returns every instance in the state file by its address, with its attributes, status and private data.
func (tf *Test) Instances() map[string]map[string]any {
	tf.t.Helper()
	state, _ := decode(tf.State()).(object)
	instances := map[string]object{}
	for _, resource := range members(state, "resources") {
		for _, instance := range members(resource.(object), "instances") {
			instances[addressOf(resource.(object), instance.(object))] = instance.(object)
		}
	}
	return instances
}

// Has reports whether the state holds an address.
func (tf *Test) Has(address string) bool { return tf.Instances()[address] != nil }

// Forget drops an address from the state, as `state rm` does, without the cost of a command.
func (tf *Test) Forget(address string) {
	tf.t.Helper()
	tf.attributes(address)
	state := decode(tf.State()).(object)
	state["resources"] = slices.DeleteFunc(members(state, "resources"), func(member any) bool {
		resource := member.(object)
		resource["instances"] = slices.DeleteFunc(members(resource, "instances"), func(instance any) bool { return addressOf(resource, instance.(object)) == address })
		return len(members(resource, "instances")) == 0
	})
	text, err := json.Marshal(state)
	tf.must(errors.Join(err, tf.Sandbox.Write(stateFile, string(text))))
}

func (tf *Test) attributes(address string) object {
	tf.t.Helper()
	attributes, ok := tf.Instances()[address]["attributes"].(object)
	if !ok {
		tf.t.Fatalf("the state has no %s", address)
	}
	for name, attribute := range attributes {
		// An attribute of no fixed type is stored with its type.
		if typed, ok := attribute.(object); ok && len(typed) == 2 && typed["type"] != nil && typed["value"] != nil {
			attributes[name] = typed["value"]
		}
	}
	return attributes
}

// Attr returns an attribute in the state as text. Paths read like "management.0.auto_repair", "tags.#"
// or "labels.%". A list or an object reads as JSON, and what is null or absent as [Null].
func (tf *Test) Attr(address, path string) string {
	tf.t.Helper()
	return lookUp(tf.attributes(address), path)
}

// Want requires values in the state: a path, its text, the next path and so on. "*" accepts any that is set.
func (tf *Test) Want(address string, pairs ...string) {
	tf.t.Helper()
	tf.wantValues(address, tf.attributes(address), tf.pairs(pairs))
}

// Output returns an output in the state as text.
func (tf *Test) Output(name string) string {
	tf.t.Helper()
	return lookUp(decode(tf.State()), "outputs."+name+".value")
}

// Check runs terraform-plugin-testing's state checks. It costs a command.
func (tf *Test) Check(checks ...statecheck.StateCheck) {
	tf.t.Helper()
	var state tfjson.State
	state.UseJSONNumber(true)
	tf.must(json.Unmarshal([]byte(tf.Run("show", "-json").WantSuccess().Stdout), &state))
	for _, check := range checks {
		var response statecheck.CheckStateResponse
		check.CheckState(tf.t.Context(), statecheck.CheckStateRequest{State: &state}, &response)
		tf.must(response.Error)
	}
}
