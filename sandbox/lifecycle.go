package sandbox

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

func (p *server) begin(ctx context.Context, urn string, inputs *structpb.Struct) (*change, error) {
	kind := Kind(resource.URN(urn).Type())
	if behaviours[kind] == nil {
		return nil, fmt.Errorf("the sandbox has no resource %s", kind)
	}
	provider := *instance(ctx).Load()
	return &change{Sandbox: p.cloud, kind: kind, urn: urn, provider: provider, inputs: fromWire(inputs)}, nil
}

func (c *change) call(op Op) Call {
	timeout := time.Duration(c.timeout * float64(time.Second))
	return Call{Op: op, Kind: c.kind, Name: logicalName(c.urn), Args: c.inputs, Provider: c.provider, Timeout: timeout}
}

func (p *server) Check(ctx context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	c, err := p.begin(ctx, req.GetUrn(), req.GetNews())
	if err != nil {
		return nil, err
	}
	if err := autoName(c.kind, logicalName(c.urn), req.GetRandomSeed(), fromWire(req.GetOlds()), c.inputs); err != nil {
		return nil, err
	}
	response := &rpc.CheckResponse{}
	for _, failure := range c.provider.check(c.kind, c.inputs) {
		response.Failures = append(response.Failures, &rpc.CheckFailure{Reason: failure})
	}
	c.provider.completeInputs(c.kind, c.inputs)
	response.Inputs = toWire(c.inputs)
	return response, nil
}

// planUpdate plans against the recorded state or, as pulumi-kubernetes does, against the earlier inputs.
func (p *server) planUpdate(ctx context.Context, req interface {
	GetUrn() string
	GetOlds() *structpb.Struct
	GetOldInputs() *structpb.Struct
	GetNews() *structpb.Struct
	GetIgnoreChanges() []string
},
) (*change, error) {
	c, err := p.begin(ctx, req.GetUrn(), req.GetNews())
	if err != nil {
		return nil, err
	}
	c.prior = withAllTags(fromWire(req.GetOlds()))
	if c.kind.inKubernetes() {
		c.prior = fromWire(req.GetOldInputs())
	}
	return c, c.makePlan(req.GetIgnoreChanges())
}

func (p *server) Diff(ctx context.Context, req *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	c, err := p.planUpdate(ctx, req)
	if err != nil {
		return nil, err
	}
	diff := &rpc.DiffResponse{
		Changes:         rpc.DiffResponse_DIFF_NONE,
		HasDetailedDiff: true,
		DetailedDiff:    map[string]*rpc.PropertyDiff{},
	}
	for _, e := range c.edits {
		inPlace, replacing := rpc.PropertyDiff_UPDATE, rpc.PropertyDiff_UPDATE_REPLACE
		if e.before == nil {
			inPlace, replacing = rpc.PropertyDiff_ADD, rpc.PropertyDiff_ADD_REPLACE
		} else if e.after == nil {
			inPlace, replacing = rpc.PropertyDiff_DELETE, rpc.PropertyDiff_DELETE_REPLACE
		}
		detail := &rpc.PropertyDiff{Kind: inPlace}
		if c.replaces(e) {
			detail.Kind, diff.Replaces = replacing, append(diff.Replaces, e.path[0])
		}
		diff.DetailedDiff[resource.PropertyPath(plainList(e.path)).String()] = detail
		diff.Changes, diff.Diffs = rpc.DiffResponse_DIFF_SOME, append(diff.Diffs, e.path[0])
	}
	diff.Diffs, diff.Replaces = slices.Compact(diff.Diffs), slices.Compact(diff.Replaces)
	diff.DeleteBeforeReplace = len(diff.Replaces) > 0 && c.deletesFirst()
	return diff, nil
}

func (p *server) Create(ctx context.Context, req *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	c, err := p.begin(ctx, req.GetUrn(), req.GetProperties())
	if err != nil {
		return nil, err
	}
	if err := c.makePlan(nil); err != nil {
		return nil, err
	}
	if req.GetPreview() {
		return &rpc.CreateResponse{Properties: toWire(c.shown(c.planned))}, nil
	}
	c.timeout = req.GetTimeout()
	state, err := c.applyCreation(ctx)
	if err != nil {
		return nil, err
	}
	return &rpc.CreateResponse{Id: c.record.ID, Properties: state}, nil
}

func (p *server) Update(ctx context.Context, req *rpc.UpdateRequest) (*rpc.UpdateResponse, error) {
	c, err := p.planUpdate(ctx, req)
	if err != nil {
		return nil, err
	}
	if req.GetPreview() {
		return &rpc.UpdateResponse{Properties: toWire(c.shown(c.planned))}, nil
	}
	c.timeout = req.GetTimeout()
	state, err := c.applyUpdate(ctx, req.GetId())
	return &rpc.UpdateResponse{Properties: state}, err
}

// locate admits a call about an existing resource, and returns its key.
func (c *change) locate(ctx context.Context, op Op, id string) (string, error) {
	if err := c.admit(ctx, c.call(op)); err != nil {
		return "", err
	}
	return c.keyOf(id)
}

func (p *server) Delete(ctx context.Context, req *rpc.DeleteRequest) (*emptypb.Empty, error) {
	c, err := p.begin(ctx, req.GetUrn(), req.GetOldInputs())
	if err != nil {
		return nil, err
	}
	c.timeout = req.GetTimeout()
	defer c.lock()()
	key, err := c.locate(ctx, Delete, req.GetId())
	if err != nil {
		return nil, err
	}
	if r := c.get(c.kind, key); r != nil && r.State.Bool("skipDestroy") {
		return &emptypb.Empty{}, nil
	}
	if err := c.delete(c.kind, key); err != nil {
		return nil, err
	}
	return &emptypb.Empty{}, c.linger(ctx, c.call(Delete))
}

// Read serves refresh, `get` and import.
func (p *server) Read(ctx context.Context, req *rpc.ReadRequest) (*rpc.ReadResponse, error) {
	c, err := p.begin(ctx, req.GetUrn(), req.GetInputs())
	if err != nil {
		return nil, err
	}
	defer c.lock()()
	key, err := c.locate(ctx, Read, req.GetId())
	if err != nil {
		return nil, err
	}
	r := c.get(c.kind, key)
	if r == nil {
		return &rpc.ReadResponse{}, nil
	}
	state := c.shown(r.State)
	inputs := refreshed(c.inputs, state)
	if c.inputs[defaultsKey] == nil {
		inputs = state.clone()
		maps.DeleteFunc(inputs, func(key string, value any) bool {
			_, isInput := c.provider.resource(c.kind).InputProperties[key]
			return !isInput || !isSet(value)
		})
	}
	inputs.Set(defaultsKey, c.inputs.Strs(defaultsKey))
	return &rpc.ReadResponse{Id: r.ID, Properties: toWire(state), Inputs: toWire(inputs)}, nil
}

// refreshed returns the live values of the inputs that the program gave.
func refreshed(inputs, state Object) Object {
	result := Object{}
	for key, given := range inputs {
		switch {
		case asObject(given) != nil:
			result.setAt([]string{key}, refreshed(asObject(given), asObject(state[key])))
		case canonical(given, true) == canonical(state[key], true):
			result[key] = given
		default:
			result.setAt([]string{key}, state[key])
		}
	}
	return result
}
