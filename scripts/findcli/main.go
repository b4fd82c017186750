// Findcli prints the path of the Terraform or OpenTofu binary that the tests use, fetching one if need be.
package main

import (
	"fmt"
	"log"

	"terraform.local/plumbline/internal/acctest/cli"
)

func main() {
	log.SetFlags(0)
	path, err := cli.Binary()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(path)
}
