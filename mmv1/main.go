// Command mmv1 generates the providers from the YAML definitions in mmv1/products.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"
)

// globals are the flags of every command.
type globals struct {
	Root string `default:"." type:"existingdir" help:"The project's root folder."`
}

type commands struct {
	globals
	Generate  generateCommand  `cmd:"" help:"Write the generated code, tests and manual."`
	Check     checkCommand     `cmd:"" help:"Validate the definitions, and write nothing."`
	New       newCommand       `cmd:"" help:"Draft a definition from an API's description."`
	Coverage  coverageCommand  `cmd:"" help:"List the API fields that no definition maps."`
	Presubmit presubmitCommand `cmd:"" help:"Regenerate, test, and report what a change does."`
}

func main() {
	var cli commands
	ctx := kong.Parse(&cli, kong.Name("mmv1"), kong.Description("Generates Plumbline's providers from YAML definitions."), kong.UsageOnError())
	if err := ctx.Run(cli.globals); err != nil {
		// Unprefixed, so that editors can jump to each file:line:column.
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
