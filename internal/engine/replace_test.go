package engine

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
)

// planCreate plans the new object of a replacement. private is from the plan of the old one, unless that is tainted.
func (tf *terraform) planCreate(members string, private []byte) *tfprotov5.PlanResourceChangeResponse {
	return must(tf.server.PlanResourceChange(context.Background(),
		&tfprotov5.PlanResourceChangeRequest{TypeName: "widget", Config: tf.wire(tf.config(members)), PriorPrivate: private}))
}

// deleteFor applies the first half of a replacement.
func (tf *terraform) deleteFor(create *tfprotov5.PlanResourceChangeResponse) *tfprotov5.ApplyResourceChangeResponse {
	return must(tf.server.ApplyResourceChange(context.Background(),
		&tfprotov5.ApplyResourceChangeRequest{TypeName: "widget", PriorState: tf.wire(tf.state), PlannedPrivate: create.PlannedPrivate}))
}

// taint leaves a widget whose create has failed.
func (tf *terraform) taint(members string) {
	tf.cloud.fail["create"] = errors.New("refused")
	tf.try(context.Background(), tf.config(members))
	tf.refresh()
}

func TestUnfinishedObjectIsSparedOnlyForItsOwnConfiguration(t *testing.T) {
	for name, c := range map[string]struct {
		failed, next, project string
		spared                bool
	}{
		"unchanged":                   {`"spot": true`, `"spot": true`, "p", true},
		"changed in place":            {`"note": "a"`, `"note": "b"`, "p", true},
		"a default no longer written": {`"spot": false, "project": "p"`, ``, "p", true},
		"immutable value changed":     {`"spot": true`, `"spot": false`, "p", false},
		"immutable value removed":     {`"spot": true`, ``, "p", false},
		"provider's default changed":  {``, ``, "q", false},
		"namesake in another project": {`"project": "q"`, ``, "p", false},
	} {
		tf := newTerraform(t)
		tf.taint(c.failed)
		tf.server.client = settings{"project": cty.StringVal(c.project)}
		err := asError(tf.deleteFor(tf.planCreate(c.next, nil)).Diagnostics)
		if spared := !tf.cloud.object.IsNull(); err != nil || spared != c.spared {
			t.Errorf("%s: spared is %v, with error %v", name, spared, err)
		}
	}
}

func TestUnfinishedObjectThatIsDestroyedIsNotSaidToBeKept(t *testing.T) {
	tf := newTerraform(t)
	tf.taint(``)
	tf.plan(tf.model.null())
	if warnings := messages(tf.planCreate(``, nil).Diagnostics, tfprotov5.DiagnosticSeverityWarning); strings.Contains(warnings, "keeps the object") {
		t.Fatal(warnings)
	}
}

func TestDeleteOfAReplacementKnowsWhatWasOwned(t *testing.T) {
	tf := newTerraform(t)
	tf.apply(`"tier": "gold"`)
	tf.model.Overrides.Delete = func(_ context.Context, op *Op) error {
		if !op.Owns("tier") {
			t.Error("the delete has no record of ownership")
		}
		return errors.New("refused")
	}
	const next = `"spot": true`
	failed := tf.deleteFor(tf.planCreate(next, tf.plan(tf.config(next)).PlannedPrivate))
	if !must(decodePrivate(failed.Private)).owned()["tier"] {
		t.Error("the failed delete lost the record of ownership")
	}
}

func TestPanicKeepsWhatWasDone(t *testing.T) {
	tf := newTerraform(t)
	crash := func(context.Context, *Op, *Step) error { panic("boom") }
	tf.model.Routes[1].Override, tf.model.Routes[3].Override = crash, crash
	expectError(t, asError(tf.try(t.Context(), tf.config(`"key": "k"`))), "boom")
	tf.expect(tf.state, "id", `"p/w"`)
	expectError(t, asError(tf.try(t.Context(), tf.config(`"note": "n", "size": 5`))), "boom")
	tf.expect(tf.state, "note", `"n"`)

	tf = newTerraform(t)
	tf.model.Overrides.Read = func(context.Context, *Op) (cty.Value, error) { panic("boom") }
	expectError(t, asError(tf.try(t.Context(), tf.config(``))), "boom")
	tf.expect(tf.state, "id", `"p/w"`)
}
