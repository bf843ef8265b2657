package provider

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/cluster"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/karpenter"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/podidentity"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/termination"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify"
)

// components is every component that a program can declare.
var components = map[string]definition{
	clusterinfo.Token:                  define(cluster.Construct),
	"eks:index:NodeGroupV2":            define(nodegroup.ConstructSelfManaged),
	"eks:index:ManagedNodeGroup":       define(nodegroup.ConstructManaged),
	"eks:index:NodeGroupSecurityGroup": define(securitygroup.Construct),
	"eks:index:Addon":                  define(addon.Construct),
	addon.CNIToken:                     define(addon.ConstructCNI),
	"eks:index:PodIdentity":            define(podidentity.Construct),
	"eks:index:Access":                 define(access.Construct),
	"eks:index:Karpenter":              define(karpenter.Construct),
	"eks:index:NodeTerminationHandler": define(termination.Construct),
}

// leftOut says what to use in place of pulumi-eks's other components.
// Failing stops the update before it deletes their children.
var leftOut = map[string]string{
	"eks:index:NodeGroup": "it is built on launch configurations, which AWS has retired. " +
		"Use NodeGroupV2 or ManagedNodeGroup. " +
		"On a running stack, add that group and remove this one while still on pulumi-eks",
	"eks:index:ClusterCreationRoleProvider": "create the role and an aws.Provider that assumes it, " +
		"and pass that provider in the Cluster's providers option. " +
		"On a running stack, do so while still on pulumi-eks",
}

// Structs returns the argument and output structs of each component and method, by token. The schema is made from them.
func Structs() (args, outputs map[string]reflect.Type) {
	const method = clusterinfo.Token + "/getKubeconfig"
	args = map[string]reflect.Type{method: reflect.TypeFor[clusterinfo.Credentials]()}
	outputs = map[string]reflect.Type{method: reflect.TypeFor[kubeconfigResult]()}
	for token, d := range components {
		args[token], outputs[token] = d.args, d.outputs
	}
	return args, outputs
}

type definition struct {
	args, outputs reflect.Type
	construct     func(*component.Scope, property.Map) pulumi.Map
}

func define[Args, Outputs any](construct func(*component.Scope, Args) Outputs) definition {
	return definition{
		args: reflect.TypeFor[Args](), outputs: reflect.TypeFor[Outputs](),
		construct: func(s *component.Scope, inputs property.Map) pulumi.Map {
			args, problems := input.Decode[Args](inputs)
			s.Report(problems)
			s.Inputs, s.Disruptive = inputs, digestDisruptive(s.Type, args, inputs)
			outputs := construct(s, args)
			verify.Children(s)
			return s.Complete(outputs, state.Close(s))
		},
	}
}

// digestDisruptive passes over the cluster, of which the component follows only some facts.
func digestDisruptive(token string, args any, inputs property.Map) input.Value[string] {
	var values []property.Value
	for _, source := range input.Disruptive(args, tokens.Type(token).Name().String()) {
		if path := input.Join(source).Path; path != "cluster" {
			if value := input.At(inputs, path); !value.IsNull() {
				values = append(values, property.New(path), value)
			}
		}
	}
	return input.DigestOf(property.New(values))
}
