package server

import (
	"context"
	"encoding/json"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/stats"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Provider speaks the provider protocol for one package. Like pulumi-aws it does not take secrets: the engine
// unwraps them, and marks the outputs that have a secret input's name.
type Provider struct {
	rpc.UnimplementedResourceProviderServer
	Cloud *store.Store
	Pkg   string
}

// maxMessage is the engine's own limit.
const maxMessage = 400 << 20

func providerServer(s *store.Store, pkg string) *grpc.Server {
	options := []grpc.ServerOption{grpc.StatsHandler(Connections{s}), grpc.MaxRecvMsgSize(maxMessage)}
	strict := &Provider{Cloud: s, Pkg: pkg}
	var provider rpc.ResourceProviderServer = strict
	if s.Rehearsal != nil {
		provider = lenient{strict}
	}
	if s.Rehearsal != nil && pkg == "kubernetes" {
		options = append(options, grpc.UnaryInterceptor(keepSecrets))
	}
	grpcServer := grpc.NewServer(options...)
	rpc.RegisterResourceProviderServer(grpcServer, provider)
	return grpcServer
}

// Connections gives each connection a place for its configuration. The engine dials once for each provider
// instance, and nothing else in a request tells instances apart.
type Connections struct{ Cloud *store.Store }

type instanceKey struct{}

func (c Connections) TagConn(ctx context.Context, _ *stats.ConnTagInfo) context.Context {
	slot := &atomic.Pointer[store.Provider]{}
	slot.Store(new(c.Cloud.NewProvider("", nil)))
	return context.WithValue(ctx, instanceKey{}, slot)
}

func (c Connections) TagRPC(ctx context.Context, _ *stats.RPCTagInfo) context.Context {
	defer c.Cloud.Lock()()
	c.Cloud.LastActivity = time.Now()
	return ctx
}

func (Connections) HandleConn(context.Context, stats.ConnStats) {}

func (Connections) HandleRPC(context.Context, stats.RPCStats) {}

func instance(ctx context.Context) *atomic.Pointer[store.Provider] {
	return ctx.Value(instanceKey{}).(*atomic.Pointer[store.Provider])
}

func (*Provider) Handshake(context.Context, *rpc.ProviderHandshakeRequest) (*rpc.ProviderHandshakeResponse, error) {
	return &rpc.ProviderHandshakeResponse{}, nil
}

func (*Provider) Attach(context.Context, *rpc.PluginAttach) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func (*Provider) Cancel(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

// GetPluginInfo comes before the engine says which release it wants, and the engine warns of an older one.
// So it names the newest: the YAML host asks for that even in a program on v6, to read our schema.
func (p *Provider) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{Version: provider.SchemaOf(store.Provider{Release: schemas.AWS7}, p.Pkg).Version}, nil
}

// schemaTexts are encoded once, since every run of the CLI asks for them several times.
var schemaTexts sync.Map

func (p *Provider) GetSchema(context.Context, *rpc.GetSchemaRequest) (*rpc.GetSchemaResponse, error) {
	return p.serveSchema(false), nil
}

// serveSchema gives the package's schema, or the wider one of a rehearsal.
func (p *Provider) serveSchema(isWide bool) *rpc.GetSchemaResponse {
	spec := provider.SchemaOf(p.Cloud.NewProvider("", nil), p.Pkg)
	text, _ := schemaTexts.LoadOrStore([2]any{spec, isWide}, sync.OnceValue(func() string {
		if isWide {
			return props.Encode(schemas.Widen(*spec))
		}
		served := *spec
		served.Version = "" // It must suit whichever release another package's schema refers to.
		return props.Encode(served)
	}))
	return &rpc.GetSchemaResponse{Schema: text.(func() string)()}
}

func (*Provider) CheckConfig(_ context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return &rpc.CheckResponse{Inputs: req.GetNews()}, nil
}

func (p *Provider) Configure(ctx context.Context, req *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	configured := p.Cloud.NewProvider(req.GetName(), decodeConfig(req.GetArgs()))
	instance(ctx).Store(&configured)
	return &rpc.ConfigureResponse{SupportsPreview: true}, provider.CheckSettings(configured)
}

// decodeConfig undoes the JSON encoding that some SDKs give to configuration that is not a string.
func decodeConfig(properties *structpb.Struct) props.Object {
	config := props.FromWire(properties)
	for key := range config {
		var decoded any
		text := config.Str(key)
		looksEncoded := strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") ||
			text == "true" || text == "false"
		if looksEncoded && json.Unmarshal([]byte(text), &decoded) == nil {
			config[key] = decoded
		}
	}
	return config
}
