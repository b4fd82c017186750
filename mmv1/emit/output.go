package emit

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2/maybe"
)

// Output is what the generator would have in the tree, by slash-separated path from the root.
type Output struct {
	Files map[string][]byte
	// Folders hold nothing but generated files: any other file in them is stale.
	Folders []string
}

// Diff returns the files that differ from the output or are missing, and those that it no longer has.
func (o *Output) Diff(root string) (changed, stale []string, err error) {
	tree := os.DirFS(root)
	for _, name := range slices.Sorted(maps.Keys(o.Files)) {
		current, err := fs.ReadFile(tree, name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, nil, err
		}
		if err != nil || !bytes.Equal(current, o.Files[name]) {
			changed = append(changed, name)
		}
	}
	for _, folder := range o.Folders {
		err := fs.WalkDir(tree, folder, func(name string, entry fs.DirEntry, err error) error {
			if _, wanted := o.Files[name]; err == nil && !entry.IsDir() && !wanted {
				stale = append(stale, name)
			}
			return err
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, nil, err
		}
	}
	return changed, stale, nil
}

// Write rewrites the files that differ, removes the stale ones, and returns both.
func (o *Output) Write(root string) (changed, stale []string, err error) {
	if changed, stale, err = o.Diff(root); err != nil {
		return nil, nil, err
	}
	for _, name := range changed {
		file := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return nil, nil, err
		}
		if err := maybe.WriteFile(file, o.Files[name], 0o644); err != nil {
			return nil, nil, err
		}
	}
	for _, name := range stale {
		if err := os.Remove(filepath.Join(root, name)); err != nil {
			return nil, nil, err
		}
		// Removing a folder fails, as it should, while it holds anything.
		for dir := path.Dir(name); dir != "." && os.Remove(filepath.Join(root, dir)) == nil; {
			dir = path.Dir(dir)
		}
	}
	return changed, stale, nil
}
