package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"terraform.local/plumbline/mmv1/discovery"
	"terraform.local/plumbline/mmv1/draft"
)

type newCommand struct {
	Google  string `xor:"source" required:"" placeholder:"API/VERSION" help:"Draft from this API of google.golang.org/api, such as gkebackup/v1, or from a discovery document's .json file."`
	OpenAPI string `name:"openapi" xor:"source" required:"" placeholder:"FILE" help:"Draft from this OpenAPI description of a JSON:API service."`
	Product string `default:"tfe" help:"The product that a draft from an OpenAPI file joins."`
	Stdout  bool   `help:"Print the draft, and write nothing."`
	Object  string `arg:"" help:"The collection, such as backupPlans, or the JSON:API type, such as ssh-keys."`
}

func (c newCommand) Run(g globals) error {
	d, err := c.draft()
	if err != nil {
		return err
	}
	if c.Stdout {
		_, err := os.Stdout.Write(d.Definition)
		return err
	}
	written, err := d.Write(g.Root)
	if err == nil {
		fmt.Printf("Wrote %s.\nWith %s among a provider's products, `mmv1 check` lists the questions that are left.\n", strings.Join(written, " and "), d.Product)
	}
	return err
}

func (c newCommand) draft() (*draft.Draft, error) {
	if c.OpenAPI != "" {
		api, err := draft.LoadOpenAPI(c.OpenAPI)
		if err != nil {
			return nil, err
		}
		return draft.FromOpenAPI(api, c.Product, c.Object)
	}
	doc, err := c.discoveryDocument()
	if err != nil {
		return nil, err
	}
	return draft.FromDiscovery(doc, c.Object)
}

func (c newCommand) discoveryDocument() (*discovery.Document, error) {
	if strings.HasSuffix(c.Google, ".json") {
		return discovery.LoadFile(c.Google)
	}
	if api, version, ok := strings.Cut(c.Google, "/"); ok {
		return discovery.Load(api, version)
	}
	return nil, errors.New("--google takes an API and its version, such as gkebackup/v1, or a .json file")
}
