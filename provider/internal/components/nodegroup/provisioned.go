package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Provisioned is the identity of nodes that a controller launches, and that are in no group.
type Provisioned struct {
	Role role.Role
	// ProfileName waits for all that must exist before a node does, and until the last has gone.
	ProfileName input.Value[string]
}

// ResolveProvisioned chooses and checks the subnets of such nodes, as a group's are.
func ResolveProvisioned(
	s *component.Scope, cluster clusterinfo.Info, subnets, securityGroups input.Value[[]string],
) input.Value[[]string] {
	// pulumi-eks has no such nodes, so there is nothing classic to stay true to.
	cluster.DefaultsName = input.Of(defaults.ForNewClusters.Name)
	s.Report(checkCluster(cluster, input.Of(nodeos.Default)))
	securitygroup.ReportMissing(s, cluster.VpcID, input.Items(securityGroups)...)
	g := spec{kind: provisioned, subnetIDs: subnets, cluster: cluster, preview: s.Preview()}
	return g.resolveSubnets(s, nodeimage.Hardware{})
}

// BuildProvisioned creates their role, lets it into the cluster, and puts it in an instance profile.
func BuildProvisioned(
	s *component.Scope, cluster clusterinfo.Info,
	governance role.Governance, policies input.Value[[]string], allTags tags.Tags,
) Provisioned {
	created := BuildRole(s, cluster, governance, policies, allTags)
	nodeRole, needed := spec{cluster: cluster}.buildIdentity(s, created, nodeos.Default)
	profile := BuildProfile(s, nodeRole.After(needed...), governance.Over(cluster.Governance).RolePath, allTags)
	return Provisioned{Role: nodeRole, ProfileName: profile.ID()}
}
