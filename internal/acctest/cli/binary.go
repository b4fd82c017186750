package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hc-install/product"
	"github.com/hashicorp/hc-install/releases"
)

// pinnedVersion is the Terraform that is fetched when none is installed.
const pinnedVersion = "1.11.4"

// Root returns the folder of the project that holds the working directory.
var Root = sync.OnceValues(func() (string, error) {
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir, nil
		}
	}
	return "", cmp.Or(err, errors.New("the working directory is outside the project"))
})

// Binary returns the CLI's absolute path: TF_ACC_TERRAFORM_PATH, terraform or tofu from PATH,
// or else a pinned Terraform, which is downloaded into the project's .cache once.
var Binary = sync.OnceValues(func() (string, error) {
	if chosen := os.Getenv("TF_ACC_TERRAFORM_PATH"); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", fmt.Errorf("TF_ACC_TERRAFORM_PATH: %w", err)
		}
		return filepath.Abs(path)
	}
	for _, name := range []string{"terraform", "tofu"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	path, err := fetch()
	if err != nil {
		return "", fmt.Errorf("neither terraform nor tofu is on PATH, and Terraform %s could not be fetched: %w", pinnedVersion, err)
	}
	return path, nil
})

func fetch() (string, error) {
	cache, err := cacheDir("terraform-" + pinnedVersion)
	if err != nil {
		return "", err
	}
	path := filepath.Join(cache, product.Terraform.BinaryName())
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	// Test processes run side by side, so the file appears whole or not at all.
	staging, err := os.MkdirTemp(cache, "download")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(staging)
	release := releases.ExactVersion{Product: product.Terraform, Version: version.Must(version.NewVersion(pinnedVersion)), InstallDir: staging}
	fetched, err := release.Install(context.Background())
	if err != nil {
		return "", err
	}
	return path, os.Rename(fetched, path)
}

func cacheDir(name string) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(root, ".cache", name)
	return dir, os.MkdirAll(dir, 0o755)
}

// Mirror builds the providers, once a process, and returns a filesystem mirror that holds them.
var Mirror = sync.OnceValues(func() (string, error) {
	mirror, err := cacheDir("mirror-" + runtime.GOOS + "_" + runtime.GOARCH)
	if err != nil {
		return "", err
	}
	install := exec.Command("make", "install", "PLUGIN_DIR="+mirror, "VERSION=0.0.1")
	install.Dir, _ = Root() // cacheDir has checked it
	if output, err := install.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the providers: %w\n%s", err, output)
	}
	return mirror, nil
})
