package sandbox

import (
	"context"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

// lenient is the provider of a rehearsal. It hands the strict one what that models, and accepts the rest.
type lenient struct{ *server }

// models is false for most of Kubernetes, of which only aws-auth and some charts decide whether nodes join.
func (p lenient) models(ctx context.Context, urn string) bool {
	kind := Kind(resource.URN(urn).Type())
	if !kind.inKubernetes() {
		return behaviours[kind] != nil
	}
	defer p.cloud.lock()()
	decides := kind == ConfigMap || kind == ConfigMapPatch || kind == HelmRelease
	return decides && p.cloud.clusterOf(*instance(ctx).Load()) != ""
}

func (p lenient) GetSchema(context.Context, *rpc.GetSchemaRequest) (*rpc.GetSchemaResponse, error) {
	return p.serveSchema(true), nil
}

func (p lenient) Check(ctx context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	if p.models(ctx, req.GetUrn()) {
		return p.server.Check(ctx, req)
	}
	return &rpc.CheckResponse{Inputs: req.GetNews()}, nil
}

// Diff leaves the comparison to the engine, which then never replaces.
func (p lenient) Diff(ctx context.Context, req *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	if p.models(ctx, req.GetUrn()) {
		return p.server.Diff(ctx, req)
	}
	return &rpc.DiffResponse{Changes: rpc.DiffResponse_DIFF_UNKNOWN}, nil
}

func (p lenient) Create(ctx context.Context, req *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	isModelled := p.models(ctx, req.GetUrn())
	if !req.GetPreview() {
		p.meet(ctx, req.GetUrn(), isModelled, req.GetProperties())
	}
	switch {
	case isModelled:
		return p.server.Create(ctx, req)
	case req.GetPreview():
		return &rpc.CreateResponse{Properties: req.GetProperties()}, nil
	}
	id, state := p.madeUp(ctx, req.GetUrn(), req.GetProperties())
	return &rpc.CreateResponse{Id: id, Properties: state}, nil
}

func (p lenient) Update(ctx context.Context, req *rpc.UpdateRequest) (*rpc.UpdateResponse, error) {
	isModelled := p.models(ctx, req.GetUrn())
	if !req.GetPreview() {
		p.meet(ctx, req.GetUrn(), isModelled, req.GetNews())
	}
	if isModelled {
		return p.server.Update(ctx, req)
	}
	_, state := p.madeUp(ctx, req.GetUrn(), req.GetNews())
	return &rpc.UpdateResponse{Properties: state}, nil
}

func (p lenient) Delete(ctx context.Context, req *rpc.DeleteRequest) (*emptypb.Empty, error) {
	if p.models(ctx, req.GetUrn()) {
		return p.server.Delete(ctx, req)
	}
	defer p.cloud.lock()()
	delete(p.cloud.rehearsal.unmodelled, req.GetUrn())
	return &emptypb.Empty{}, nil
}

func (p lenient) Read(ctx context.Context, req *rpc.ReadRequest) (*rpc.ReadResponse, error) {
	if !p.models(ctx, req.GetUrn()) {
		_, state := p.madeUp(ctx, req.GetUrn(), req.GetProperties())
		return &rpc.ReadResponse{Id: req.GetId(), Properties: state, Inputs: req.GetInputs()}, nil
	}
	if described := p.cloud.assumeRead(Kind(resource.URN(req.GetUrn()).Type()), req.GetId()); described != nil {
		return &rpc.ReadResponse{Id: req.GetId(), Properties: toWire(described), Inputs: req.GetInputs()}, nil
	}
	return p.server.Read(ctx, req)
}

func (p lenient) Invoke(ctx context.Context, req *rpc.InvokeRequest) (*rpc.InvokeResponse, error) {
	provider := *instance(ctx).Load()
	if _, isModelled := provider.schemaOf(p.pkg).Functions[req.GetTok()]; isModelled {
		return p.server.Invoke(ctx, req)
	}
	defer p.cloud.lock()()
	result, err := p.cloud.madeUpAnswer(provider, req.GetTok(), fromWire(req.GetArgs()))
	return &rpc.InvokeResponse{Return: toWire(result)}, err
}

// Construct serves the components of pulumi-kubernetes, such as a Helm chart, with nothing in them.
func (p lenient) Construct(ctx context.Context, req *rpc.ConstructRequest) (*rpc.ConstructResponse, error) {
	connection, err := grpc.NewClient(req.GetMonitorEndpoint(), grpc.WithNoProxy(),
		grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return nil, err
	}
	defer func() { _ = connection.Close() }() // Its one call has ended.
	registered, err := rpc.NewResourceMonitorClient(connection).RegisterResource(ctx, &rpc.RegisterResourceRequest{
		Type: req.GetType(), Name: req.GetName(), Parent: req.GetParent(), Dependencies: req.GetDependencies(),
	})
	if err != nil {
		return nil, err
	}
	if !req.GetDryRun() {
		p.meet(ctx, registered.GetUrn(), false, req.GetInputs())
	}
	return &rpc.ConstructResponse{Urn: registered.GetUrn(), State: toWire(Object{"resources": []any{}})}, nil
}

// meet comes before a resource is saved: it assumes what that needs, or counts it.
func (p lenient) meet(ctx context.Context, urn string, isModelled bool, properties *structpb.Struct) {
	s, provider, inputs := p.cloud, *instance(ctx).Load(), fromWire(properties)
	defer s.lock()()
	kind, cluster := Kind(resource.URN(urn).Type()), s.clusterOf(provider)
	if cluster != "" && cniChart.MatchString(inputs.Str("chart")) {
		s.planes[cluster].software[OtherCNI] = true
	}
	if isModelled {
		s.assumeNamed(Object{"inputs": inputs, "principal": provider.Principal}.clone())
	} else {
		kept := Resource{Kind: kind, URN: urn, State: inputs}
		s.rehearsal.unmodelled[urn] = &record{Resource: kept, key: urn, cluster: cluster}
	}
}

var cniChart = matching(`(.*/)?(cilium|tigera-operator|antrea)`)

func (p lenient) madeUp(ctx context.Context, urn string, given *structpb.Struct) (string, *structpb.Struct) {
	id, state := p.cloud.madeUpResource(*instance(ctx).Load(), urn, fromWire(given))
	return id, toWire(state)
}
