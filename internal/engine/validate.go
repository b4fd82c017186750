package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine/value"
)

// validate checks what SDKv2 cannot: relations between values. Anything that
// depends on an unknown value passes, and is checked again once it is known.
func (m *model) validate(config cty.Value) []error {
	problems := m.root.validate(scope{config}, address{})
	for name, text := range value.Entries(value.Get(config, timeoutsBlock)) {
		if d, err := time.ParseDuration(asText(text)); value.IsSet(text) && (err != nil || d < 0) {
			problems = append(problems, cty.GetAttrPath(timeoutsBlock).NewErrorf(`timeouts.%s is %q, not a duration such as "45m"`, name, asText(text)))
		}
	}
	if hook := m.Overrides.Validate; hook != nil {
		if err := hook(config); err != nil {
			problems = append(problems, err)
		}
	}
	return problems
}

func (b *block) validate(s scope, at address) (problems []error) {
	for _, f := range b.fields {
		written, here := f.in(s[len(s)-1]), at.field(f)
		if !written.IsKnown() || f.isOutput() {
			continue
		}
		for _, problem := range f.violations(s, written) {
			problems = append(problems, here.path.NewErrorf("%s %s", here.name, problem))
		}
		if f.block == nil {
			continue
		}
		for i, object := range value.Elements(written) {
			inside := here.index(i)
			if f.typ.IsSetType() {
				inside = here // Terraform cannot point into a set
			}
			if value.IsSet(object) {
				problems = append(problems, f.block.validate(s.enter(object), inside)...)
			}
		}
	}
	return problems
}

func (f *field) violations(s scope, written cty.Value) (found []string) {
	c := f.Constraints
	report := func(format string, args ...any) { found = append(found, fmt.Sprintf(format, args...)) }
	isSet := func(ref Ref) bool { return s.get(ref).IsKnown() && !value.IsZero(s.get(ref)) }
	isUnset := func(ref Ref) bool { return value.IsZero(s.get(ref)) }

	if value.IsZero(written) {
		for _, others := range [][]Ref{c.ExactlyOneOf, c.AtLeastOneOf} {
			if len(others) > 0 && (!f.isWritten(written) || f.typ == cty.String) && !slices.ContainsFunc(others, func(ref Ref) bool { return !isUnset(ref) }) {
				report("or %s must be set", joinRefs(others))
			}
		}
		replaced := slices.ContainsFunc(c.Conflicts, func(ref Ref) bool { return !isUnset(ref) })
		for _, ref := range slices.Sorted(maps.Keys(c.RequiredWhen)) {
			if other := asText(s.get(ref)); slices.Contains(c.RequiredWhen[ref], other) && !replaced {
				report("must be set when %s is %q", ref.name(), other)
			}
		}
		return found
	}

	if f.Single && len(value.Elements(written)) > 1 {
		report("may be written only once")
	}
	if f.block == nil && f.typ.IsCollectionType() && !f.typ.IsMapType() && slices.ContainsFunc(value.Elements(written), cty.Value.IsNull) {
		report("has a null element")
	}
	for _, ref := range slices.Concat(c.Conflicts, c.ExactlyOneOf) {
		if isSet(ref) {
			report("cannot be set together with %s", ref.name())
		}
	}
	for _, ref := range c.RequiredWith {
		if s.get(ref).IsNull() || isUnset(ref) && !s.get(ref).Type().IsPrimitiveType() {
			report("needs %s to be set too", ref.name())
		}
	}
	for _, ref := range slices.Sorted(maps.Keys(c.OnlyWhen)) {
		if other := s.get(ref); other.IsKnown() && !slices.Contains(c.OnlyWhen[ref], asText(other)) {
			allowed := slices.DeleteFunc(slices.Clone(c.OnlyWhen[ref]), func(text string) bool { return text == "" })
			report("can be set only when %s is %s", ref.name(), `"`+strings.Join(allowed, `" or "`)+`"`)
		}
	}
	return found
}

func (r Ref) name() string { return strings.TrimLeft(string(r), "./") }

func joinRefs(refs []Ref) string {
	names := make([]string, len(refs))
	for i, ref := range refs {
		names[i] = ref.name()
	}
	return strings.Join(names, " or ")
}
