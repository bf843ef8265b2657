package provider

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	sdk "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// server takes components and methods straight to the Pulumi SDK, and leaves the rest to the framework.
// The framework drops aliases given by name, type or parent, so a renamed cluster would be deleted
// and created again. It also drops the dependencies of outputs, and recovers no panic.
type server struct {
	rpc.ResourceProviderServer
	host *sdk.HostClient
	// self refers to this provider.
	self input.Value[input.Ref]
	// sdkVersion is the version that the program asked for. With the SDK of pulumi-eks, it is that project's.
	sdkVersion string
	// hookName differs between providers, since each has its own process and the engine accepts a name only once.
	hookName string
	// runs holds a component.Run for each deployment. An attached plugin sees many.
	runs sync.Map
}

func (s *server) Attach(ctx context.Context, req *rpc.PluginAttach) (_ *emptypb.Empty, err error) {
	if s.host, err = sdk.NewHostClient(req.GetAddress()); err != nil {
		return nil, err
	}
	return s.ResourceProviderServer.Attach(ctx, req)
}

func (s *server) Configure(ctx context.Context, req *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	s.sdkVersion = req.GetArgs().GetFields()["version"].GetStringValue()
	s.hookName = "eks-applied-" + input.Digest(req.GetUrn())
	s.self = providerRef(req.GetUrn() + urn.NameDelimiter + req.GetId())
	return s.ResourceProviderServer.Configure(ctx, req)
}

func (s *server) Construct(ctx context.Context, req *rpc.ConstructRequest) (_ *rpc.ConstructResponse, err error) {
	defer func() { err = cmp.Or(component.Recovered(recover()), err) }()
	definition, known := components[req.GetType()]
	if instead, dropped := leftOut[req.GetType()]; dropped {
		return nil, fmt.Errorf("pulumi-eks-go does not have %s: %s", req.GetType(), instead)
	} else if !known {
		return nil, fmt.Errorf("pulumi-eks-go has no component %s", req.GetType())
	}
	dependenciesOf := func(key string) []string { return req.GetInputDependencies()[key].GetUrns() }
	inputs, err := properties(req.GetInputs(), dependenciesOf)
	if err != nil {
		return nil, err
	}
	// We decode the inputs ourselves: the SDK would lose what is unknown or secret inside them.
	req.Inputs = nil
	return sdk.Construct(ctx, req, s.host.EngineConn(), func(
		ctx *pulumi.Context, token, name string, _ sdk.ConstructInputs, options pulumi.ResourceOption,
	) (*sdk.ConstructResult, error) {
		scope := component.NewScope(name, component.Request{
			Ctx:         ctx,
			Monitor:     req.GetMonitorEndpoint(),
			Run:         s.run(req.GetMonitorEndpoint()),
			Type:        token,
			Options:     options,
			AWS:         component.AWS{AWSProvider: providerRef(req.GetProviders()["aws"])},
			SDKVersion:  s.sdkVersion,
			EKSProvider: s.self.If(s.self.Given && !providers.IsDefaultProvider(s.self.V.URN)),
			OwnProvider: s.self,
			HookName:    s.hookName,
			Former:      formerURNs(req),
			Protected:   req.GetProtect(),
			Retained:    req.GetRetainOnDelete(),
			Timeouts: pulumi.CustomTimeouts{
				Create: req.GetCustomTimeouts().GetCreate(),
				Update: req.GetCustomTimeouts().GetUpdate(),
				Delete: req.GetCustomTimeouts().GetDelete(),
			},
			DependsOn: urns(req.GetDependencies()),
		})
		reportOldEngine(scope)
		outputs := definition.construct(scope, inputs)
		scope.ShowWarnings()
		result := &sdk.ConstructResult{URN: pulumi.URN(scope.Self().URN()), State: outputs}
		return result, withholdValues(scope.Finish(), inputs)
	})
}

func (s *server) run(monitor string) *component.Run {
	run, _ := s.runs.LoadOrStore(monitor, new(component.Run))
	return run.(*component.Run)
}

// properties reads a request's inputs.
// Some SDKs report dependencies inside the values, and some only for each property.
func properties(raw *structpb.Struct, dependenciesOf func(key string) []string) (property.Map, error) {
	unmarshalled, err := plugin.UnmarshalProperties(raw, plugin.MarshalOptions{
		KeepUnknowns: true, KeepSecrets: true, KeepResources: true, KeepOutputValues: true,
	})
	all := resource.FromResourcePropertyMap(unmarshalled).AsMap()
	for key, value := range all {
		if len(input.Read[input.Value[any]](value).Deps) == 0 {
			all[key] = value.WithDependencies(urns(dependenciesOf(key)))
		}
	}
	return property.NewMap(all), err
}

func urns(texts []string) (all []urn.URN) {
	for _, text := range texts {
		all = append(all, urn.URN(text))
	}
	return all
}

// providerRef parses the engine's "urn::id". An empty reference gives an absent value.
func providerRef(reference string) input.Value[input.Ref] {
	parsed, err := providers.ParseReference(reference)
	id := input.NonZero(input.Of(string(parsed.ID()))).If(parsed.ID() != plugin.UnknownStringValue)
	return input.Of(input.Ref{URN: parsed.URN(), ID: id.Expected()}).If(err == nil)
}
