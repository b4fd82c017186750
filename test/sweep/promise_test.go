package sweep

import (
	"regexp"
	"strings"

	"terraform.local/plumbline/mmv1/spec"
)

var (
	inconsistency  = regexp.MustCompile(`(?m)^\s+- \.(\S+): (.*)$`)
	nullBecameZero = regexp.MustCompile(`^was null, but now cty\.(False|StringVal\(""\)|NumberIntVal\(0\)|\w+Empty)`)
	index          = regexp.MustCompile(`\[[^]]*\]`)
)

// brokenPromises returns the values that an apply left otherwise than it had planned them.
// From a provider on SDKv2, Terraform only logs these.
func (p *probe) brokenPromises(log string, c config) (problems []string) {
	_, entry, _ := strings.Cut(log, "produced an unexpected new value for "+p.address()+", but we are tolerating it")
	entry, _, _ = strings.Cut(entry, "[WARN]")
	for _, match := range inconsistency.FindAllStringSubmatch(entry, -1) {
		path := index.ReplaceAllString(match[1], "")
		if !nullBecameZero.MatchString(match[2]) && !p.isCompletedByServer(p.Field(path), c) {
			problems = append(problems, "unlike its plan, "+path+": "+match[2])
		}
	}
	return problems
}

// isCompletedByServer reports whether state may show more than was planned: "/20" as a range, "1.34" in full,
// the server's own keys, Autopilot's own settings, or a change that was made through another field.
func (p *probe) isCompletedByServer(f *spec.Field, c config) bool {
	return f != nil && (f.ServerKeys != nil || f.Autopilot != "" || f.Compare == "cidr" || f.Compare == "version" ||
		f.Nearest(func(at *spec.Field) bool { return p.hint(at).Mirrors && !c.has(at) }) != nil)
}
