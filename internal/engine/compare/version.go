package compare

import (
	"slices"
	"strconv"
	"strings"
)

// Version matches a version with any that it is a prefix of: "1.34" with
// "1.34.1-gke.100", but not with "1.3". An alias such as "latest" matches
// whatever the server chose, and stays in state as written.
var Version = Comparison{
	Equal: func(written, live string) bool {
		if order, ok := VersionOrder(written, live); ok {
			return order == 0
		}
		return written == live
	},
	Resolves: func(written string) bool { return !IsVersionAlias(written) },
}

// IsVersionAlias reports whether the text names a version without giving its number.
func IsVersionAlias(text string) bool {
	_, numeric := versionNumbers(text)
	return text != "" && !numeric
}

// VersionOrder is negative when pin is older than live, positive when it is
// newer, and zero when live satisfies it. ok is false unless both are numeric.
func VersionOrder(pin, live string) (order int, ok bool) {
	a, okA := versionNumbers(pin)
	b, okB := versionNumbers(live)
	return slices.Compare(a, b[:min(len(a), len(b))]), okA && okB
}

func versionNumbers(version string) ([]int, bool) {
	var numbers []int
	for part := range strings.SplitSeq(strings.Replace(strings.TrimSuffix(version, "."), "-gke", "", 1), ".") {
		n, err := strconv.Atoi(part)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, true
}
