package sandbox

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/stats"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// Provider is one configured instance of the aws or kubernetes provider.
type Provider struct {
	// Name is its name in the program; a default provider's starts with "default".
	Name   string
	Config Object
	// Release is the version of pulumi-aws that it acts as.
	Release string
	// Region is the configured one, or else the sandbox's. It shows in ARNs; all regions share one network.
	Region string
	// Principal is the role that it acts as.
	Principal string
	// lenient passes over the inputs that the sandbox's schema lacks, which a newer release may have.
	lenient bool
}

func (s *Sandbox) provider(name string, config Object) Provider {
	principal := cmp.Or(config.Str("assumeRole.roleArn"), config.Str("assumeRoleWithWebIdentity.roleArn"),
		s.DeployerARN())
	for _, assumed := range config.Objs("assumeRoles") {
		principal = assumed.Str("roleArn")
	}
	return Provider{
		Release:   cmp.Or(config.Str("version"), s.AWSRelease()),
		Name:      name,
		Config:    config,
		Region:    cmp.Or(config.Str("region"), s.Region),
		Principal: principal,
		lenient:   s.rehearsal != nil,
	}
}

// server speaks the provider protocol for one package. Like pulumi-aws it does not take secrets: the engine
// unwraps them, and marks the outputs that have a secret input's name.
type server struct {
	rpc.UnimplementedResourceProviderServer
	cloud *Sandbox
	pkg   string
}

// maxMessage is the engine's own limit.
const maxMessage = 400 << 20

func (s *Sandbox) serve(pkg string) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return fmt.Errorf("serving the %s provider: %w", pkg, err)
	}
	options := []grpc.ServerOption{grpc.StatsHandler(connections{s}), grpc.MaxRecvMsgSize(maxMessage)}
	strict := &server{cloud: s, pkg: pkg}
	var provider rpc.ResourceProviderServer = strict
	if s.rehearsal != nil {
		provider = lenient{strict}
	}
	if s.rehearsal != nil && pkg == "kubernetes" {
		options = append(options, grpc.UnaryInterceptor(keepSecrets))
	}
	grpcServer := grpc.NewServer(options...)
	rpc.RegisterResourceProviderServer(grpcServer, provider)
	go func() { _ = grpcServer.Serve(listener) }() // It returns when Close stops it.
	s.servers = append(s.servers, grpcServer)
	s.attachments = append(s.attachments, fmt.Sprintf("%s:%d", pkg, listener.Addr().(*net.TCPAddr).Port))
	return nil
}

// connections gives each connection a place for its configuration. The engine dials once for each provider
// instance, and nothing else in a request tells instances apart.
type connections struct{ cloud *Sandbox }

type instanceKey struct{}

func (c connections) TagConn(ctx context.Context, _ *stats.ConnTagInfo) context.Context {
	slot := &atomic.Pointer[Provider]{}
	slot.Store(new(c.cloud.provider("", nil)))
	return context.WithValue(ctx, instanceKey{}, slot)
}

func (c connections) TagRPC(ctx context.Context, _ *stats.RPCTagInfo) context.Context {
	defer c.cloud.lock()()
	c.cloud.lastActivity = time.Now()
	return ctx
}

func (connections) HandleConn(context.Context, stats.ConnStats) {}
func (connections) HandleRPC(context.Context, stats.RPCStats)   {}

func instance(ctx context.Context) *atomic.Pointer[Provider] {
	return ctx.Value(instanceKey{}).(*atomic.Pointer[Provider])
}

func (*server) Handshake(context.Context, *rpc.ProviderHandshakeRequest) (*rpc.ProviderHandshakeResponse, error) {
	return &rpc.ProviderHandshakeResponse{}, nil
}

func (*server) Attach(context.Context, *rpc.PluginAttach) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func (*server) Cancel(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

// GetPluginInfo comes before the engine says which release it wants, and the engine warns of an older one.
// So it names the newest: the YAML host asks for that even in a program on v6, to read our schema.
func (p *server) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{Version: Provider{Release: schemas.AWS7}.schemaOf(p.pkg).Version}, nil
}

// schemaTexts are encoded once, since every run of the CLI asks for them several times.
var schemaTexts sync.Map

func (p *server) GetSchema(context.Context, *rpc.GetSchemaRequest) (*rpc.GetSchemaResponse, error) {
	return p.serveSchema(false), nil
}

// serveSchema gives the package's schema, or the wider one of a rehearsal.
func (p *server) serveSchema(isWide bool) *rpc.GetSchemaResponse {
	spec := p.cloud.provider("", nil).schemaOf(p.pkg)
	text, _ := schemaTexts.LoadOrStore([2]any{spec, isWide}, sync.OnceValue(func() string {
		if isWide {
			return encode(schemas.Widen(*spec))
		}
		served := *spec
		served.Version = "" // It must suit whichever release another package's schema refers to.
		return encode(served)
	}))
	return &rpc.GetSchemaResponse{Schema: text.(func() string)()}
}

func (*server) CheckConfig(_ context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return &rpc.CheckResponse{Inputs: req.GetNews()}, nil
}

func (p *server) Configure(ctx context.Context, req *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	provider := p.cloud.provider(req.GetName(), decodeConfig(req.GetArgs()))
	instance(ctx).Store(&provider)
	return &rpc.ConfigureResponse{SupportsPreview: true}, provider.checkSettings()
}

// decodeConfig undoes the JSON encoding that some SDKs give to configuration that is not a string.
func decodeConfig(properties *structpb.Struct) Object {
	config := fromWire(properties)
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

func fromWire(properties *structpb.Struct) Object { return Object(properties.AsMap()).clone() }

func toWire(object Object) *structpb.Struct {
	properties, err := structpb.NewStruct(object.clone())
	if err != nil {
		panic(fmt.Sprintf("the sandbox stored a value that is not plain: %v", err))
	}
	return properties
}
