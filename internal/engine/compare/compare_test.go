package compare

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

var all = map[string]Comparison{
	"case": IgnoreCase, "trimmed": Trimmed, "duration": Duration, "time": Timestamp,
	"json": JSON, "cidr": CIDR, "name": ResourceName, "version": Version,
}

func TestSpellings(t *testing.T) {
	for _, c := range []struct {
		comparison, written, live string
		equal                     bool
	}{
		{"version", "1.34", "1.34.1-gke.100", true},
		{"version", "1.34.", "1.34.1-gke.100", true},
		{"version", "1.3", "1.34.1-gke.100", false},
		{"version", "1.34.1-gke.1", "1.34.1-gke.100", false},
		{"version", "1.34.1", "1.34", false},
		{"version", "latest", "1.34.1", false},
		{"cidr", "/20", "10.0.0.0/20", true},
		{"cidr", "/2", "10.0.0.0/22", false},
		{"cidr", "0.0.0.0/20", "10.0.0.0/20", false},
		{"name", "default", "projects/p/global/networks/default", true},
		{"name", "https://www.googleapis.com/compute/v1/projects/p/global/networks/n", "projects/p/global/networks/n", true},
		{"name", "projects/p/zones/z/clusters/c", "projects/p/locations/z/clusters/c", true},
		{"name", "net", "projects/p/global/networks/subnet", false},
		{"name", "projects/a/global/networks/n", "projects/b/global/networks/n", false},
		{"duration", "1h", "3600.0s", true},
		{"time", "2030-01-01T01:00:00+01:00", "2030-01-01T00:00:00.000Z", true},
		{"json", `{"a": 1, "b": 2}`, `{"b":2,"a":1}`, true},
		{"trimmed", "key\r\n", "key", true},
	} {
		if got := all[c.comparison].Equal(c.written, c.live); got != c.equal {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestEveryValueEqualsItselfAndIsNotUnset(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[a-z1-9][a-z0-9./:-]{0,12}[a-z1-9]`).Draw(t, "text")
		for name, c := range all {
			if !c.Equal(text, text) || c.Equal(text, "") || c.Equal("", text) {
				t.Fatalf("%s is wrong about %q", name, text)
			}
		}
	})
}

func TestVersionOrderIsAntisymmetric(t *testing.T) {
	version := rapid.Custom(func(t *rapid.T) string {
		n := rapid.SliceOfN(rapid.IntRange(0, 12), 3, 3).Draw(t, "numbers")
		return fmt.Sprintf("1.%d.%d-gke.%d", n[0], n[1], n[2])
	})
	rapid.Check(t, func(t *rapid.T) {
		a, b := version.Draw(t, "a"), version.Draw(t, "b")
		forward, ok := VersionOrder(a, b)
		if backward, _ := VersionOrder(b, a); !ok || forward != -backward || (forward == 0) != (a == b) {
			t.Fatalf("%s against %s: %d and %d", a, b, forward, backward)
		}
	})
}
