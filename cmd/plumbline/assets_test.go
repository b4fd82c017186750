package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"terraform.local/plumbline/internal/assets"
)

// runAssets returns what the command prints for a file.
func runAssets(t *testing.T, content string, flags ...string) (stdout, stderr string, err error) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "plan.json")
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	var out, notes bytes.Buffer
	command, err := kong.Must(&commands{}, kong.Writers(&out, &notes)).Parse(append([]string{"assets", file}, flags...))
	if err == nil {
		err = command.Run()
	}
	return out.String(), notes.String(), err
}

func converted(t *testing.T, content string, flags ...string) (list []assets.Asset) {
	t.Helper()
	stdout, _, err := runAssets(t, content, flags...)
	if err == nil {
		err = json.Unmarshal([]byte(stdout), &list)
	}
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func planOf(configuration string, changes ...string) string {
	return fmt.Sprintf(`{"format_version": "1.2", "planned_values": {}, "configuration": {%s}, "resource_changes": [%s]}`, configuration, strings.Join(changes, ","))
}

// peerChange is an entry of hashicorp/google-beta's plan.
func peerChange(module, typeName, name, change string) string {
	return fmt.Sprintf(`{"address": %q, "module_address": %q, "mode": "managed", "type": %q, "name": %q, "provider_name": "hashicorp/google-beta", "change": {%s}}`,
		strings.TrimPrefix(module+"."+typeName+"."+name, "."), module, typeName, name, change)
}

const cluster, pool = "google_container_cluster", "google_container_node_pool"

func TestAssetsFillInThePeersDefaults(t *testing.T) {
	const unplaced = `"actions": ["create"], "after_unknown": {"project": true, "location": true}, "after": `
	plan := planOf(`
		"provider_config": {
			"google": {"expressions": {"project": {"constant_value": "literal"}, "zone": {"references": ["var.zone"]}}},
			"google.other": {}
		},
		"root_module": {
			"resources": [
				{"address": "google_container_cluster.a", "provider_config_key": "google"},
				{"address": "google_container_cluster.computed", "provider_config_key": "google", "expressions": {"project": {"references": ["x.y"]}}},
				{"address": "google_container_node_pool.by_id", "provider_config_key": "google"},
				{"address": "google_container_node_pool.later", "provider_config_key": "google"}
			],
			"module_calls": {"module": {"module": {"module_calls": {"inner": {"module": {
				"resources": [{"address": "google_container_cluster.a", "provider_config_key": "google.other"}]
			}}}}}}
		}`,
		peerChange("", cluster, "a", unplaced+`{"name": "a"}`),
		peerChange("", cluster, "computed", unplaced+`{"name": "b"}`),
		peerChange(`module.module["x.module.y"].module.inner[0]`, cluster, "a", unplaced+`{"name": "c"}`),
		peerChange("", pool, "by_id", unplaced+`{"name": "d", "cluster": "projects/p/locations/l/clusters/c"}`),
		peerChange("", pool, "later", `"actions": ["create"], "after": {"name": "e"}, "after_unknown": {"project": true, "location": true, "cluster": true}`),
	)
	var got []string
	for _, asset := range converted(t, plan, "--project=flag", "--zone=z") {
		got = append(got, fmt.Sprint(strings.TrimPrefix(asset.Name, "//container.googleapis.com/"), " ", asset.Resource.Version, " ", asset.Terraform.Unknown))
	}
	want := []string{
		"projects/literal/locations/z/clusters/a v1beta1 []",
		"projects/(unknown)/locations/z/clusters/b v1beta1 [project]",
		"projects/flag/locations/z/clusters/c v1beta1 []",
		"projects/p/locations/l/clusters/c/nodePools/d v1beta1 []",
		"projects/(unknown)/locations/(unknown)/clusters/(unknown)/nodePools/e v1beta1 [cluster location project]",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAssetsSayWhatTheyLeaveOut(t *testing.T) {
	plan := planOf("",
		peerChange("", "google_compute_network", "a", `"actions": ["create"], "after": {}`),
		peerChange("", pool, "gone", `"actions": ["delete"], "before": {"name": "gone"}, "after": null`),
		peerChange("", pool, "a", `"actions": ["create", "delete"],
			"after": {"name": "a", "from_the_future": 1, "unused": [], "node_config": [{"tags": ["web", null, "MARKER"], "spot": true}]},
			"after_unknown": {"id": true, "instance_group_urls": true, "node_config": [{"tags": [false, true, false]}]},
			"after_sensitive": {"node_config": [{"tags": [false, false, true], "spot": true}]}`),
	)
	if stdout, stderr, _ := runAssets(t, plan); strings.Contains(stdout, "MARKER") || strings.Contains(stdout, "gone") || !strings.Contains(stderr, "google_compute_network") {
		t.Errorf("printed:\n%s\n%s", stdout, stderr)
	}
	want := assets.Origin{
		Address: pool + ".a", Action: "replace", Unknown: []string{"node_config.0.tags.1"},
		Sensitive: []string{"node_config.0.spot", "node_config.0.tags.2"}, Unsupported: []string{"from_the_future"},
	}
	if diff := cmp.Diff(want, converted(t, plan)[0].Terraform); diff != "" {
		t.Error(diff)
	}
	all := converted(t, plan, "--deleted", "--show-sensitive")
	if len(all) != 2 || all[0].Terraform.Action != "delete" || all[0].Resource.Data["name"] != "gone" || !strings.Contains(fmt.Sprint(all[1].Resource.Data), "[web MARKER]") {
		t.Errorf("got %+v", all)
	}
	if stdout, _, _ := runAssets(t, planOf("")); stdout != "[]\n" {
		t.Errorf("an empty plan gives %q", stdout)
	}
}

func TestAssetsReadWhatPowerShellSaves(t *testing.T) {
	plan := planOf("", peerChange("", cluster, "a", `"actions": ["create"], "after": {"description": "кластер 🚀"}`)) + "\r\n"
	for _, saved := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
		content, err := saved.NewEncoder().String(plan)
		if err != nil {
			t.Fatal(err)
		}
		if got := converted(t, content)[0].Resource.Data["description"]; got != "кластер 🚀" {
			t.Errorf("%s: got %q", saved, got)
		}
	}
}

func TestAssetsRefuseWhatIsNoWholePlan(t *testing.T) {
	for content, want := range map[string]string{
		"\n":           "it is empty",
		"PK\x03\x04":   "it is a saved plan",
		"{}\n{}":       "not one JSON document (byte 4",
		planOf("")[:9]: "not one JSON document",
		"[]":           "no planned_values",
		`{"format_version": "1.0", "values": {}}`:                                               "no planned_values",
		`{"format_version": "2.0", "planned_values": {}}`:                                       `format_version is "2.0"`,
		`{"format_version": "1.2", "planned_values": {}, "errored": true}`:                      "planning ended in an error",
		`{"resource_changes": 3}`:                                                               "resource_changes cannot be a JSON number",
		planOf("", peerChange("", pool, "a", `"actions": ["create"]`)):                          pool + ".a: the plan has no object",
		planOf("", peerChange("", pool, "a", `"actions": ["create"], "after": {"name": [1]}`)):  pool + ".a: name should be of type string",
		planOf("", peerChange("", pool, "a", `"actions": [], "after": {"node_config": ["x"]}`)): "node_config should be of type",
	} {
		if stdout, _, err := runAssets(t, content); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "plan.json: ") || stdout != "" {
			t.Errorf("%q: got %q and %v, want %q", content, stdout, err, want)
		}
	}
}
