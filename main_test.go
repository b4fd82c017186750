package main

import (
	"testing"

	"terraform.local/plumbline/generated/providers"
)

func TestEachExecutableNameSelectsItsProvider(t *testing.T) {
	for _, name := range providers.Names {
		for _, ending := range []string{"", ".exe", "_v1.2.3", "_v1.2.3-rc.1_x5.exe"} {
			if got := providerName("/my_plugins/" + executablePrefix + name + ending); got != name {
				t.Errorf("%s%s selects %q", name, ending, got)
			}
		}
	}
}
