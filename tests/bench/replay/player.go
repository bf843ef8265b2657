package main

import (
	"context"
	"errors"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
)

// player serves one preview, in which nothing changes.
type player struct {
	rpc.UnimplementedResourceProviderServer
	tape
	connected sync.Once
	monitor   rpc.ResourceMonitorClient
	failure   error
	// registered holds, for each URN, the one call that registers it.
	registered sync.Map
}

func (*player) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{}, nil
}

func (*player) Configure(context.Context, *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	return &rpc.ConfigureResponse{
		AcceptSecrets: true, AcceptResources: true, AcceptOutputs: true, SupportsPreview: true,
	}, nil
}

func (*player) Check(_ context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return &rpc.CheckResponse{Inputs: req.GetNews()}, nil
}

func (*player) Diff(context.Context, *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	return &rpc.DiffResponse{Changes: rpc.DiffResponse_DIFF_NONE}, nil
}

func (p *player) Construct(ctx context.Context, req *rpc.ConstructRequest) (*rpc.ConstructResponse, error) {
	p.connected.Do(func() {
		plain := grpc.WithTransportCredentials(insecure.NewCredentials())
		connection, err := grpc.NewClient(req.GetMonitorEndpoint(), plain, rpcutil.GrpcChannelOptions())
		p.monitor, p.failure = rpc.NewResourceMonitorClient(connection), err
	})
	if p.failure != nil {
		return nil, p.failure
	}
	urn, result := p.Components[[2]string{req.GetType(), req.GetName()}], new(rpc.ConstructResponse)
	return result, errors.Join(p.play(ctx, urn), proto.Unmarshal(p.Results[urn], result))
}

// play registers a resource and all below it, and then its outputs.
func (p *player) play(ctx context.Context, urn string) error {
	if err := errors.Join(p.register(ctx, urn), forAll(ctx, p.Children[urn], p.play)); err != nil {
		return err
	}
	outputs := new(rpc.RegisterResourceOutputsRequest)
	if err := proto.Unmarshal(p.Outputs[urn], outputs); err != nil || outputs.GetUrn() == "" {
		return err
	}
	_, err := p.monitor.RegisterResourceOutputs(ctx, outputs)
	return err
}

// register sends a resource as early as the engine allows: after its parent, and what it depends on.
func (p *player) register(ctx context.Context, urn string) error {
	once, _ := p.registered.LoadOrStore(urn, sync.OnceValue(func() error {
		request := new(rpc.RegisterResourceRequest)
		if err := proto.Unmarshal(p.Registrations[urn], request); err != nil || request.GetType() == "" {
			return err
		}
		if err := forAll(ctx, append(request.GetDependencies(), request.GetParent()), p.register); err != nil {
			return err
		}
		_, err := p.monitor.RegisterResource(ctx, request)
		return err
	}))
	return once.(func() error)()
}

func forAll(ctx context.Context, urns []string, step func(context.Context, string) error) error {
	var group errgroup.Group
	for _, urn := range urns {
		group.Go(func() error { return step(ctx, urn) })
	}
	return group.Wait()
}
