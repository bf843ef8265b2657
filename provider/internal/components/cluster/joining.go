package cluster

import (
	"fmt"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/joining"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// JoiningOptions are ignoreRules.
type JoiningOptions = joining.Options

// reportSite judges, before a control plane is built, what would keep out the nodes of any group.
func reportSite(s *component.Scope, args Args, future clusterinfo.Info) {
	if !state.IsNew(s) {
		return
	}
	nodes := joining.Nodes{
		Launches: true, Early: true, Only: []string{"vpc-dns", "dhcp-options", "cluster-role"},
		Subnets: future.NodeSubnetIDs(), ClusterRole: args.judgedRole(),
	}
	if args.InAutoMode() {
		nodes.Kind = account.AutoMode
	}
	joining.Report(s, future, nodes)
}

func (args Args) judgedRole() joining.Role {
	return joining.Role{Name: input.IDOf(args.ServiceRole).After(args.ServiceRole.V.URN)}
}

// reportServerless judges Auto Mode's nodes and each Fargate profile's pods.
func (c spec) reportServerless(s *component.Scope, profiles []fargateProfile) {
	onEKS := joining.Nodes{SecurityGroups: input.List(c.info.PrimarySecurityGroupID)}
	if c.info.AutoMode.V {
		nodes := onEKS
		nodes.Kind, nodes.Subnets = account.AutoMode, c.info.NodeSubnetIDs()
		nodes.Launches = state.IsNew(s) || state.IsEdited(s, "autoMode") && !c.plane.Last.Facts.AutoMode.V
		nodes.Role.Name, nodes.ClusterRole = c.autoModeRoleARN(), c.judgedRole()
		if pools := c.AutoMode.V.Compute.V.NodePools; pools.Known() && len(pools.V) == 0 {
			// Each NodeClass then names its own subnets and security groups.
			nodes.Only = []string{"cluster-role", "node-role", "node-permissions"}
		}
		joining.Report(s, c.info, nodes)
	}
	for _, profile := range profiles {
		nodes := onEKS
		nodes.Kind, nodes.Subnets, nodes.Role.Name = account.Fargate, profile.SubnetIDs, profile.RoleARN
		nodes.Launches = state.IsNew(s) || state.IsEdited(s, "fargate", "fargateProfiles") && findIsRemade(s, profile)
		joining.Report(s, c.info, nodes)
	}
}

// findIsRemade reports whether a profile differs from the stack's, since any change makes a new one.
func findIsRemade(s *component.Scope, profile fargateProfile) bool {
	saved := s.SavedChild(fargateToken, profile.name)
	spell := func(role string, subnets []string, selectors []FargateSelector) []string {
		parts := append([]string{role}, subnets...)
		for _, selector := range selectors {
			parts = append(parts, fmt.Sprint(selector.Namespace.V, selector.Labels.V))
		}
		return slices.Sorted(slices.Values(parts))
	}
	return !slices.Equal(
		spell(input.First(profile.RoleARN, profile.role.ARN).V, profile.SubnetIDs.V, profile.Selectors.V),
		spell(input.Read[string](saved.Get("podExecutionRoleArn")), input.Read[[]string](saved.Get("subnetIds")),
			input.Read[[]FargateSelector](saved.Get("selectors"))))
}
