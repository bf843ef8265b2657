package probe

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

const project, stackName = "test", "probe"

// deployment is one run of a program. It keeps properties as they are on the wire.
type deployment struct {
	t           testing.TB
	plugin, aws rpc.ResourceProviderClient
	cloud       *sandbox.Sandbox
	program     Program
	preview     bool
	// isRunning means that the components and their groups exist already.
	isRunning bool
	monitor   string

	mutex    sync.Mutex
	stack    []apitype.ResourceV3
	warnings []string
}

func (d *deployment) lock() func() {
	d.mutex.Lock()
	return d.mutex.Unlock
}

// with calls use on the registered resource that has a URN.
func (d *deployment) with(urn string, use func(*apitype.ResourceV3)) error {
	defer d.lock()()
	at := slices.IndexFunc(d.stack, func(r apitype.ResourceV3) bool { return string(r.URN) == urn })
	if at < 0 {
		return fmt.Errorf("there is no resource %s", urn)
	}
	use(&d.stack[at])
	return nil
}

func (d *deployment) record(r apitype.ResourceV3) error {
	if d.with(string(r.URN), func(*apitype.ResourceV3) {}) == nil {
		return fmt.Errorf("duplicate resource %s", r.URN)
	}
	defer d.lock()()
	d.stack = append(d.stack, r)
	return nil
}

func newURN(parent, token, name string) resource.URN {
	var parentType tokens.Type
	if parent != "" {
		parentType = resource.URN(parent).QualifiedType()
	}
	return resource.NewURN(stackName, project, parentType, tokens.Type(token), name)
}

func (d *deployment) register(
	ctx context.Context, req *rpc.RegisterResourceRequest) (*rpc.RegisterResourceResponse, error,
) {
	urn := newURN(req.GetParent(), req.GetType(), req.GetName())
	response := &rpc.RegisterResourceResponse{Urn: string(urn), Object: req.GetObject()}
	kind := sandbox.Kind(req.GetType())
	exists := d.isRunning && (kind == sandbox.NodeGroup || kind == sandbox.AutoScalingGroup)
	if strings.HasPrefix(req.GetType(), "aws:") && !exists {
		created, err := d.create(ctx, string(urn), req.GetObject())
		if err != nil {
			return nil, fmt.Errorf("%s: %w", req.GetName(), err)
		}
		response.Id, response.Object = created.GetId(), created.GetProperties()
	} else if req.GetCustom() && !d.preview {
		response.Id = req.GetName()
	}
	r := apitype.ResourceV3{
		URN: urn, Type: urn.Type(), Custom: req.GetCustom(), ID: resource.ID(response.GetId()),
		Parent: resource.URN(req.GetParent()),
		Inputs: req.GetObject().AsMap(), Outputs: response.GetObject().AsMap(), Provider: req.GetProvider(),
		IgnoreChanges: req.GetIgnoreChanges(), ReplacementTrigger: req.GetReplacementTrigger().AsInterface(),
		RetainOnDelete: req.GetRetainOnDelete(), DeletedWith: resource.URN(req.GetDeletedWith()),
	}
	if d.isRunning && !r.Custom {
		r.Outputs = map[string]any{"deployed": true}
	}
	for _, dependency := range req.GetDependencies() {
		r.Dependencies = append(r.Dependencies, resource.URN(dependency))
	}
	return response, d.record(r)
}

func (d *deployment) create(ctx context.Context, urn string, inputs *structpb.Struct) (*rpc.CreateResponse, error) {
	seed := sha256.Sum256([]byte(urn))
	checked, err := d.aws.Check(ctx, &rpc.CheckRequest{Urn: urn, News: inputs, RandomSeed: seed[:]})
	if err != nil {
		return nil, err
	}
	if len(checked.GetFailures()) > 0 {
		return nil, fmt.Errorf("the AWS provider refuses it: %v", checked.GetFailures())
	}
	created, err := d.aws.Create(ctx, &rpc.CreateRequest{Urn: urn, Properties: checked.GetInputs(), Preview: d.preview})
	for _, detail := range status.Convert(err).Details() {
		// The resource exists, and is only waiting for nodes.
		if waiting, ok := detail.(*rpc.ErrorResourceInitFailed); ok {
			return &rpc.CreateResponse{Id: waiting.GetId(), Properties: waiting.GetProperties()}, nil
		}
	}
	return created, err
}

// monitor takes the plugin's registrations and lookups.
type monitor struct {
	rpc.UnimplementedResourceMonitorServer
	plugin *Plugin
}

func (m monitor) SupportsFeature(
	_ context.Context, req *rpc.SupportsFeatureRequest) (*rpc.SupportsFeatureResponse, error,
) {
	supported := []string{"secrets", "resourceReferences", "aliasSpecs", "deletedWith"}
	if !m.plugin.OldEngine {
		supported = append(supported, "replacementTrigger", "resourceHooks")
	}
	return &rpc.SupportsFeatureResponse{HasSupport: slices.Contains(supported, req.GetId())}, nil
}

func (m monitor) RegisterResource(
	ctx context.Context, req *rpc.RegisterResourceRequest) (*rpc.RegisterResourceResponse, error,
) {
	return m.plugin.current.Load().register(ctx, req)
}

// RegisterResourceHook has nothing to keep, since the probe updates nothing.
func (monitor) RegisterResourceHook(context.Context, *rpc.RegisterResourceHookRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

// RegisterStackTransform takes one and never calls it, since a probe's program has no resource that it would act on.
func (monitor) RegisterStackTransform(context.Context, *rpc.Callback) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func (m monitor) RegisterResourceOutputs(
	_ context.Context, req *rpc.RegisterResourceOutputsRequest) (*emptypb.Empty, error,
) {
	record := func(r *apitype.ResourceV3) { r.Outputs = req.GetOutputs().AsMap() }
	return &emptypb.Empty{}, m.plugin.current.Load().with(req.GetUrn(), record)
}

func (m monitor) ReadResource(ctx context.Context, req *rpc.ReadResourceRequest) (*rpc.ReadResourceResponse, error) {
	d, urn := m.plugin.current.Load(), newURN(req.GetParent(), req.GetType(), req.GetName())
	found, err := d.aws.Read(ctx, &rpc.ReadRequest{Urn: string(urn), Id: req.GetId()})
	if err != nil {
		return nil, err
	}
	return &rpc.ReadResourceResponse{Urn: string(urn), Properties: found.GetProperties()}, d.record(apitype.ResourceV3{
		URN: urn, Type: urn.Type(), Custom: true, External: true, ID: resource.ID(req.GetId()),
		Parent: resource.URN(req.GetParent()), Outputs: found.GetProperties().AsMap(),
	})
}

func (m monitor) Invoke(ctx context.Context, req *rpc.ResourceInvokeRequest) (*rpc.ResourceInvokeResponse, error) {
	d := m.plugin.current.Load()
	if req.GetTok() == "pulumi:pulumi:readStackResourceOutputs" {
		return new(rpc.ResourceInvokeResponse), nil // Each run starts from an empty stack.
	}
	if req.GetTok() != "pulumi:pulumi:getResource" {
		found, err := d.aws.Invoke(ctx, &rpc.InvokeRequest{Tok: req.GetTok(), Args: req.GetArgs()})
		return &rpc.ResourceInvokeResponse{Return: found.GetReturn()}, err
	}
	var fields map[string]any
	if err := d.with(req.GetArgs().GetFields()["urn"].GetStringValue(), func(r *apitype.ResourceV3) {
		fields = map[string]any{"urn": string(r.URN), "id": string(r.ID), "state": r.Outputs}
	}); err != nil {
		return nil, err
	}
	state, err := structpb.NewStruct(fields)
	return &rpc.ResourceInvokeResponse{Return: state}, err
}
