package main

import (
	"context"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
)

// mux sends each call to the half of the bridge that has its type. The SDK's half answers for the whole provider.
type mux struct {
	rpc.ResourceProviderServer
	framework   rpc.ResourceProviderServer
	onFramework map[string]bool
}

func (m *mux) ofToken(token string) rpc.ResourceProviderServer {
	if m.onFramework[token] {
		return m.framework
	}
	return m.ResourceProviderServer
}

func (m *mux) of(urn string) rpc.ResourceProviderServer {
	return m.ofToken(string(resource.URN(urn).Type()))
}

func (m *mux) Attach(ctx context.Context, req *rpc.PluginAttach) (*emptypb.Empty, error) {
	if _, err := m.framework.Attach(ctx, req); err != nil {
		return nil, err
	}
	return m.ResourceProviderServer.Attach(ctx, req)
}

func (m *mux) Configure(ctx context.Context, req *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	if _, err := m.framework.Configure(ctx, req); err != nil {
		return nil, err
	}
	return m.ResourceProviderServer.Configure(ctx, req)
}

func (m *mux) Invoke(ctx context.Context, req *rpc.InvokeRequest) (*rpc.InvokeResponse, error) {
	return m.ofToken(req.GetTok()).Invoke(ctx, req)
}

func (m *mux) Check(ctx context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return m.of(req.GetUrn()).Check(ctx, req)
}

func (m *mux) Diff(ctx context.Context, req *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	return m.of(req.GetUrn()).Diff(ctx, req)
}

func (m *mux) Create(ctx context.Context, req *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	return m.of(req.GetUrn()).Create(ctx, req)
}

func (m *mux) Read(ctx context.Context, req *rpc.ReadRequest) (*rpc.ReadResponse, error) {
	return m.of(req.GetUrn()).Read(ctx, req)
}

func (m *mux) Update(ctx context.Context, req *rpc.UpdateRequest) (*rpc.UpdateResponse, error) {
	return m.of(req.GetUrn()).Update(ctx, req)
}

func (m *mux) Delete(ctx context.Context, req *rpc.DeleteRequest) (*emptypb.Empty, error) {
	return m.of(req.GetUrn()).Delete(ctx, req)
}
