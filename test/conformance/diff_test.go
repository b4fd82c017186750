//go:build conformance

package conformance_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// flattenJSON maps the path of each leaf, such as ".nodePools.0.name", to its text. A list of strings is
// one leaf, an empty object is "{}", and a null or an empty list is left out.
func flattenJSON(body map[string]any) map[string]string {
	leaves := map[string]string{}
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case nil:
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

// difference is a field on which two objects disagree. An absent field is "".
type difference struct{ field, want, got string }

func differences(want, got map[string]string) (found []difference) {
	all := map[string]string{}
	maps.Copy(all, want)
	maps.Copy(all, got)
	for _, field := range slices.Sorted(maps.Keys(all)) {
		if want[field] != got[field] {
			found = append(found, difference{field, want[field], got[field]})
		}
	}
	return found
}

// exception excuses a difference.
type exception struct {
	// fields is matched against the object's name followed by the field's path.
	fields *regexp.Regexp
	// when limits the excuse to a case.
	when   func(want, got string) bool
	reason string
}

func fieldsEnding(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`(^|\.)(` + strings.Join(patterns, "|") + `)$`)
}

func bothHave(want, got string) bool { return want != "" && got != "" }
func onlyWanted(_, got string) bool  { return got == "" }
func onlyGot(want, _ string) bool    { return want == "" }

func exactly(wanted, gotten string) func(want, got string) bool {
	return func(want, got string) bool { return want == wanted && got == gotten }
}

// wantedIs holds where the reference has one of the values, a list in any order.
func wantedIs(values ...string) func(want, _ string) bool {
	return func(want, _ string) bool {
		return slices.ContainsFunc(values, func(value string) bool { return reordered(value, want) })
	}
}

func reordered(want, got string) bool {
	sorted := func(list string) []string { return slices.Sorted(strings.SplitSeq(list, ",")) }
	return slices.Equal(sorted(want), sorted(got))
}

// comparison holds objects against those of a reference, such as a peer. It is not for parallel subtests.
type comparison struct {
	reference       string
	exceptions      []exception
	used            []int
	objects, fields int
}

// newComparison returns a comparison that, when the test ends, logs how often each exception was needed.
func newComparison(t *testing.T, reference string, exceptions []exception) *comparison {
	c := &comparison{reference: reference, exceptions: exceptions, used: make([]int, len(exceptions))}
	t.Cleanup(func() {
		t.Logf("%d objects with %d fields compared", c.objects, c.fields)
		for i, e := range exceptions {
			t.Logf("%5d differ: %s", c.used[i], e.reason)
		}
	})
	return c
}

// check reports each difference between two flattened objects that no exception covers.
func (c *comparison) check(t *testing.T, name string, want, got map[string]string) {
	t.Helper()
	c.objects, c.fields = c.objects+1, c.fields+len(want)
	for _, d := range differences(want, got) {
		excuses := func(e exception) bool { return e.fields.MatchString(name+d.field) && e.when(d.want, d.got) }
		if i := slices.IndexFunc(c.exceptions, excuses); i >= 0 {
			c.used[i]++
		} else {
			t.Errorf("%s%s is %q; %s has %q", name, d.field, d.got, c.reference, d.want)
		}
	}
}

// checkAll checks two sets of flattened objects, by name.
func (c *comparison) checkAll(t *testing.T, want, got map[string]map[string]string) {
	t.Helper()
	names := slices.Sorted(maps.Keys(want))
	if others := slices.Sorted(maps.Keys(got)); !slices.Equal(names, others) {
		t.Errorf("there are %v; %s has %v", others, c.reference, names)
	}
	for _, name := range names {
		c.check(t, name, want[name], got[name])
	}
}
