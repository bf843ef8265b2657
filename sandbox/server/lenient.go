package server

import (
	"context"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/kubernetes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// lenient is the provider of a rehearsal. It hands the strict one what that models, and accepts the rest.
type lenient struct{ *Provider }

// models is false for most of Kubernetes, of which only aws-auth and some charts decide whether nodes join.
func (p lenient) models(ctx context.Context, urn string) bool {
	kind := kinds.Kind(resource.URN(urn).Type())
	if !kind.InKubernetes() {
		return provider.Behaviours[kind] != nil
	}
	defer p.Cloud.Lock()()
	return assume.DecidesJoining(kind) && kubernetes.ClusterOf(p.Cloud, *instance(ctx).Load()) != ""
}

func (p lenient) GetSchema(context.Context, *rpc.GetSchemaRequest) (*rpc.GetSchemaResponse, error) {
	return p.serveSchema(true), nil
}

func (p lenient) Check(ctx context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	p.hear(req)
	withEarlierPolicies(req.GetOlds(), req.GetNews())
	isModelled := p.models(ctx, req.GetUrn())
	if !isModelled || p.Pkg == "kubernetes" {
		req.News = p.withEarlierDefaults(ctx, req)
	}
	if isModelled {
		req.News = p.withEarlierImage(req)
		return p.Provider.Check(ctx, req)
	}
	return &rpc.CheckResponse{Inputs: req.GetNews()}, nil
}

func (p lenient) Diff(ctx context.Context, req *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	if !p.models(ctx, req.GetUrn()) {
		return diffInputs(req), nil
	}
	req.Olds = p.settled(ctx, req.GetUrn(), req.GetOlds(), req.GetOldInputs(), req.GetIgnoreChanges())
	return p.Provider.Diff(ctx, req)
}

func (p lenient) Create(ctx context.Context, req *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	isModelled := p.models(ctx, req.GetUrn())
	if !req.GetPreview() {
		p.meet(ctx, req.GetUrn(), isModelled, req.GetProperties())
	} else {
		p.foresee(req)
	}
	switch {
	case isModelled:
		return p.Provider.Create(ctx, req)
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
		req.Olds = p.settled(ctx, req.GetUrn(), req.GetOlds(), req.GetOldInputs(), req.GetIgnoreChanges())
		return p.Provider.Update(ctx, req)
	}
	_, state := p.madeUp(ctx, req.GetUrn(), p.recorded(req.GetUrn(), req.GetId(), req.GetNews(), req.GetOldInputs()))
	return &rpc.UpdateResponse{Properties: state}, nil
}

func (p lenient) Delete(ctx context.Context, req *rpc.DeleteRequest) (*emptypb.Empty, error) {
	if p.models(ctx, req.GetUrn()) {
		return p.Provider.Delete(ctx, req)
	}
	defer p.Cloud.Lock()()
	delete(p.Cloud.Rehearsal.Unmodelled, req.GetUrn())
	return &emptypb.Empty{}, nil
}

func (p lenient) Read(ctx context.Context, req *rpc.ReadRequest) (*rpc.ReadResponse, error) {
	if !p.models(ctx, req.GetUrn()) {
		_, state := p.madeUp(ctx, req.GetUrn(), p.recorded(req.GetUrn(), req.GetId(), req.GetProperties(), nil))
		return &rpc.ReadResponse{Id: req.GetId(), Properties: state, Inputs: req.GetInputs()}, nil
	}
	if described := assume.Read(p.Cloud, kinds.Kind(resource.URN(req.GetUrn()).Type()), req.GetId()); described != nil {
		return &rpc.ReadResponse{Id: req.GetId(), Properties: props.ToWire(described), Inputs: req.GetInputs()}, nil
	}
	return p.Provider.Read(ctx, req)
}

func (p lenient) Invoke(ctx context.Context, req *rpc.InvokeRequest) (*rpc.InvokeResponse, error) {
	configured := *instance(ctx).Load()
	if _, isModelled := provider.SchemaOf(configured, p.Pkg).Functions[req.GetTok()]; isModelled {
		return p.Provider.Invoke(ctx, req)
	}
	defer p.Cloud.Lock()()
	result, err := assume.MadeUpAnswer(p.Cloud, configured, req.GetTok(), props.FromWire(req.GetArgs()))
	return &rpc.InvokeResponse{Return: props.ToWire(result)}, err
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
	return &rpc.ConstructResponse{
		Urn: registered.GetUrn(), State: props.ToWire(props.Object{"resources": []any{}}),
	}, nil
}

// meet comes before a resource is saved: it assumes what that needs, or counts it.
func (p lenient) meet(ctx context.Context, urn string, isModelled bool, properties *structpb.Struct) {
	s, provider, inputs := p.Cloud, *instance(ctx).Load(), props.FromWire(properties)
	defer s.Lock()()
	kind, cluster := kinds.Kind(resource.URN(urn).Type()), kubernetes.ClusterOf(s, provider)
	if cluster != "" && assume.IsCNI(inputs.Str("chart")) {
		s.Planes[cluster].Software[clusters.OtherCNI] = true
	}
	if isModelled {
		assume.Named(s, props.Object{"inputs": inputs, "principal": provider.Principal}.Clone())
	} else {
		kept := store.Resource{Kind: kind, URN: urn, State: inputs}
		s.Rehearsal.Unmodelled[urn] = &store.Record{Resource: kept, Key: urn, Cluster: cluster}
	}
}

// foresee keeps a preview from assuming a role or a profile that its update will make, and perhaps name otherwise.
func (p lenient) foresee(req *rpc.CreateRequest) {
	defer p.Cloud.Lock()()
	if kind := kinds.Kind(resource.URN(req.GetUrn()).Type()); kind == kinds.Role || kind == kinds.InstanceProfile {
		p.Cloud.Rehearsal.Made[store.Identity{Kind: kind, ID: props.FromWire(req.GetProperties()).Str("name")}] = true
	}
}

func (p lenient) madeUp(ctx context.Context, urn string, given *structpb.Struct) (string, *structpb.Struct) {
	id, state := assume.MadeUpResource(p.Cloud, *instance(ctx).Load(), urn, props.FromWire(given))
	return id, props.ToWire(state)
}
