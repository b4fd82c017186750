package gke

import (
	"reflect"
	"strings"
)

// mirror is one setting that the API shows in two places. A write to either changes both.
type mirror struct {
	main, other string
	// toOther and toMain convert between the two; nil copies.
	toOther, toMain func(any) any
}

var clusterMirrors = []mirror{
	{main: authorizedNetworks, other: "masterAuthorizedNetworksConfig"},
	{main: ipEndpoints + ".globalAccess", other: "privateClusterConfig.masterGlobalAccessConfig.enabled"},
	{main: "networkConfig.defaultEnablePrivateNodes", other: "privateClusterConfig.enablePrivateNodes"},
	{main: "workloadIdentityConfig.workloadPool", other: "workloadIdentityConfig.identityNamespace"},
	{ipEndpoints + ".enablePublicEndpoint", "privateClusterConfig.enablePrivateEndpoint", negate, negate},
}

var poolMirrors = []mirror{
	{main: "config.diskSizeGb", other: "config.bootDisk.sizeGb"},
	{main: "config.diskType", other: "config.bootDisk.diskType"},
	{"config.sandboxConfig.type", "config.sandboxConfig.sandboxType", recase(strings.ToLower), recase(strings.ToUpper)},
	{
		"config.workloadMetadataConfig.mode", "config.workloadMetadataConfig.nodeMetadata",
		translate(map[any]any{"GKE_METADATA": "GKE_METADATA_SERVER", "GCE_METADATA": "EXPOSE"}),
		translate(map[any]any{"GKE_METADATA_SERVER": "GKE_METADATA", "EXPOSE": "GCE_METADATA"}),
	},
}

func negate(v any) any                           { return v != true }
func translate(table map[any]any) func(any) any  { return func(v any) any { return table[v] } }
func recase(f func(string) string) func(any) any { return func(v any) any { return f(v.(string)) } }

func convert(f func(any) any, v any) any {
	if f == nil || v == nil {
		return v
	}
	return f(v)
}

func changed(before, after object, path string) bool {
	return !reflect.DeepEqual(get(before, path), get(after, path))
}

// adoptMirrors carries over what a write changed only in the other place.
func adoptMirrors(mirrors []mirror, before, after object) {
	for _, m := range mirrors {
		if value := get(after, m.other); value != nil && changed(before, after, m.other) && !changed(before, after, m.main) {
			set(after, m.main, convert(m.toMain, value))
		}
	}
}

// refreshMirrors repeats each setting in its other place.
func refreshMirrors(mirrors []mirror, o object) {
	for _, m := range mirrors {
		set(o, m.other, convert(m.toOther, get(o, m.main)))
	}
}
