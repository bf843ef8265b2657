package server

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// withoutDefaults is inputs as the program gave them.
func withoutDefaults(inputs any) any {
	if items, isList := inputs.([]any); isList {
		given := make([]any, len(items))
		for i, item := range items {
			given[i] = withoutDefaults(item)
		}
		return given
	}
	fields := props.AsObject(inputs)
	if fields == nil {
		return inputs
	}
	given := map[string]any{}
	for key, value := range fields {
		if !strings.HasPrefix(key, "__") && !slices.Contains(fields.Strs(provider.DefaultsKey), key) {
			given[key] = withoutDefaults(value)
		}
	}
	return given
}

// diffInputs compares a resource that is not modelled. It never replaces one.
func diffInputs(req *rpc.DiffRequest) *rpc.DiffResponse {
	isZero := func(value any) bool { return !props.IsSet(value) }
	given := func(inputs *structpb.Struct) props.Object {
		return props.AsObject(props.Without(withoutDefaults(map[string]any(props.FromWire(inputs))), isZero))
	}
	olds, news := given(req.GetOldInputs()), given(req.GetNews())
	both := maps.Clone(olds)
	maps.Copy(both, news)
	diff := &rpc.DiffResponse{Changes: rpc.DiffResponse_DIFF_NONE}
	for _, key := range props.SortedKeys(both) {
		if props.Encode(olds[key]) != props.Encode(news[key]) {
			diff.Changes, diff.Diffs = rpc.DiffResponse_DIFF_SOME, append(diff.Diffs, key)
		}
	}
	return diff
}

// settled is a recorded state as the sandbox would have left it: the inputs that made it plan no change of it.
func (p lenient) settled(ctx context.Context, urn string, olds, oldInputs *structpb.Struct, ignored []string,
) *structpb.Struct {
	kind := kinds.Kind(resource.URN(urn).Type())
	if !p.isResumed() || kind.InKubernetes() {
		return olds
	}
	recorded, state := props.FromWire(oldInputs), provider.WithAllTags(props.FromWire(olds))
	inputs := props.AsObject(withoutDefaults(map[string]any(recorded)))
	if name := provider.Behaviours[kind].AutoName; name != "" {
		inputs.Set(name, recorded.Get(name))
	}
	c := &store.Change{Store: p.Cloud, Kind: kind, Provider: *instance(ctx).Load(), Inputs: inputs, Prior: state}
	provider.Check(c.Provider, kind, inputs) // It converts the values as it will the new ones.
	if provider.MakePlan(c, ignored) != nil || len(c.Edits) == 0 {
		return olds
	}
	state = state.Clone()
	for _, e := range c.Edits {
		if e.After != props.Unknown && e.Path[0] != "region" {
			state.SetAt(e.Path, e.After)
		}
	}
	if state.Has("tagsAll") {
		state["tagsAll"] = state["tags"]
	}
	return props.ToWire(state)
}

// recorded gives what is not modelled the outputs that a state has for it, other than those that were its inputs.
func (p lenient) recorded(urn, id string, given, oldInputs *structpb.Struct) *structpb.Struct {
	defer p.Cloud.Lock()()
	state, inputs := props.FromWire(given), props.FromWire(oldInputs)
	if resumed := p.Cloud.Rehearsal.Resumed; resumed != nil {
		it := store.Identity{Kind: kinds.Kind(resource.URN(urn).Type()), ID: id}
		for key, value := range resumed.Outputs[it].Clone() {
			if state[key] == nil && inputs[key] == nil {
				state[key] = value
			}
		}
	}
	return props.ToWire(state)
}
