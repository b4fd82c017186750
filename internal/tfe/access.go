package tfe

import (
	"slices"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine"
	"terraform.local/plumbline/internal/engine/value"
)

// AccessLevels names the fields of an access that is a fixed level, or Custom and spelled out
// in Details. The API always shows the details, and refuses them beside a fixed level.
type AccessLevels struct {
	Level, Custom string
	Details       []string
}

func (a *AccessLevels) governs(name string) bool {
	return a != nil && (name == a.Level || slices.Contains(a.Details, name))
}

func (a *AccessLevels) plan(p *engine.Plan) {
	if a == nil {
		return
	}
	unwritten := func(name string) bool { return value.IsZero(value.Get(p.Config, name)) }
	if unwritten(a.Level) {
		p.Set(a.Level, cty.StringVal(a.Custom))
	}
	if !p.Changes(a.Level) || value.Text(p.Planned, a.Level) == a.Custom {
		return
	}
	for _, name := range a.Details {
		if unwritten(name) {
			p.Set(name, cty.DynamicVal)
		}
	}
}

// sends reports whether an update carries the field. A move to the custom level carries
// all the details, so that the result is the plan's whatever the server would assume.
func (a *AccessLevels) sends(name string, after cty.Value, changed []string) bool {
	if name == a.Level {
		return slices.ContainsFunc(changed, a.governs)
	}
	return value.Text(after, a.Level) == a.Custom && (slices.Contains(changed, name) || slices.Contains(changed, a.Level))
}
