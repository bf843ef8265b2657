package nodegroup

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// NewRole creates a role with what a node needs to join a cluster.
func NewRole(s *component.Scope, cluster clusterinfo.Info, governance role.Governance, roleTags tags.Tags) role.Role {
	spec := role.Spec{
		Service: role.EC2, Governance: governance.Over(cluster.Governance), Tags: roleTags,
		Policies: input.Of([]string{"AmazonEKSWorkerNodePolicy", "AmazonEC2ContainerRegistryReadOnly"}),
	}
	if !cluster.CNI.V.HasOwnRole.V {
		managed, ipv6 := role.CNIPermissions(s, cluster.IPv6() && cluster.Defaults().CompleteNetwork)
		spec.Policies.V, spec.Inline = append(spec.Policies.V, managed), map[string]input.Value[string]{"cni-ipv6": ipv6}
	}
	return role.New(s, "instanceRole", spec)
}

// NewProfile creates an instance profile for a role.
func NewProfile(s *component.Scope, nodeRole role.Role, path input.Value[string], profileTags tags.Tags) component.Child {
	return component.New(s, iam.NewInstanceProfile, s.Name+"-instanceProfile", &iam.InstanceProfileArgs{
		Role: output.String(nodeRole.ExpectedName()), Path: output.String(path), Tags: output.StringMap(profileTags),
	})
}

// resolveRole identifies the role that the program gives, if it gives one.
func (g *group) resolveRole(profile clusterinfo.Profile) {
	switch {
	case !g.NodeRole.Absent():
		g.role = role.FromRef(g.s, g.NodeRole)
	case !g.NodeRoleARN.Absent():
		g.role = role.FromARN(g.s, g.NodeRoleARN)
	case !profile.Ref.Absent() || !profile.Name.Absent():
		g.role = role.FromProfile(g.s, profile.Ref, profile.Name)
	default:
		return
	}
	g.RefuseUnused(g.s.Collector)
	if g.role.Distrusts(role.EC2) {
		g.s.Refuse(g.role.Name, "the role's trust policy does not name EC2, so no node can assume it; allow sts:AssumeRole for ec2.amazonaws.com")
	}
}

// ensureRole gives a group with no role one of its own.
func (g *group) ensureRole() {
	if g.role.Name.Absent() {
		g.role = NewRole(g.s, g.cluster, g.Governance, g.allTags())
	}
}

// prerequisites lets the role in, and lists all that must exist before the first node does.
func (g *group) prerequisites() pulumi.ResourceOption {
	needed := slices.Concat(g.cluster.NodesNeed.V, g.role.ARN.Deps)
	if !input.IsFalse(g.ManageNodeAccess) {
		node := access.Node{Role: g.role, Type: access.Linux}
		if g.image.os.V == nodeos.Windows {
			node.Type = access.Windows
		}
		needed = append(needed, access.Ensure(g.s, g.cluster, node))
	}
	return output.DependsOn(needed...)
}

func (g *group) outputs(t template) SharedOutputs {
	return SharedOutputs{
		NodeRoleARN: g.role.ARN, NodeRoleName: g.role.Name,
		TemplateID: t.id, TemplateVersion: t.version, PlacementGroupName: t.placementGroup.Or(""),
	}
}
