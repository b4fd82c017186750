package gcp

import (
	"maps"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine"
	"terraform.local/plumbline/internal/engine/value"
)

const attributionLabel = "goog-terraform-provisioned"

// TerraformLabels returns the default function of terraform_labels: the provider's
// default labels and its attribution label, under those of the named field.
func TerraformLabels(field string) func(*engine.Plan) (cty.Value, error) {
	return func(plan *engine.Plan) (cty.Value, error) {
		own, defaults := value.Get(plan.Config, field), plan.Client.Setting("default_labels")
		attribute := plan.Client.Setting("add_terraform_attribution_label")
		strategy := plan.Client.Setting("terraform_attribution_label_addition_strategy")
		if !cty.TupleVal([]cty.Value{own, defaults, attribute, strategy}).IsWhollyKnown() {
			return cty.DynamicVal, nil
		}
		labels := value.Entries(defaults)
		_, attributed := value.Entries(value.Get(plan.Prior, "terraform_labels"))[attributionLabel]
		if !attribute.RawEquals(cty.False) && (plan.Prior.IsNull() || attributed || strategy.RawEquals(cty.StringVal("PROACTIVE"))) {
			labels[attributionLabel] = cty.StringVal("true")
		}
		maps.Copy(labels, value.Entries(own))
		maps.DeleteFunc(labels, func(_ string, label cty.Value) bool { return label.IsNull() })
		return cty.ObjectVal(labels), nil
	}
}
