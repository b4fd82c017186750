// Package cli runs the real Terraform or OpenTofu binary in a sandbox: an empty home, providers from
// filesystem mirrors only, and no way out of the machine. Tests and benchmarks share it.
package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// Sandbox is a working directory and the environment that the CLI runs in.
type Sandbox struct {
	// Dir is the working directory.
	Dir string
	// Env is the CLI's whole environment. Callers may change it between commands.
	Env map[string]string

	binary  string
	deadEnd *httptest.Server
}

// New makes a sandbox inside root. server is an emulator's Env, or nil. The caller must call Close.
func New(root string, server map[string]string, mirrors ...string) (*Sandbox, error) {
	binary, err := Binary()
	if err != nil {
		return nil, err
	}
	s := &Sandbox{Dir: filepath.Join(root, "work"), binary: binary}
	home, configFile := filepath.Join(root, "home"), filepath.Join(root, "terraformrc")
	if len(mirrors) == 0 { // without any method, the CLI would ask a registry
		mirrors = []string{home}
	}
	config := []byte("provider_installation {\n")
	for _, mirror := range mirrors {
		config = fmt.Appendf(config, "  filesystem_mirror {\n    path = %q\n  }\n", mirror)
	}
	err = errors.Join(os.MkdirAll(s.Dir, 0o700), os.MkdirAll(home, 0o700), os.WriteFile(configFile, append(config, "}\n"...), 0o600))
	if err != nil {
		return nil, err
	}
	// hashicorp/google looks for a metadata server and calls a Google URL even when it has a token.
	s.deadEnd = httptest.NewServer(http.NotFoundHandler())
	s.Env = map[string]string{
		"CHECKPOINT_DISABLE": "1",
		"GCE_METADATA_HOST":  s.deadEnd.Listener.Addr().String(),
		"HOME":               home,
		"HTTPS_PROXY":        s.deadEnd.URL,
		"HTTP_PROXY":         s.deadEnd.URL,
		"PATH":               os.Getenv("PATH"),
		"TF_CLI_CONFIG_FILE": configFile,
		"TF_INPUT":           "0",
		"TF_IN_AUTOMATION":   "1",
	}
	maps.Copy(s.Env, server)
	return s, nil
}

// Close stops the sandbox's listener. Its files are the caller's to remove.
func (s *Sandbox) Close() { s.deadEnd.Close() }

// Write puts a file in the working directory.
func (s *Sandbox) Write(name, content string) error {
	file := filepath.Join(s.Dir, name)
	return errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(content), 0o600))
}

// Command returns a CLI command that has not started, for callers that signal or time it.
func (s *Sandbox) Command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, s.binary, args...)
	command.Dir = s.Dir
	for _, name := range slices.Sorted(maps.Keys(s.Env)) {
		command.Env = append(command.Env, name+"="+s.Env[name])
	}
	return command
}

// Run runs a CLI command to its end and returns all that it printed, which an error repeats.
func (s *Sandbox) Run(ctx context.Context, args ...string) (string, error) {
	output, err := s.Command(ctx, args...).CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s %q: %w\n%s", filepath.Base(s.binary), args, err, output)
	}
	return string(output), err
}
