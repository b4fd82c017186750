package harness_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	cassettesDir  = "vcr-cassettes"
	cassetteLimit = 20_000_000
)

var testFunction = regexp.MustCompile(`(?m)^func (Test\w+)\(`)

// survey returns the size of a project's cassettes, and those whose test function is gone.
func survey(t *testing.T, project fs.FS) (size int64, orphans []string) {
	t.Helper()
	tests := map[string]bool{}
	for file, source := range texts(t, project, "generated/*/*_test.go", "test/*/*_test.go") {
		for _, match := range testFunction.FindAllStringSubmatch(source, -1) {
			tests[path.Join(cassettesDir, path.Base(path.Dir(file)), match[1])] = true
		}
	}
	err := fs.WalkDir(project, cassettesDir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".yaml" {
			return err
		}
		// The parts after the third name subtests.
		if parts := strings.Split(strings.TrimSuffix(name, ".yaml"), "/"); !tests[path.Join(parts[:min(3, len(parts))]...)] {
			orphans = append(orphans, name)
		}
		info, err := entry.Info()
		if err == nil {
			size += info.Size()
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return size, orphans
}

func TestCassettesAreSmallAndInUse(t *testing.T) {
	size, orphans := survey(t, os.DirFS("../.."))
	if size == 0 || size >= cassetteLimit {
		t.Errorf("the cassettes take %d bytes, and must stay under %d", size, cassetteLimit)
	}
	if len(orphans) > 0 {
		t.Errorf("no test uses these cassettes; delete them:\n  %s", strings.Join(orphans, "\n  "))
	}
}

func TestSurveyFindsOrphans(t *testing.T) {
	size, orphans := survey(t, fstest.MapFS{
		"test/a/a_test.go":                  {Data: []byte("func TestOne(t *testing.T) {}\nfunc TestTwo(t *testing.T) {}\n")},
		"vcr-cassettes/a/TestOne.yaml":      {Data: []byte("123")},
		"vcr-cassettes/a/TestTwo/sub.yaml":  {Data: []byte("45")},
		"vcr-cassettes/a/TestGone/sub.yaml": {},
		"vcr-cassettes/b/TestOne.yaml":      {},
	})
	if want := []string{"vcr-cassettes/a/TestGone/sub.yaml", "vcr-cassettes/b/TestOne.yaml"}; size != 5 || !slices.Equal(orphans, want) {
		t.Errorf("got %d bytes and %v", size, orphans)
	}
}
