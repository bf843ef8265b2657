package server

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func (p *Provider) begin(ctx context.Context, urn string, inputs *structpb.Struct) (*store.Change, error) {
	kind := kinds.Kind(resource.URN(urn).Type())
	if provider.Behaviours[kind] == nil {
		return nil, fmt.Errorf("the sandbox has no resource %s", kind)
	}
	provider := *instance(ctx).Load()
	return &store.Change{Store: p.Cloud, Kind: kind, URN: urn, Provider: provider, Inputs: props.FromWire(inputs)}, nil
}

func (p *Provider) Check(ctx context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	c, err := p.begin(ctx, req.GetUrn(), req.GetNews())
	if err != nil {
		return nil, err
	}
	if err := provider.AutoName(c.Kind, store.LogicalName(c.URN), req.GetRandomSeed(), props.FromWire(req.GetOlds()),
		c.Inputs); err != nil {
		return nil, err
	}
	response := &rpc.CheckResponse{}
	for _, failure := range provider.Check(c.Provider, c.Kind, c.Inputs) {
		response.Failures = append(response.Failures, &rpc.CheckFailure{Reason: failure})
	}
	provider.CompleteInputs(c.Provider, c.Kind, c.Inputs)
	response.Inputs = props.ToWire(c.Inputs)
	return response, nil
}

// planUpdate plans against the recorded state or, as pulumi-kubernetes does, against the earlier inputs.
func (p *Provider) planUpdate(ctx context.Context, req interface {
	GetUrn() string
	GetOlds() *structpb.Struct
	GetOldInputs() *structpb.Struct
	GetNews() *structpb.Struct
	GetIgnoreChanges() []string
},
) (*store.Change, error) {
	c, err := p.begin(ctx, req.GetUrn(), req.GetNews())
	if err != nil {
		return nil, err
	}
	c.Prior = provider.WithAllTags(props.FromWire(req.GetOlds()))
	if c.Kind.InKubernetes() {
		c.Prior = props.FromWire(req.GetOldInputs())
	}
	return c, provider.MakePlan(c, req.GetIgnoreChanges())
}

func (p *Provider) Diff(ctx context.Context, req *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	c, err := p.planUpdate(ctx, req)
	if err != nil {
		return nil, err
	}
	diff := &rpc.DiffResponse{
		Changes:         rpc.DiffResponse_DIFF_NONE,
		HasDetailedDiff: true,
		DetailedDiff:    map[string]*rpc.PropertyDiff{},
	}
	for _, e := range c.Edits {
		inPlace, replacing := rpc.PropertyDiff_UPDATE, rpc.PropertyDiff_UPDATE_REPLACE
		if e.Before == nil {
			inPlace, replacing = rpc.PropertyDiff_ADD, rpc.PropertyDiff_ADD_REPLACE
		} else if e.After == nil {
			inPlace, replacing = rpc.PropertyDiff_DELETE, rpc.PropertyDiff_DELETE_REPLACE
		}
		detail := &rpc.PropertyDiff{Kind: inPlace}
		if provider.Replaces(c, e) {
			detail.Kind, diff.Replaces = replacing, append(diff.Replaces, e.Path[0])
		}
		diff.DetailedDiff[resource.PropertyPath(props.PlainList(e.Path)).String()] = detail
		diff.Changes, diff.Diffs = rpc.DiffResponse_DIFF_SOME, append(diff.Diffs, e.Path[0])
	}
	diff.Diffs, diff.Replaces = slices.Compact(diff.Diffs), slices.Compact(diff.Replaces)
	diff.DeleteBeforeReplace = len(diff.Replaces) > 0 && provider.DeletesFirst(c)
	return diff, nil
}

func (p *Provider) Create(ctx context.Context, req *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	c, err := p.begin(ctx, req.GetUrn(), req.GetProperties())
	if err != nil {
		return nil, err
	}
	if err := provider.MakePlan(c, nil); err != nil {
		return nil, err
	}
	if req.GetPreview() {
		return &rpc.CreateResponse{Properties: props.ToWire(provider.Shown(c, c.Planned))}, nil
	}
	c.Timeout = req.GetTimeout()
	state, err := provider.ApplyCreation(ctx, c)
	if err != nil {
		return nil, err
	}
	return &rpc.CreateResponse{Id: c.Record.ID, Properties: state}, nil
}

func (p *Provider) Update(ctx context.Context, req *rpc.UpdateRequest) (*rpc.UpdateResponse, error) {
	c, err := p.planUpdate(ctx, req)
	if err != nil {
		return nil, err
	}
	if req.GetPreview() {
		return &rpc.UpdateResponse{Properties: props.ToWire(provider.Shown(c, c.Planned))}, nil
	}
	c.Timeout = req.GetTimeout()
	state, err := provider.ApplyUpdate(ctx, c, req.GetId())
	return &rpc.UpdateResponse{Properties: state}, err
}

func (p *Provider) Delete(ctx context.Context, req *rpc.DeleteRequest) (*emptypb.Empty, error) {
	c, err := p.begin(ctx, req.GetUrn(), req.GetOldInputs())
	if err != nil {
		return nil, err
	}
	c.Timeout = req.GetTimeout()
	defer c.Lock()()
	key, err := provider.Locate(ctx, c, store.Delete, req.GetId())
	if err != nil {
		return nil, err
	}
	if r := c.Get(c.Kind, key); r != nil && r.State.Bool("skipDestroy") {
		return &emptypb.Empty{}, nil
	}
	if err := provider.Delete(c.Store, c.Kind, key); err != nil {
		return nil, err
	}
	return &emptypb.Empty{}, c.Linger(ctx, c.Call(store.Delete))
}

// Read serves refresh, `get` and import.
func (p *Provider) Read(ctx context.Context, req *rpc.ReadRequest) (*rpc.ReadResponse, error) {
	c, err := p.begin(ctx, req.GetUrn(), req.GetInputs())
	if err != nil {
		return nil, err
	}
	defer c.Lock()()
	key, err := provider.Locate(ctx, c, store.Read, req.GetId())
	if err != nil {
		return nil, err
	}
	r := c.Get(c.Kind, key)
	if r == nil {
		return &rpc.ReadResponse{}, nil
	}
	state := provider.Shown(c, r.State)
	for _, name := range provider.Behaviours[c.Kind].Unread {
		if req.GetProperties().GetFields()[name] == nil {
			delete(state, name)
		}
	}
	inputs := refreshed(c.Inputs, state)
	if c.Inputs[provider.DefaultsKey] == nil {
		inputs = state.Clone()
		maps.DeleteFunc(inputs, func(key string, value any) bool {
			_, isInput := provider.SpecOf(c.Provider, c.Kind).InputProperties[key]
			return !isInput || !props.IsSet(value)
		})
	}
	inputs.Set(provider.DefaultsKey, c.Inputs.Strs(provider.DefaultsKey))
	return &rpc.ReadResponse{Id: r.ID, Properties: props.ToWire(state), Inputs: props.ToWire(inputs)}, nil
}

// refreshed returns the live values of the inputs that the program gave.
func refreshed(inputs, state props.Object) props.Object {
	result := props.Object{}
	for key, given := range inputs {
		switch {
		case props.AsObject(given) != nil:
			result.SetAt([]string{key}, refreshed(props.AsObject(given), props.AsObject(state[key])))
		case provider.Canonical(given, true) == provider.Canonical(state[key], true):
			result[key] = given
		default:
			result.SetAt([]string{key}, state[key])
		}
	}
	return result
}
