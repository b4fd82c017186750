package presubmit

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"terraform.local/plumbline/mmv1/spec"
)

// base is the revision that the working tree is compared with.
type base struct {
	root, commit string
	// name is the commit for people.
	name  string
	files fs.FS
}

// openBase finds where the checked-out branch left the revision, as a pull request does,
// so that what others have merged since does not look undone.
func openBase(ctx context.Context, root, revision string) (*base, error) {
	b := &base{root: root}
	if _, err := b.git(ctx, nil, "rev-parse", "--verify", "HEAD"); err != nil {
		return nil, fmt.Errorf("presubmit compares with a commit, so it needs a git checkout that has one: %w", err)
	}
	candidates := []string{revision}
	if revision == "" {
		candidates = []string{"origin/HEAD", "origin/main", "main", "HEAD"}
	}
	for _, candidate := range candidates {
		commit, err := b.git(ctx, nil, "rev-parse", "--verify", "--quiet", "--end-of-options", candidate+"^{commit}")
		if err != nil {
			continue
		}
		fork, err := b.git(ctx, nil, "merge-base", "HEAD", strings.TrimSpace(commit))
		if err != nil {
			return nil, fmt.Errorf("HEAD shares no commit with the base %q; in a shallow clone, run `git fetch --unshallow`", candidate)
		}
		b.commit = strings.TrimSpace(fork)
		b.name = fmt.Sprintf("%s (%.10s)", candidate, b.commit)
		archive, err := b.git(ctx, nil, "archive", "--format=zip", "-0", b.commit)
		if err != nil {
			return nil, err
		}
		b.files, err = zip.NewReader(strings.NewReader(archive), int64(len(archive)))
		return b, err
	}
	return nil, fmt.Errorf("the base %q is not a commit in this repository", revision)
}

// definitions loads the base's definitions with today's loader.
func (b *base) definitions() (*spec.Project, error) {
	if providers, _ := fs.Glob(b.files, spec.ProductsDir+"/*.yaml"); len(providers) == 0 {
		return &spec.Project{}, nil
	}
	project, err := spec.LoadFS(b.files)
	if err != nil {
		return nil, fmt.Errorf("the definitions at the base, %s, cannot be read by this version of mmv1, so no change can be judged.\n"+
			"Choose a later BASE. If this change alters the definition language, merge first a change after which\n"+
			"both the old and the new loader can read the definitions. At the base:\n%s",
			b.name, indent(abridge(err.Error(), 10), "  "))
	}
	return project, nil
}

// fileChange is a file that differs from the base's.
type fileChange struct {
	path                  string
	insertions, deletions int
}

// changedFiles compares the working tree, new files included, with the base.
func (b *base) changedFiles(ctx context.Context) ([]fileChange, error) {
	// git diff sees only files that an index lists. This one leaves the contributor's alone.
	dir, err := os.MkdirTemp("", "presubmit")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	env := []string{"GIT_INDEX_FILE=" + filepath.Join(dir, "index")}
	var out string
	for _, args := range [][]string{
		{"read-tree", b.commit},
		{"add", "--intent-to-add", "."},
		{"-c", "diff.autoRefreshIndex=true", "diff", "--numstat", "-z", "--no-renames", "--relative", b.commit, "--"},
	} {
		if out, err = b.git(ctx, env, args...); err != nil {
			return nil, err
		}
	}
	var files []fileChange
	for entry := range strings.SplitSeq(out, "\x00") {
		if columns := strings.SplitN(entry, "\t", 3); len(columns) == 3 {
			// A binary file has "-" for both.
			insertions, _ := strconv.Atoi(columns[0])
			deletions, _ := strconv.Atoi(columns[1])
			files = append(files, fileChange{columns[2], insertions, deletions})
		}
	}
	return files, nil
}

func (b *base) git(ctx context.Context, env []string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = b.root, append(os.Environ(), env...), &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("git %s: %s", strings.Join(args, " "), cmp.Or(strings.TrimSpace(stderr.String()), err.Error()))
	}
	return string(out), nil
}
