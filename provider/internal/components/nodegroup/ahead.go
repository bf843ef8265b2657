package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

// lookAhead starts the lookups that every kind of group makes.
func lookAhead(s *component.Scope, p placement, types input.Value[[]string]) {
	ids, mixed := p.planIDs()
	network.LookAhead(s, p.cluster.VpcID, ids, p.needsWayOut() || p.needsEndpoints() || mixed && s.IsNew())
	// The program's own template may name the types.
	if p.kind != external || types.Given {
		nodeimage.LookAhead(s, types, p.AMIID)
	}
	for _, id := range input.Items(p.ExtraSecurityGroupIDs) {
		lookup.Ahead(s, func(s *component.Scope) { lookup.SecurityGroup(s, id) })
	}
}

// LookAhead starts the lookups of a self-managed group.
func LookAhead(s *component.Scope, cluster clusterinfo.Info, o SelfManagedOptions) {
	lookAhead(s, placement{o.Options, selfManaged, o.SubnetIDs, cluster, s.Preview()}, o.instanceTypes())
	lookup.Ahead(s, func(s *component.Scope) { lookup.SecurityGroup(s, o.SecurityGroupID) })
}

func lookAheadManaged(s *component.Scope, cluster clusterinfo.Info, args ManagedArgs) {
	lookAhead(s, placement{args.Options, args.kind(), args.SubnetIDs, cluster, s.Preview()}, args.InstanceTypes)
	lookup.Ahead(s,
		func(s *component.Scope) { lookup.NodeGroups(s, cluster.Name) },
		func(s *component.Scope) { findFixedName(s, cluster, args.Name) },
	)
}
