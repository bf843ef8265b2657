package cluster

import (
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
		nodes.Kind, nodes.Launches, nodes.Subnets = account.AutoMode, state.IsNew(s), c.info.NodeSubnetIDs()
		nodes.Role.Name, nodes.ClusterRole = c.autoModeRoleARN(), c.judgedRole()
		joining.Report(s, c.info, nodes)
	}
	for _, profile := range profiles {
		nodes := onEKS
		nodes.Kind, nodes.Subnets, nodes.Role.Name = account.Fargate, profile.SubnetIDs, profile.RoleARN
		nodes.Launches = state.IsNew(s) || state.IsEdited(s, "fargate", "fargateProfiles")
		joining.Report(s, c.info, nodes)
	}
}
