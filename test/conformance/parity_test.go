//go:build conformance

package conformance_test

import (
	"bytes"
	"os/exec"
	"testing"

	"terraform.local/plumbline/internal/emulator"
)

// TestParity checks that no configuration that is written for a peer's schema is refused by ours.
func TestParity(t *testing.T) {
	parity := sharedFile(t, "peers/parity")
	w := newWorkspace(t, startEmulator(t, emulator.Options{}), plumblineGKE, "")
	w.require(t, plumblineGKE, plumblineTFE)
	schemas := w.run(t, "providers", "schema", "-json")
	for file, ours := range map[string]provider{
		"google-7.33.0.json":       plumblineGKE,
		"google-7.33.0-fleet.json": plumblineGKE,
		"tfe-0.79.0.json":          plumblineTFE,
	} {
		t.Run(file, func(t *testing.T) {
			command := exec.CommandContext(t.Context(), parity, sharedFile(t, "peers/"+file), ours.source)
			command.Stdin = bytes.NewReader(schemas)
			report, err := command.CombinedOutput()
			if t.Logf("%s", report); err != nil {
				t.Error(err)
			}
		})
	}
}
