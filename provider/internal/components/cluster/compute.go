package cluster

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/ordering"
)

// compute is what the cluster has of its own to run pods on.
type compute struct {
	// options are the default group's, which other groups inherit even if there is no such group.
	options          nodegroup.SelfManagedOptions
	group            input.Value[nodegroup.Data]
	fargate          []component.Child
	resources        []urn.URN
	runsSystemPods   bool
	runsDNSOnFargate bool
}

func buildCompute(
	s *component.Scope, args Args, cluster clusterinfo.Info, b base, profile clusterinfo.Profile, admitted admission,
) (own compute) {
	set := cluster.Defaults()
	var nodes ordering.Nodes
	s.Parallel(
		func() {
			var problems input.Problems
			own.options, problems = planDefaultGroup(args, set, b.nodeRoles.isDefault, profile, findSecurity(b))
			s.Report(problems)
			if args.hasDefaultGroup(set) {
				// The Cluster has put them on the role that it made.
				own.options.ExtraPolicies = own.options.ExtraPolicies.If(!b.nodeRoles.create)
				var outputs nodegroup.SelfManagedOutputs
				outputs, nodes = nodegroup.BuildSelfManaged(s, cluster, own.options)
				own.group = input.Of(outputs.Data)
			}
		},
		func() { own.fargate = declareFargate(s, cluster, b.fargate, slices.Concat(admitted.all, b.endpoints)) },
	)
	if (len(b.fargate) > 0 || cluster.AutoMode.V) && input.MayBeTrue(cluster.PrivateEndpoint) {
		need := network.Need{Who: "pods", SubnetIDs: cluster.NodeSubnetIDs(), Services: network.NodeServices}
		network.ReportEndpoints(s, args.Endpoints, need, cluster.Endpoints.V)
	}
	own.resources = append(component.URNs(own.fargate...), nodes.Group)
	own.runsSystemPods = nodes.RunSystemPods()
	own.runsDNSOnFargate = planDNSOnFargate(args, set, b.fargate, nodes)
	s.Report(checkDNSOnFargate(b.fargate, set, own))
	return own
}

func planDNSOnFargate(args Args, set defaults.Set, profiles []fargateProfile, nodes ordering.Nodes) bool {
	if classic.Is(set) {
		return args.fargateOn()
	}
	return !nodes.RunSystemPods() && runsCoreDNS(profiles, set)
}
