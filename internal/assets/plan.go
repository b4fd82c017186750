package assets

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxPlanSize is the most bytes of UTF-8 that a plan may have, since it is held in memory.
const MaxPlanSize = 256 << 20

// Plan is the part of `terraform show -json` that assets are made from.
// terraform-json's type would decode the state and every planned value a second time.
type Plan struct {
	FormatVersion   string           `json:"format_version"`
	PlannedValues   *struct{}        `json:"planned_values"`
	Errored         bool             `json:"errored"`
	ResourceChanges []resourceChange `json:"resource_changes"`
	Configuration   struct {
		Providers map[string]block `json:"provider_config"`
		Root      module           `json:"root_module"`
	} `json:"configuration"`
}

type resourceChange struct {
	Address, Mode, Type, Name string
	ModuleAddress             string `json:"module_address"`
	ProviderName              string `json:"provider_name"`
	Change                    struct {
		Actions         []string
		Before, After   json.RawMessage
		AfterUnknown    json.RawMessage `json:"after_unknown"`
		BeforeSensitive json.RawMessage `json:"before_sensitive"`
		AfterSensitive  json.RawMessage `json:"after_sensitive"`
	}
}

type module struct {
	Resources []block
	Calls     map[string]struct{ Module module } `json:"module_calls"`
}

// block is the configuration of a resource or a provider.
type block struct {
	Address     string
	Provider    string `json:"provider_config_key"`
	Expressions map[string]json.RawMessage
}

const howToMake = "make one with `terraform plan -out=tfplan` and `terraform show -json tfplan`"

// ReadPlan reads a plan in UTF-8 or, after a byte order mark, UTF-16.
func ReadPlan(r io.Reader) (*Plan, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxPlanSize+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > MaxPlanSize:
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", MaxPlanSize>>20)
	case len(bytes.TrimSpace(text)) == 0:
		return nil, errors.New("it is empty; " + howToMake)
	case bytes.HasPrefix(text, []byte("PK")):
		return nil, errors.New("it is a saved plan; turn it into JSON with `terraform show -json`")
	}
	var plan Plan
	err = json.Unmarshal(text, &plan)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("it is not one JSON document (byte %d: %w); %s", syntax.Offset, err, howToMake)
	}
	switch mismatch, _ := errors.AsType[*json.UnmarshalTypeError](err); {
	case mismatch != nil && mismatch.Field != "":
		return nil, fmt.Errorf("it is not a plan, since %s cannot be a JSON %s; %s", mismatch.Field, mismatch.Value, howToMake)
	case plan.Errored:
		return nil, errors.New("planning ended in an error, so resources may be missing from it")
	case err != nil || plan.PlannedValues == nil:
		return nil, errors.New("it is not a plan, since it has no planned_values; " + howToMake)
	case !strings.HasPrefix(plan.FormatVersion, "1."):
		return nil, fmt.Errorf("its format_version is %q, and only 1.x can be read", plan.FormatVersion)
	}
	return &plan, nil
}

// configurationOf returns the block that a change comes from, or nil if it has been removed.
func (p *Plan) configurationOf(change *resourceChange) *block {
	in := p.Configuration.Root
	steps, _ := hclsyntax.ParseTraversalAbs([]byte(change.ModuleAddress), "", hcl.InitialPos) // the root module has none
	isName := true                                                                            // "module" and a name take turns
	for _, step := range steps {
		if attribute, ok := step.(hcl.TraverseAttr); ok {
			if isName {
				in = in.Calls[attribute.Name].Module
			}
			isName = !isName
		}
	}
	for i, resource := range in.Resources {
		if resource.Address == change.Type+"."+change.Name {
			return &in.Resources[i]
		}
	}
	return nil
}

// constant returns an argument that is written as a literal string. Of any other expression,
// a plan has only the names that it refers to.
func (b block) constant(name string) string {
	var expression struct {
		Value string `json:"constant_value"`
	}
	_ = json.Unmarshal(b.Expressions[name], &expression) // anything else is no constant
	return expression.Value
}
