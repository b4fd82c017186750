package arbitrary

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine"
)

const rounds = 20

// CheckRoundTrips requires that random values of each managed resource come back from its API's
// RoundTrip method as they went in, but for the fields that match except. It returns how many fields it compared.
func CheckRoundTrips(t *testing.T, resources []*engine.Resource, except *regexp.Regexp) int {
	compared, failed := map[string]bool{}, map[string]bool{}
	for _, resource := range resources {
		api, ok := resource.API.(interface {
			RoundTrip(cty.Value) (cty.Value, error)
		})
		if !ok || resource.Kind != engine.Managed {
			continue
		}
		block, rules := resource.Schema(), engine.Rules{}
		if resource.Rules != nil {
			rules = resource.Rules()
		}
		for seed := range uint64(rounds) {
			sent := object(rand.New(rand.NewPCG(seed, 0)), block, rules)
			read, err := api.RoundTrip(sent)
			if err != nil {
				t.Fatalf("%s, seed %d: %v", resource.Type, seed, err)
			}
			compare(block, sent, read, func(path, problem string) {
				field := resource.Type + "." + path
				if except != nil && except.MatchString(field) {
					return
				}
				if compared[field] = true; problem != "" && !failed[field] {
					failed[field] = true
					t.Errorf("%s, seed %d: %s", field, seed, problem)
				}
			})
		}
	}
	t.Logf("compared %d fields", len(compared))
	return len(compared)
}
