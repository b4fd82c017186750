package emit

import (
	"slices"

	"terraform.local/plumbline/mmv1/spec"
)

// This file puts into words what internal/engine/plan_field.go does.

var disruptionPhrases = map[spec.Disruption]string{
	"recreates_nodes":          ", and **recreates the nodes**",
	"interrupts_control_plane": ", and **interrupts the control plane**",
}

// around returns the nearest block around the field that matches, or nil.
func around(f *spec.Field, matches func(*spec.Field) bool) *spec.Field {
	return f.Nearest(func(at *spec.Field) bool { return at != f && matches(at) })
}

// onChange says what giving the argument another value does, or "" for a block that leaves this to its arguments.
func onChange(f *spec.Field) string {
	rule := f.ChangeRule()
	member := around(f, func(at *spec.Field) bool { return at.Key != "" })
	switch {
	case f.Type == spec.NestedObject && !f.Presence && !isImmutableThroughout(f):
		return ""
	case f.Key != "":
		return "blocks are matched by " + code(f.Key) + ", and each is added, updated or replaced on its own"
	case f.WriteOnly && len(f.ChangesWith) > 0:
		return "nothing is planned, as the value is not stored; a change of " +
			series(mapped(f.ChangesWith, func(ref spec.Ref) string { return refName(f, ref) }), "or") + " sends it again"
	case f.WriteOnly:
		return "nothing is planned, as the value is not stored"
	case rule == nil: // labels, which are sent as terraform_labels
		return "updates in place"
	case rule.Immutable && member != nil:
		return "**replaces this " + code(member.Name) + "**, and nothing else"
	case rule.Immutable:
		return "**replaces the resource**"
	case len(f.ReplacesWhen) > 0:
		return "updates in place, but **replaces the resource** once " + series(mapped(f.ReplacesWhen, code), "or") + " is set"
	case rule.CreateOnly:
		return "changes only state, as the value is used only on create"
	case rule.Update.ID() == "":
		return "changes only state, as the value steers the provider"
	default:
		return "updates in place" + disruptionPhrases[f.Disruption()] +
			when(f.PinnedAgainst != "", "; a version older than the running one plans nothing, unless "+code(spec.AllowDowngrade)+" is true")
	}
}

func isImmutableThroughout(f *spec.Field) bool {
	rule := f.ChangeRule()
	return rule != nil && rule.Immutable && !slices.ContainsFunc(f.Properties, func(inner *spec.Field) bool { return !inner.Output && !isImmutableThroughout(inner) })
}

// onRemoval says what deleting the argument from the configuration does, or "" if it cannot be deleted.
func onRemoval(f *spec.Field) string {
	const keeps = "keeps its value"
	rule := f.ChangeRule()
	isFixed := f.Removal() == spec.Keep || rule != nil && (rule.Immutable || rule.CreateOnly)
	unit := around(f, func(at *spec.Field) bool { return at.Type == spec.Array && at.Key == "" })
	switch {
	case f.Required:
		return ""
	case f.WriteOnly:
		return "nothing is planned"
	case f.Key != "":
		return "a block that this configuration had is deleted; with no block left, all are left alone"
	case unit != nil && f.IsComputed():
		return keeps + " until something else in " + code(unit.Name) + " changes"
	case unit != nil:
		return "counts as a change of " + code(unit.Name)
	case f.OnRemove == spec.Replace:
		return "**replaces the resource**"
	case f.VersionOf != "":
		return "is counted by the provider again"
	case isFixed:
		return keeps
	case f.DefaultFromProvider != "" || f.DefaultFunc != "":
		return "goes back to its default"
	case f.Type == spec.NestedObject:
		return onBlockRemoval(f)
	}
	effect := "is cleared"
	switch {
	case f.IsComputed() && f.Removal() == spec.Inherit:
		effect = "goes back to the inherited value"
	case f.ResetTo != nil:
		effect = "resets to " + hcl(f, f.ResetTo)
	case f.DefaultValue != nil:
		effect = "resets to " + hcl(f, f.DefaultValue)
	case f.Additive:
		return "its own entries are removed, and those of others stay"
	case f.Type == spec.Boolean && !f.Nullable:
		effect = "resets to `false`"
	case typeNames[f.Type] == "Number" && !f.Nullable:
		effect = "resets to `0`"
	}
	return effect + when(f.IsComputed(), ", if this configuration had set it") +
		when(f.AdditiveWhen != "", "; while "+code(f.AdditiveWhen)+" is true, the entries of others stay") +
		when(f.Autopilot != "", "; on Autopilot it "+keeps)
}

func onBlockRemoval(f *spec.Field) string {
	switch {
	case f.IsComputed():
		return "the block stays, and each argument that this configuration had set follows its own rule"
	case mayHoldKeptValue(f):
		return "the block is taken away, unless it holds a value that removal keeps; each argument then follows its own rule"
	default:
		return "the block is taken away"
	}
}

func mayHoldKeptValue(block *spec.Field) bool {
	return slices.ContainsFunc(block.Properties, func(f *spec.Field) bool {
		keeps, rule := f.OnRemove == spec.Keep, f.ChangeRule()
		if f.Type == spec.NestedObject && !keeps {
			return mayHoldKeptValue(f)
		}
		return !f.Output && (rule != nil && rule.Immutable || keeps && !f.IsComputed())
	})
}
