package daytwo

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// host runs programs for the CLI's --client flag, as the Automation API's inline programs are run. The YAML host
// would spend longer on schemas than the whole update takes.
type host struct {
	rpc.UnimplementedLanguageRuntimeServer
	server    *grpc.Server
	address   string
	constants sandbox.Object
	// aws is the program's release of pulumi-aws.
	aws     string
	program atomic.Pointer[program]
}

func startHost(aws string, constants sandbox.Object) *host {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(err)
	h := &host{server: grpc.NewServer(), address: listener.Addr().String(), constants: constants, aws: aws}
	rpc.RegisterLanguageRuntimeServer(h.server, h)
	go func() { _ = h.server.Serve(listener) }() // It returns when the server is stopped.
	return h
}

func (*host) GetRequiredPlugins(
	context.Context, *rpc.GetRequiredPluginsRequest,
) (*rpc.GetRequiredPluginsResponse, error) {
	return &rpc.GetRequiredPluginsResponse{}, nil
}

func (*host) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{Version: "1.0.0"}, nil
}

func (h *host) Run(ctx context.Context, req *rpc.RunRequest) (*rpc.RunResponse, error) {
	connection, err := harness.Dial(strings.TrimPrefix(req.GetMonitorAddress(), "127.0.0.1:"))
	if err != nil {
		return nil, err
	}
	defer func() { _ = connection.Close() }() // Nothing is left to flush.
	e := evaluation{host: h, monitor: rpc.NewResourceMonitorClient(connection)}
	if err := e.run(ctx, req.GetProject()+"-"+req.GetStack(), *h.program.Load()); err != nil {
		return &rpc.RunResponse{Error: err.Error()}, nil //nolint:nilerr // The protocol carries a program's error so.
	}
	return &rpc.RunResponse{}, nil
}

// evaluation is one run of a program. Like an SDK, it registers each resource as soon as its inputs are there.
type evaluation struct {
	*host
	monitor rpc.ResourceMonitorClient
	root    string
	results map[string]func() (*rpc.RegisterResourceResponse, error)
}

func (e *evaluation) run(ctx context.Context, stack string, p program) error {
	root, err := e.monitor.RegisterResource(ctx, &rpc.RegisterResourceRequest{Type: "pulumi:pulumi:Stack", Name: stack})
	if err != nil {
		return err
	}
	e.root, e.results = root.GetUrn(), map[string]func() (*rpc.RegisterResourceResponse, error){}
	for name, declared := range p {
		e.results[name] = sync.OnceValues(func() (*rpc.RegisterResourceResponse, error) {
			return e.register(ctx, name, declared)
		})
	}
	var all errgroup.Group
	for _, result := range e.results {
		all.Go(func() error {
			_, err := result()
			return err
		})
	}
	if err := all.Wait(); err != nil {
		return err
	}
	_, err = e.monitor.RegisterResourceOutputs(ctx, &rpc.RegisterResourceOutputsRequest{Urn: e.root})
	return err
}

func (e *evaluation) register(ctx context.Context, name string, d declaration) (*rpc.RegisterResourceResponse, error) {
	for _, needed := range append(references(d), d.DependsOn...) {
		if result, isResource := e.results[needed]; isResource {
			if _, err := result(); err != nil {
				return nil, err
			}
		}
	}
	req := &rpc.RegisterResourceRequest{
		Type: d.Type, Name: name, Parent: e.root, Custom: true,
		AcceptSecrets: true, AcceptResources: true, AliasSpecs: true,
		PropertyDependencies: map[string]*rpc.RegisterResourceRequest_PropertyDependencies{},
	}
	if d.isComponent() {
		req.Type, req.Custom, req.Remote = "eks:index:"+d.Type, false, true
		req.Version, req.PluginDownloadURL = version.Version, version.DownloadURL
	} else if strings.HasPrefix(d.Type, "aws:") || d.Type == "pulumi:providers:aws" {
		req.Version = e.aws
	}
	if d.RetainOnDelete {
		req.RetainOnDelete = &d.RetainOnDelete
	}
	if d.Alias != "" {
		req.Aliases = []*rpc.Alias{{Alias: &rpc.Alias_Spec_{Spec: &rpc.Alias_Spec{Name: d.Alias}}}}
	}
	if provider, ok := e.resolve(d.Provider, new([]string)).(map[string]any); ok {
		id := cmp.Or(sandbox.Object(provider).Str("id"), plugin.UnknownStringValue)
		if reference := fmt.Sprint(provider["urn"], "::", id); d.isComponent() {
			pkg := resource.URN(fmt.Sprint(provider["urn"])).Type().Name()
			req.Providers = map[string]string{string(pkg): reference}
		} else {
			req.Provider = reference
		}
	}
	for _, other := range d.DependsOn {
		e.follow(other, "", &req.Dependencies)
	}
	inputs := map[string]any{}
	for key, value := range d.Properties {
		var urns []string
		inputs[key] = e.resolve(value, &urns)
		req.PropertyDependencies[key] = &rpc.RegisterResourceRequest_PropertyDependencies{Urns: urns}
		req.Dependencies = append(req.Dependencies, urns...)
	}
	req.Dependencies = slices.Compact(slices.Sorted(slices.Values(req.Dependencies)))
	var err error
	if req.Object, err = structpb.NewStruct(inputs); err != nil {
		return nil, err
	}
	return e.monitor.RegisterResource(ctx, req)
}

// resolve replaces the references in a value, and adds what it then depends on to urns.
func (e *evaluation) resolve(value any, urns *[]string) any {
	switch v := value.(type) {
	case map[string]any:
		resolved := map[string]any{}
		for key, field := range v {
			resolved[key] = e.resolve(field, urns)
		}
		return resolved
	case []any:
		resolved := make([]any, len(v))
		for i, item := range v {
			resolved[i] = e.resolve(item, urns)
		}
		return resolved
	case string:
		if match := reference.FindStringSubmatch(v); match != nil {
			return e.follow(match[1], match[2], urns)
		}
	}
	return value
}

func (e *evaluation) follow(name, path string, urns *[]string) any {
	if e.constants[name] != nil {
		return e.constants.Get(strings.TrimSuffix(name+"."+path, "."))
	}
	r, _ := e.results[name]() // register has seen its error.
	output, _, _ := strings.Cut(path, ".")
	*urns = append(append(*urns, r.GetUrn()), r.GetPropertyDependencies()[output].GetUrns()...)
	if path == "" {
		ref := map[string]any{sig.Key: sig.ResourceReference, "urn": r.GetUrn()}
		if !strings.HasPrefix(string(resource.URN(r.GetUrn()).Type()), "eks:") {
			ref["id"] = r.GetId()
		}
		return ref
	}
	if value := sandbox.Object(r.GetObject().AsMap()).Get(path); value != nil {
		return value
	}
	if path == "id" && r.GetId() != "" {
		return r.GetId()
	}
	return plugin.UnknownStringValue
}
