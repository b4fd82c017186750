package presubmit

import (
	"slices"
	"strings"

	"terraform.local/plumbline/mmv1/presubmit/schemadiff"
	"terraform.local/plumbline/mmv1/spec"
)

// downstream is something that is built from the definitions, with the change's share in it.
// A file counts in every downstream that is built from it.
type downstream struct {
	name string
	// sources are the prefixes of its files' paths.
	sources    []string
	isProvider bool

	files, insertions, deletions, schemaChanges int
	// handwritten is set if Go code other than generated code changed.
	handwritten bool
}

var familyRuntime = map[spec.Family]string{spec.Google: "internal/gcp/", spec.JSONAPI: "internal/tfe/"}

func downstreams(project *spec.Project, files []fileChange, schema *schemadiff.Diff) []downstream {
	var all []downstream
	assets := downstream{name: "assets", sources: []string{"internal/assets/", "cmd/plumbline/assets"}}
	for _, provider := range project.Providers {
		var products []string
		for _, name := range provider.ProductNames {
			products = append(products, "generated/"+name+"/", "third_party/"+name+"/")
		}
		sources := append([]string{
			"main.go", "generated/providers/" + provider.Name + "_", "internal/engine/", "internal/transport/", familyRuntime[provider.Family],
		}, products...)
		for _, name := range []string{provider.Name, provider.BetaName} {
			if name != "" {
				all = append(all, downstream{name: name, sources: sources, isProvider: true})
			}
		}
		if provider.Family == spec.Google {
			assets.sources = append(assets.sources, products...)
		}
	}
	all = append(all, assets, downstream{name: "manual", sources: []string{"website/docs/"}})
	for i := range all {
		all[i].count(files, schema)
	}
	return all
}

func (d *downstream) count(files []fileChange, schema *schemadiff.Diff) {
	for _, file := range files {
		isSource := slices.ContainsFunc(d.sources, func(prefix string) bool { return strings.HasPrefix(file.path, prefix) })
		if isSource && !isTestFile(file.path) && !strings.Contains(file.path, "/testdata/") {
			d.files, d.insertions, d.deletions = d.files+1, d.insertions+file.insertions, d.deletions+file.deletions
			d.handwritten = d.handwritten || strings.HasSuffix(file.path, ".go") && !strings.HasPrefix(file.path, "generated/")
		}
	}
	for _, change := range schema.Changes {
		if slices.Contains(change.Providers, d.name) {
			d.schemaChanges++
		}
	}
}

// needsNote reports whether the change can be seen by the provider's users.
func (d *downstream) needsNote() bool { return d.isProvider && (d.schemaChanges > 0 || d.handwritten) }

func isTestFile(name string) bool { return strings.HasSuffix(name, "_test.go") }
