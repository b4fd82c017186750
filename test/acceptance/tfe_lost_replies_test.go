package acceptance_test

import (
	"fmt"
	"net/http"
	"testing"

	"terraform.local/plumbline/internal/acctest"
	"terraform.local/plumbline/internal/emulator"
)

func TestTFELostRepliesMakeNothingTwice(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.InjectsFaults))
	var faults []emulator.Fault
	for path, kind := range map[string]emulator.FaultKind{
		"*/organizations": emulator.LostReply502, "*/workspaces": emulator.LostReply, "*/vars": emulator.CutBody,
		"*/teams": emulator.NotJSON, "*/projects": emulator.BadGateway, "*/authentication-token": emulator.LostReply,
	} {
		faults = append(faults, emulator.Fault{Kind: kind, Method: http.MethodPost, Path: path})
	}
	tf.Emulator().SetFaults(faults...)
	config := coreWorkspace("") + coreVariable(coreInWorkspace+`key = "K"`) + coreBlock("tfe_team", "ci", "") + coreBlock("tfe_project", "core", "") +
		"resource \"tfe_team_token\" \"sole\" {\n  team_id = tfe_team.ci.id\n}\n"
	// Only the project, which never arrived, and the token, which a repeat regenerates, are sent twice.
	tf.Apply(config).WantWrites(6 + 2)
	tf.Want("tfe_team_token.sole", "token", "*")

	tf.Emulator().SetFaults(emulator.Fault{Kind: emulator.LostReply502, Method: http.MethodPost, Path: "*/authentication-tokens"})
	tf.ApplyFails(config+"resource \"tfe_team_token\" \"named\" {\n  team_id = tfe_team.ci.id\n  description = \"ci\"\n}\n",
		`secret was lost.*delete at-\w+ on the server`).WantWrites(1)
}

func TestTFELostReplyAdoptsNoOlderObject(t *testing.T) {
	tf := acctest.New(t, acctest.NoCassette(acctest.InjectsFaults))
	tf.ApplyOnce(coreWorkspace(""))
	workspace := tf.Attr(coreApp, "id")
	older := tf.TFE(http.MethodPost, "workspaces/"+workspace+"/vars", `{"data": {"type": "vars", "attributes": {"key": "K", "category": "env"}}}`).Get("data.id")
	tf.Emulator().SetFaults(emulator.Fault{Kind: emulator.LostReply502, Method: http.MethodPost, Path: "*/vars"})
	config := coreWorkspace("") + coreVariable(coreInWorkspace+`key = "K"`)
	tf.ApplyFails(config, `already exists.*id = "`+workspace+"/"+older+`"`)
	if tf.Has("tfe_variable.v") {
		t.Fatal("the older variable was adopted")
	}
	tf.Apply(config + fmt.Sprintf("import {\n  to = tfe_variable.v\n  id = \"%s/%s\"\n}\n", workspace, older)).WantNoWrites()
}
