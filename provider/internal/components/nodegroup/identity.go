package nodegroup

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// BuildRole creates a role with what a node needs to join a cluster.
func BuildRole(
	s *component.Scope, cluster clusterinfo.Info,
	governance role.Governance, extra input.Value[[]string], roleTags tags.Tags,
) role.Role {
	spec := planRole(cluster, governance, roleTags, lookup.Partition(s))
	return role.Build(s, spec.WithExtra(extra, cluster.NodePolicies))
}

func planRole(
	cluster clusterinfo.Info, governance role.Governance, roleTags tags.Tags, partition role.Partition,
) role.Spec {
	spec := role.Spec{
		Purpose:    "instanceRole",
		Service:    role.EC2,
		Policies:   input.Of([]string{"AmazonEKSWorkerNodePolicy", "AmazonEC2ContainerRegistryReadOnly"}),
		Governance: governance.Over(cluster.Governance),
		Tags:       roleTags,
	}
	if !cluster.CNI.V.HasOwnRole.V {
		spec.Policies.V = append(spec.Policies.V, role.CNIPolicy)
		ipv6 := role.CNIPolicyForIPv6(partition).If(cluster.ServesIPv6())
		spec.Inline = map[string]input.Value[string]{"cni-ipv6": ipv6}
	}
	return spec
}

// resolveRole identifies the role that the program gives. It is the zero Role if it gives none.
func resolveRole(s *component.Scope, o Options, profile clusterinfo.Profile) (given role.Role) {
	switch {
	case !o.NodeRole.Absent():
		given = role.ResolveRef(s, o.NodeRole)
	case !o.NodeRoleARN.Absent():
		given = role.ResolveARN(s, o.NodeRoleARN)
	case !profile.Ref.Absent() || !profile.Name.Absent():
		given = role.ResolveProfile(s, profile.Ref, profile.Name)
	default:
		role.ReportExtra(s, o.ExtraPolicies)
		return role.Role{}
	}
	s.Report(o.checkGivenRole(given))
	return given
}

func (o Options) checkGivenRole(given role.Role) input.Problems {
	problems := o.CheckUnused()
	if len(o.ExtraPolicies.V) > 0 {
		problems.Refuse(o.ExtraPolicies, "go only on a role that this group creates, and it runs under another; "+
			"if that is the Cluster's, set extraNodePolicies there, and otherwise attach them to your role")
	}
	if given.Distrusts(role.EC2) {
		problems.Refuse(given.Name, "the role's trust policy does not name EC2, so no node can assume it; "+
			"allow sts:AssumeRole for ec2.amazonaws.com")
	}
	return problems
}

// buildRoleUnless gives a group with no role one of its own.
func buildRoleUnless(s *component.Scope, cluster clusterinfo.Info, o Options, given role.Role) role.Role {
	if !given.Name.Absent() {
		return given
	}
	return BuildRole(s, cluster, o.Governance, o.ExtraPolicies, o.allTags(cluster))
}

// buildAccess lets the role in, and lists all that must exist before the first node does.
func buildAccess(s *component.Scope, cluster clusterinfo.Info, o Options, node access.Node) []urn.URN {
	needed := slices.Concat(cluster.NodesNeed.V, node.ARN.Deps)
	if input.IsFalse(o.ManageNodeAccess) {
		return needed
	}
	return append(needed, access.Ensure(s, cluster, node))
}
