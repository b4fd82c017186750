package main

import (
	"fmt"
	"slices"
	"strings"

	"terraform.local/plumbline/mmv1/emit"
	"terraform.local/plumbline/mmv1/spec"
)

type generateCommand struct {
	Product []string `help:"Generate only the Go code of these products."`
}

func (c generateCommand) Run(g globals) error {
	out, err := generate(g.Root, c.Product)
	if err != nil {
		return err
	}
	changed, stale, err := out.Write(g.Root)
	if err == nil {
		fmt.Printf("%d files: %d written, %d removed\n", len(out.Files), len(changed), len(stale))
	}
	return err
}

type checkCommand struct {
	Current bool `help:"Also fail if a generated file is out of date."`
}

func (c checkCommand) Run(g globals) error {
	out, err := generate(g.Root, nil)
	if err != nil || !c.Current {
		return err
	}
	changed, stale, err := out.Diff(g.Root)
	if outdated := slices.Concat(changed, stale); err == nil && len(outdated) > 0 {
		return fmt.Errorf("these files are out of date; run `make generate`:\n  %s", strings.Join(outdated, "\n  "))
	}
	return err
}

func generate(root string, products []string) (*emit.Output, error) {
	project, err := spec.Load(root, products...)
	if err != nil {
		return nil, err
	}
	for _, name := range products {
		if !slices.ContainsFunc(project.Providers, func(p *spec.Provider) bool { return slices.Contains(p.ProductNames, name) }) {
			return nil, fmt.Errorf("no provider lists the product %q", name)
		}
	}
	return emit.Generate(project, len(products) > 0)
}
