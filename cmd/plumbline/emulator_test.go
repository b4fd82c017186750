package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/alecthomas/kong"
)

func TestEmulatorRunsACommandInItsEnvironment(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("HOME", dir)
	envFile := filepath.Join(dir, "env")
	if err := os.WriteFile(envFile, []byte("stale"), 0o644); err != nil {
		t.Fatal(err)
	}
	script := `set -e
		ls -l "$1" | grep -q '^-rw-------'
		inherited=$TFE_TOKEN; unset TFE_TOKEN; . "$1"
		test -n "$inherited"; test "$inherited" = "$TFE_TOKEN"; test -s "$SSL_CERT_FILE"
		exit 7`
	var cli commands
	_, err := kong.Must(&cli).Parse([]string{"emulator", "--env-file", envFile, "--fault", "502,nth=2", "--", "sh", "-c", script, "sh", envFile})
	if err != nil {
		t.Fatal(err)
	}
	if status, err := cli.Emulator.serve(); status != 7 || err != nil {
		t.Errorf("status %d, error %v; want the command's 7", status, err)
	}
	if _, err := os.Stat(envFile); err == nil {
		t.Error("the environment file outlived the emulator")
	}
}
