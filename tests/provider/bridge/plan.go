package main

import (
	"context"
	"strconv"
	"strings"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/go-cty/cty/msgpack"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
)

// planner gives a running provider the one call that Pulumi's fork of the SDK adds. In the fork, that call reports
// the SDK's own diff and lets the bridge drop ignored paths from it. Over the protocol, ignored paths get their prior
// values before the plan, as in Terraform, and the diff says only whether the plan is a replacement.
type planner struct {
	tfprotov5.ProviderServer
	resources map[string]*schema.Resource
}

// ignoredKey leads, in a context, to the shim.IgnoreChanges of the plan.
type ignoredKey struct{}

func (p planner) PlanResourceChangeExtra(
	ctx context.Context, req *schema.PlanResourceChangeExtraRequest,
) (*schema.PlanResourceChangeExtraResponse, error) {
	// The bridge reads the response even if there is an error.
	response := &schema.PlanResourceChangeExtraResponse{InstanceDiff: terraform.NewInstanceDiff()}
	if ignored, _ := ctx.Value(ignoredKey{}).(shim.IgnoreChanges); ignored != nil {
		if err := p.ignore(&req.PlanResourceChangeRequest, ignored()); err != nil {
			return response, err
		}
	}
	planned, err := p.PlanResourceChange(ctx, &req.PlanResourceChangeRequest)
	if err != nil {
		return response, err
	}
	response.PlanResourceChangeResponse = *planned
	for _, path := range planned.RequiresReplace {
		response.InstanceDiff.Attributes[path.String()] = &terraform.ResourceAttrDiff{RequiresNew: true}
	}
	return response, nil
}

func (p planner) ignore(req *tfprotov5.PlanResourceChangeRequest, paths map[string]struct{}) error {
	shape := p.resources[req.TypeName].CoreConfigSchema().ImpliedType()
	prior, err := msgpack.Unmarshal(req.PriorState.MsgPack, shape)
	if err != nil {
		return err
	}
	for _, packed := range []*tfprotov5.DynamicValue{req.Config, req.ProposedNewState} {
		value, err := msgpack.Unmarshal(packed.MsgPack, shape)
		if err != nil {
			return err
		}
		for path := range paths {
			value = withPrior(value, prior, path)
		}
		if packed.MsgPack, err = msgpack.Marshal(value, shape); err != nil {
			return err
		}
	}
	return nil
}

// withPrior copies a part of prior into value. The path is the SDK's, such as "scaling_config.0.desired_size".
func withPrior(value, prior cty.Value, path string) cty.Value {
	if path == "" {
		return prior
	}
	if !value.IsKnown() || prior.IsNull() {
		return value
	}
	step, rest, _ := strings.Cut(path, ".")
	switch shape := value.Type(); {
	case shape.IsMapType():
		return withPriorKey(value, prior, path) // A key may have dots in it.
	case value.IsNull():
	case shape.IsObjectType() && shape.HasAttribute(step):
		fields := value.AsValueMap()
		fields[step] = withPrior(fields[step], prior.GetAttr(step), rest)
		return cty.ObjectVal(fields)
	case shape.IsListType():
		items, priors := value.AsValueSlice(), prior.AsValueSlice()
		if i, err := strconv.Atoi(step); err == nil && i < min(len(items), len(priors)) {
			items[i] = withPrior(items[i], priors[i], rest)
			return cty.ListVal(items)
		}
	}
	return value
}

func withPriorKey(value, prior cty.Value, key string) cty.Value {
	entries := map[string]cty.Value{}
	if !value.IsNull() && value.LengthInt() > 0 {
		entries = value.AsValueMap()
	}
	delete(entries, key)
	if old, had := prior.AsValueMap()[key]; had {
		entries[key] = old
	}
	if len(entries) == 0 {
		return cty.MapValEmpty(value.Type().ElementType())
	}
	return cty.MapVal(entries)
}
