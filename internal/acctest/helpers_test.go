package acctest

import (
	"maps"
	"testing"
)

func TestLookUp(t *testing.T) {
	document := decode(`{"list": [{"on": false, "n": 12345678901}], "labels": {"a.b/c": "x"}, "none": null, "text": ""}`)
	for path, want := range map[string]string{
		"list.0.on": "false", "list.0.n": "12345678901", "list.#": "1", "list.1.on": Null, "labels.%": "1", "labels.a.b/c": "x",
		"labels": `{"a.b/c":"x"}`, "none": Null, "none.#": "0", "text": "", "text.more": Null, "absent": Null,
	} {
		if got := lookUp(document, path); got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
}

func TestContains(t *testing.T) {
	document := decode(`{"a": {"off": false, "none": null, "empty": {}}, "list": [{"id": 1, "more": 2}]}`)
	for part, want := range map[string]bool{
		`{"a": {"off": false, "none": null, "empty": {}}}`: true, `{"list": [{"id": 1}]}`: true,
		`{"a": {"absent": null}}`: false, `{"a": {"off": true}}`: false, `{"a": {}}`: false, `{"list": []}`: false, `{"list": 1}`: false,
	} {
		if got := contains(document, decode(part)); got != want {
			t.Errorf("contains %s is %t", part, got)
		}
	}
}

func TestEditsShowInLiterals(t *testing.T) {
	config := `
resource "pool" "other" { size = 9 }
resource "pool" "example" {
  size      = 1
  cluster   = cluster.main.id
  secret_wo = "x"
  management { repair = true }
  shielded {}
  taint { key = "a" }
  taint { key = "b" }
}
`
	for _, edit := range [][2]string{{"size", "2"}, {"management.upgrade", "false"}, {"shielded.boot", "true"}, {"config.disk.kind", `"ssd"`}, {"taint.1.key", `"c"`}} {
		var err error
		if config, err = Edit(config, "pool.example", edit[0], edit[1]); err != nil {
			t.Fatalf("%s: %v", edit[0], err)
		}
	}
	got, err := literals(config, "pool.example")
	want := map[string]string{"size": "2", "management.0.repair": "true", "management.0.upgrade": "false", "shielded.0.boot": "true", "config.0.disk.0.kind": "ssd"}
	if err != nil || !maps.Equal(got, want) || !matches([]string{config}, `"a" } taint { key = "c"`) {
		t.Errorf("got %v, %v from:\n%s", got, err, config)
	}
}
