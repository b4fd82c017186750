package emulator

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2/maybe"
)

const (
	stateFile = "state.json"
	lockFile  = "lock"
	// stateVersion changes when a saved state can no longer be read as it was meant.
	stateVersion = 1
)

// savedState is the content of a data directory.
type savedState struct {
	Version int      `json:"version"`
	TFE     savedAPI `json:"tfe"`
	Google  savedAPI `json:"google"`
}

type savedAPI struct {
	Token string          `json:"token"`
	State json.RawMessage `json:"state"`
}

// Snapshot is every object of both APIs.
type Snapshot struct{ TFE, Google json.RawMessage }

// Snapshot returns the objects as they are now.
func (e *Emulator) Snapshot() (Snapshot, error) {
	tfeState, tfeErr := e.tfe.MarshalJSON()
	googleState, googleErr := e.google.MarshalJSON()
	return Snapshot{tfeState, googleState}, errors.Join(tfeErr, googleErr)
}

// Restore replaces the objects with those of a snapshot, which may be another emulator's.
func (e *Emulator) Restore(s Snapshot) error {
	return errors.Join(e.tfe.UnmarshalJSON(s.TFE), e.google.UnmarshalJSON(s.Google))
}

// lockDataDir keeps a second emulator from saving over this one's objects. The lock ends with the process.
func (e *Emulator) lockDataDir() error {
	dir := e.options.DataDir
	if dir == "" {
		return nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("creating the data directory: %w", err)
	}
	lock := flock.New(filepath.Join(dir, lockFile))
	if locked, err := lock.TryLock(); err != nil {
		return fmt.Errorf("locking the data directory: %w", err)
	} else if !locked {
		return fmt.Errorf("another emulator is using %s: stop it, or choose another data directory", dir)
	}
	e.unlockDataDir = lock.Unlock
	return nil
}

// load returns the zero state for a new directory, or for none.
func load(dir string) (saved savedState, err error) {
	if dir == "" {
		return saved, nil
	}
	name := filepath.Join(dir, stateFile)
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return saved, nil
	} else if err != nil {
		return saved, err
	}
	if err := json.Unmarshal(data, &saved); err != nil {
		return saved, fmt.Errorf("%s is not an emulator's state: %w", name, err)
	}
	if saved.Version != stateVersion {
		return saved, fmt.Errorf("%s has format version %d, and this emulator reads version %d: use the release that wrote it, or another directory",
			name, saved.Version, stateVersion)
	}
	return saved, nil
}

func (e *Emulator) restore(saved savedState) error {
	if saved.Version == 0 {
		return e.save() // an unwritable directory fails now, not at the first change
	}
	if err := e.Restore(Snapshot{saved.TFE.State, saved.Google.State}); err != nil {
		return fmt.Errorf("%s is damaged: %w", filepath.Join(e.options.DataDir, stateFile), err)
	}
	return nil
}

// save replaces the state file atomically, so a killed emulator loses nothing that it has acknowledged.
func (e *Emulator) save() error {
	if e.options.DataDir == "" {
		return nil
	}
	e.saving.Lock()
	defer e.saving.Unlock()
	snapshot, snapshotErr := e.Snapshot()
	data, err := json.Marshal(savedState{stateVersion, savedAPI{e.tfe.token, snapshot.TFE}, savedAPI{e.google.token, snapshot.Google}})
	if err = errors.Join(snapshotErr, err); err == nil {
		err = maybe.WriteFile(filepath.Join(e.options.DataDir, stateFile), data, 0o600)
	}
	if err != nil {
		return fmt.Errorf("saving the emulator's state: %w", err)
	}
	return nil
}
