package schemadiff

import (
	"slices"
	"strings"

	"terraform.local/plumbline/mmv1/spec"
)

// conflictTightened finds relations between fields that refuse a configuration which was valid.
// Such a configuration sets no new field and no new enum value, so a relation that needs one is harmless.
func conflictTightened(e edit) string {
	if e.is == nil || e.is.Output {
		return ""
	}
	findings := slices.Concat(e.newAlternatives(), e.newDemands())
	if e.was != nil && !e.was.Output {
		findings = slices.Concat(findings, e.newConflicts(), e.newCompanions(), e.newConditions())
	}
	return all(findings...)
}

func (v *view) isSettable(path string) bool { return v.fields[path] != nil && !v.fields[path].Output }

func (v *view) isRequired(path string) bool { return v.fields[path] != nil && v.fields[path].Required }

// canHold reports whether a configuration can give a field the value. "" is unset.
func (v *view) canHold(path, value string) bool {
	if value == "" {
		return !v.isRequired(path)
	}
	return v.isSettable(path) && (len(v.fields[path].EnumValues) == 0 || slices.Contains(v.fields[path].EnumValues, value))
}

func conflicts(f *spec.Field) []string {
	paths := resolveAll(f, f.Conflicts, f.ExactlyOneOf)
	if f.Autopilot == "rejected" {
		paths = append(paths, spec.AutopilotSwitch)
	}
	return paths
}

func (e edit) newConflicts() (findings []string) {
	for _, other := range missing(conflicts(e.is), conflicts(e.was)) {
		if e.before.isSettable(other) && !slices.Contains(conflicts(e.before.fields[other]), e.was.Path()) {
			findings = append(findings, "now conflicts with "+code(other))
		}
	}
	return findings
}

func (e edit) newCompanions() (findings []string) {
	for _, other := range missing(resolveAll(e.is, e.is.RequiredWith), resolveAll(e.was, e.was.RequiredWith)) {
		findings = append(findings, when(!e.before.isRequired(other), "now needs "+code(other)))
	}
	return findings
}

// alternatives returns the groups of fields, of each of which the field demands that one is set.
func alternatives(f *spec.Field) (groups [][]string) {
	for _, others := range [][]spec.Ref{f.ExactlyOneOf, f.AtLeastOneOf} {
		if len(others) > 0 {
			groups = append(groups, append([]string{f.Path()}, resolveAll(f, others)...))
		}
	}
	return groups
}

func (e edit) newAlternatives() (findings []string) {
	for _, group := range alternatives(e.is) {
		within := func(narrower []string) bool { return len(missing(narrower, group)) == 0 }
		demanded := func(path string) bool {
			f := e.before.fields[path]
			return f != nil && (f.Required || slices.ContainsFunc(alternatives(f), within))
		}
		findings = append(findings, when(!slices.ContainsFunc(group, demanded), "now needs one of "+code(strings.Join(group, ", "))+" to be set"))
	}
	return findings
}

// conditions returns an only_when or a required_when by the paths that it names.
func conditions(f *spec.Field, byRef map[spec.Ref][]string) map[string][]string {
	byPath := map[string][]string{}
	for ref, values := range byRef {
		byPath[f.Resolve(ref)] = values
	}
	return byPath
}

func (e edit) newConditions() (findings []string) {
	before, after := conditions(e.was, e.was.OnlyWhen), conditions(e.is, e.is.OnlyWhen)
	for _, other := range keys(after) {
		allowed, limited := before[other]
		if !e.before.isSettable(other) {
			allowed, limited = []string{""}, true
		}
		tighter := !limited || len(missing(allowed, after[other])) > 0
		findings = append(findings, when(tighter, "can now be set only when "+code(other)+" is one of "+code(yamlOf(after[other]))))
	}
	return findings
}

func (e edit) newDemands() (findings []string) {
	var before map[string][]string
	if e.was != nil {
		if e.was.Required {
			return nil
		}
		before = conditions(e.was, e.was.RequiredWhen)
	}
	after := conditions(e.is, e.is.RequiredWhen)
	for _, other := range keys(after) {
		for _, value := range missing(after[other], before[other]) {
			findings = append(findings, when(e.before.canHold(other, value), "is now required when "+code(other)+" is "+code(`"`+value+`"`)))
		}
	}
	return findings
}
