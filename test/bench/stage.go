package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"terraform.local/plumbline/internal/acctest/cli"
	"terraform.local/plumbline/internal/emulator"
)

// contender is a pair of providers, by their source addresses. Plumbline's is always the first.
type contender struct{ mirror, google, tfe string }

// provider returns the local name and the source of the one provider that a configuration uses.
func (c contender) provider(config string) (name, source string) {
	if strings.Contains(config, `"tfe_`) {
		return "tfe", c.tfe
	}
	return "google", c.google
}

// stage is an emulator that holds a work's objects, and a directory for each contender that is ready for its command.
type stage struct {
	root      string
	emulator  *emulator.Emulator
	sandboxes []*cli.Sandbox
}

const stateFile = "terraform.tfstate"

// open has Plumbline create the existing objects, and hands the same state to each contender.
func (w work) open(ctx context.Context, contenders []contender) (s *stage, err error) {
	s = &stage{}
	if s.emulator, err = emulator.Start(emulator.Options{OperationTime: w.operationTime}); err != nil {
		return nil, err
	}
	if err = s.prepare(ctx, w, contenders); err != nil {
		return nil, errors.Join(err, s.close())
	}
	s.emulator.SetPace(w.latency, w.rateLimit)
	return s, nil
}

func (s *stage) prepare(ctx context.Context, w work, contenders []contender) (err error) {
	if s.root, err = os.MkdirTemp("", "plumbline-bench-"); err != nil {
		return err
	}
	config := cmp.Or(w.config, w.existing)
	state, err := s.populate(ctx, w, contenders[0])
	if err != nil {
		return err
	}
	_, ours := contenders[0].provider(config)
	for i, c := range contenders {
		sandbox, err := s.initialize(ctx, fmt.Sprint(i), c, config)
		if err != nil {
			return err
		}
		s.sandboxes = append(s.sandboxes, sandbox)
		if state == "" || w.withoutState {
			continue
		}
		if err := sandbox.Write(stateFile, state); err != nil {
			return err
		}
		if _, theirs := c.provider(config); theirs != ours {
			if _, err := sandbox.Run(ctx, "state", "replace-provider", "-auto-approve", ours, theirs); err != nil {
				return err
			}
		}
	}
	return nil
}

// populate creates the work's objects, and returns the state that holds them.
func (s *stage) populate(ctx context.Context, w work, plumbline contender) (string, error) {
	if w.existing == "" {
		return "", nil
	}
	sandbox, err := s.initialize(ctx, "setup", plumbline, w.existing)
	if err != nil {
		return "", err
	}
	defer sandbox.Close()
	if _, err := sandbox.Run(ctx, "apply", "-auto-approve"); err != nil {
		return "", err
	}
	for i := range w.strangers {
		if err := s.addWorkspace(ctx, fmt.Sprintf("other-%04d", i)); err != nil {
			return "", err
		}
	}
	state, err := os.ReadFile(filepath.Join(sandbox.Dir, stateFile))
	return string(state), err
}

func (s *stage) initialize(ctx context.Context, dir string, c contender, config string) (*cli.Sandbox, error) {
	sandbox, err := cli.New(filepath.Join(s.root, dir), s.emulator.Env(), c.mirror)
	if err != nil {
		return nil, err
	}
	name, source := c.provider(config)
	err = sandbox.Write("main.tf", fmt.Sprintf("terraform {\n  required_providers {\n    %s = { source = %q }\n  }\n}\n\n%s", name, source, config))
	if err == nil {
		_, err = sandbox.Run(ctx, "init")
	}
	if err != nil {
		sandbox.Close()
	}
	return sandbox, err
}

func (s *stage) addWorkspace(ctx context.Context, name string) error {
	env := s.emulator.Env()
	body := fmt.Sprintf(`{"data": {"type": "workspaces", "attributes": {"name": %q}}}`, name)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "https://"+env["TFE_HOSTNAME"]+"/api/v2/organizations/bench/workspaces", strings.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = http.Header{"Authorization": {"Bearer " + env["TFE_TOKEN"]}, "Content-Type": {"application/vnd.api+json"}}
	reply, err := s.emulator.Client().Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusCreated {
		return fmt.Errorf("creating the workspace %s: %s", name, reply.Status)
	}
	return nil
}

func (s *stage) close() error {
	for _, sandbox := range s.sandboxes {
		sandbox.Close()
	}
	return errors.Join(s.emulator.Close(), os.RemoveAll(s.root))
}
