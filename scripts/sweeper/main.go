// Sweeper deletes the objects that live recordings from this checkout have created and not deleted.
package main

import (
	"log"
	"os"

	"terraform.local/plumbline/internal/acctest/remote"
)

func main() {
	log.SetFlags(0)
	server, err := remote.Live(os.Getenv)
	if err == nil {
		err = server.Sweep()
	}
	if err != nil {
		log.Fatal(err)
	}
}
