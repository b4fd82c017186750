//go:build conformance

package conformance_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"terraform.local/plumbline/internal/emulator"
)

// gkeDifference excuses the emulator from agreeing with real GKE on some fields.
type gkeDifference struct {
	fields *regexp.Regexp
	// when limits the excuse to a case; an absent field is "".
	when   func(recorded, emulated string) bool
	reason string
}

func bothHave(recorded, emulated string) bool { return recorded != "" && emulated != "" }
func realLacks(recorded, _ string) bool       { return recorded == "" }
func emulatorLacks(_, emulated string) bool   { return emulated == "" }

func realHas(values ...string) func(recorded, _ string) bool {
	return func(recorded, _ string) bool { return slices.Contains(values, recorded) }
}

func fieldsEnding(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`\.(` + strings.Join(patterns, "|") + `)$`)
}

var gkeDifferences = []gkeDifference{
	{
		fieldsEnding(`id|etag|labelFingerprint|resourceVersion|createTime|clusterCaCertificate|instanceGroupUrls`,
			`endpoint|publicEndpoint|privateEndpoint|privateEndpointSubnetwork|\w+Ipv4Cidr(Block)?|clusterSecondaryRangeName|podRange`),
		bothHave, "generated for each cluster; both sides must have a value",
	},
	{
		fieldsEnding(`autoprovisioningNodePoolDefaults\.(imageType|management\.\w+|oauthScopes|serviceAccount)`,
			`controlPlaneEgress\.mode|enableK8s(Certs|Tokens)ViaDns|networkTier|bootDisk\.\w+|maxParallelImagePulls`,
			`\d\.networkConfig\.subnetwork|anonymousAuthenticationConfig\.mode`),
		realLacks, "the older recordings predate these defaults; the emulator follows the newer ones",
	},
	{
		fieldsEnding(`anonymousAuthenticationConfig|hpaProfile`),
		realHas("{}", "HPA_PROFILE_UNSPECIFIED"), "the older recordings have other defaults; the emulator follows the newer ones",
	},
	{
		fieldsEnding(`nodeImageConfig\.\w+|tpmBootstrapCertExpireTime|\w+RangeUtilization|nodeReadinessConfig|nodeCreationMode`),
		emulatorLacks, "facts about real machines, which no attribute reads",
	},
	{fieldsEnding(`currentNodeCount`), bothHave, "real GKE's count lags behind its pools"},
	{fieldsEnding(`releaseChannel\.channel`), realHas("STABLE"), "GKE chose the channel that offered the pinned version on that day"},
	{fieldsEnding(`locations`), realHas("us-central1-a,us-central1-c,us-central1-f"), "GKE picks three of a region's zones at will"},
	{
		fieldsEnding(`monitoringConfig\.componentConfig(\.enableComponents)?`), realHas("", "APISERVER,CONTROLLER_MANAGER,SCHEDULER"),
		"one cluster lists control plane components after its monitoring was switched off",
	},
}

// TestEmulatorAgreesWithRecordings sends the emulator each recording's requests to the container API, and
// compares every cluster and pool that it then returns with the one that real GKE returned.
func TestEmulatorAgreesWithRecordings(t *testing.T) {
	used := make([]int, len(gkeDifferences))
	var writes, objects, fields int
	for _, r := range loadRecordings(t) {
		t.Run(r.Name, func(t *testing.T) {
			e := startGKEEmulator(t)
			exchanges := slices.DeleteFunc(slices.Clone(r.Exchanges), func(x exchange) bool {
				return !x.isContainer() || strings.Contains(x.URL.Path, "/operations/")
			})
			reported := map[string]bool{}
			for i, x := range exchanges {
				adaptRecordedRequest(t, e, exchanges[i:])
				status, reply := callGKEEmulator(t, e, x.Method, x.URL.Path, x.Request)
				if status != x.Status {
					t.Fatalf("%s %s: status %d, real GKE's is %d: %v", x.Method, x.URL.Path, status, x.Status, reply)
				}
				if x.Method != http.MethodGet {
					writes++
					if reply["operationType"] != x.Reply["operationType"] {
						t.Errorf("%s %s: operation %v, real GKE's is %v", x.Method, x.URL.Path, reply["operationType"], x.Reply["operationType"])
					}
					continue
				}
				objects++
				recorded, emulated := flattenJSON(x.Reply), flattenJSON(reply)
				all := maps.Clone(recorded)
				maps.Copy(all, emulated)
				for _, field := range slices.Sorted(maps.Keys(all)) {
					fields++
					if recorded[field] == emulated[field] {
						continue
					}
					if excuse := slices.IndexFunc(gkeDifferences, func(d gkeDifference) bool {
						return d.fields.MatchString(field) && d.when(recorded[field], emulated[field])
					}); excuse >= 0 {
						used[excuse]++
					} else if !reported[field] {
						reported[field] = true
						t.Errorf("%s is %q; real GKE has %q", field, emulated[field], recorded[field])
					}
				}
			}
		})
	}
	t.Logf("%d writes sent; %d replies with %d fields compared", writes, objects, fields)
	for i, d := range gkeDifferences {
		t.Logf("%5d differ: %s", used[i], d.reason)
	}
}

// adaptRecordedRequest gives the first exchange's request what depended on the day or the server that it was sent to.
func adaptRecordedRequest(t *testing.T, e *emulator.Emulator, rest []exchange) {
	request := rest[0].Request
	if cluster, creates := request["cluster"].(map[string]any); creates {
		i := slices.IndexFunc(rest, func(x exchange) bool { return x.Reply["initialClusterVersion"] != nil })
		cluster["initialClusterVersion"] = rest[i].Reply["initialClusterVersion"]
	}
	if request["labelFingerprint"] != nil {
		_, cluster := callGKEEmulator(t, e, http.MethodGet, strings.TrimSuffix(rest[0].URL.Path, ":setResourceLabels"), nil)
		request["labelFingerprint"] = cluster["labelFingerprint"]
	}
}

// TestEmulatorServesRecordedClusters checks that a cluster stored verbatim comes back unchanged.
func TestEmulatorServesRecordedClusters(t *testing.T) {
	e := startGKEEmulator(t)
	for _, r := range loadRecordings(t) {
		for _, x := range r.Exchanges {
			if !x.isContainer() || x.Reply["currentMasterVersion"] == nil {
				continue
			}
			if status, reply := callGKEEmulator(t, e, http.MethodPut, strings.Replace(x.URL.Path, "/v1beta1/", "/emulator/gke/", 1), x.Reply); status != http.StatusOK {
				t.Fatalf("%s: %v", r.Name, reply)
			}
			_, served := callGKEEmulator(t, e, http.MethodGet, x.URL.Path, nil)
			if diff := cmp.Diff(x.Reply, served); diff != "" {
				t.Fatalf("%s (-recorded +served):\n%s", r.Name, diff)
			}
		}
	}
}

func startGKEEmulator(t *testing.T) *emulator.Emulator {
	e, err := emulator.Start(emulator.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	t.Setenv("GCE_METADATA_HOST", e.Env()["GCE_METADATA_HOST"])
	return e
}

func callGKEEmulator(t *testing.T, e *emulator.Emulator, method, path string, body map[string]any) (status int, reply map[string]any) {
	t.Helper()
	payload, err := json.Marshal(body)
	if err != nil {
		t.Fatal(err)
	}
	request, err := http.NewRequest(method, strings.TrimSuffix(e.Env()["GOOGLE_CONTAINER_CUSTOM_ENDPOINT"], "/v1/")+path, bytes.NewReader(payload))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Authorization", "Bearer "+e.Env()["GOOGLE_OAUTH_ACCESS_TOKEN"])
	response, err := e.Client().Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, reply
}

// flattenJSON maps each leaf's path to its text. Zones and components, which GKE shuffles, are sorted.
func flattenJSON(body map[string]any) map[string]string {
	leaves := map[string]string{}
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			if len(value) == 0 {
				leaves[path] = "{}"
			}
			for name, inner := range value {
				walk(path+"."+name, inner)
			}
		case []any:
			var texts []string
			for i, item := range value {
				if text, ok := item.(string); ok {
					texts = append(texts, text)
				} else {
					walk(fmt.Sprintf("%s.%d", path, i), item)
				}
			}
			if strings.HasSuffix(path, ".locations") || strings.HasSuffix(path, ".enableComponents") {
				slices.Sort(texts)
			}
			if texts != nil {
				leaves[path] = strings.Join(texts, ",")
			}
		default:
			leaves[path] = fmt.Sprint(value)
		}
	}
	walk("", body)
	return leaves
}
