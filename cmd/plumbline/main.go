// Plumbline is the users' tool that comes with the providers.
package main

import "github.com/alecthomas/kong"

type commands struct {
	Emulator emulatorCommand `cmd:"" help:"Run stand-ins for HCP Terraform and GKE on this machine."`
}

func main() {
	command := kong.Parse(&commands{},
		kong.Name("plumbline"),
		kong.Description("Tools that come with the Plumbline Terraform providers."))
	command.FatalIfErrorf(command.Run())
}
