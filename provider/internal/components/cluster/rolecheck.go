package cluster

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

// roleUse is an input that names a role. A role that is yet to be created is known only by its origin.
type roleUse struct {
	at     input.Source
	arn    input.Value[string]
	origin urn.URN
}

func (use roleUse) isSameAs(other roleUse) bool {
	sameName := strings.EqualFold(arn.Name(use.arn.V), arn.Name(other.arn.V))
	areRoles := arn.IsRoleIn(use.arn.V, other.arn.V) && arn.IsRoleIn(other.arn.V, use.arn.V)
	sameOrigin := use.origin != "" && use.origin == other.origin
	return sameOrigin || areRoles && sameName
}

// roleUses sorts the roles that a Cluster's inputs name by what they are let in as.
type roleUses struct {
	nodes, mapped, entries []roleUse
}

// reportRoles reports, before the control plane is built, a role of the program's that cannot do its job.
func reportRoles(s *component.Scope, args Args) {
	role.ReportTrust(s, args.autoModeRoleARN(), role.EC2)
	for _, profile := range planFargate(s.Name, args) {
		role.ReportTrust(s, profile.RoleARN, role.Fargate)
	}
	s.Report(findRoleUses(s, args).check())
}

func findRoleUses(s *component.Scope, args Args) (uses roleUses) {
	byARN := func(given input.Value[string]) roleUse {
		return roleUse{given, given, role.FindInStack(s, given).Origin}
	}
	refs := slices.Clone(args.InstanceRoles.V)
	if group := args.NodeGroupOptions.V; !input.IsFalse(group.ManageNodeAccess) {
		refs = append(refs, args.InstanceRole, group.NodeRole)
		uses.nodes = append(uses.nodes, byARN(group.NodeRoleARN))
	}
	for _, ref := range refs {
		if s.InStack(ref.V.URN) {
			uses.nodes = append(uses.nodes, roleUse{ref, component.Read[role.Role](s, ref.V.URN).ARN, ref.V.URN})
		}
	}
	for _, profile := range planFargate(s.Name, args) {
		uses.nodes = append(uses.nodes, byARN(profile.RoleARN))
	}
	for _, mapping := range args.RoleMappings.V {
		if !mapping.Groups.Unknown && !slices.Contains(mapping.Groups.V, "system:nodes") {
			uses.mapped = append(uses.mapped, byARN(mapping.ARN))
		}
	}
	for _, entry := range args.Entries.V {
		if entry.Type.Or(access.Standard).V == access.Standard {
			uses.entries = append(uses.entries, byARN(entry.PrincipalARN))
		}
	}
	return uses
}

func (uses roleUses) check() (problems input.Problems) {
	for _, node := range uses.nodes {
		if slices.ContainsFunc(uses.mapped, node.isSameAs) {
			problems.RefuseUnlessRunning(node.at, "the role is in the cluster's roleMappings without the group "+
				"system:nodes, so its nodes cannot join; remove that mapping or use another role")
		}
		if slices.ContainsFunc(uses.entries, node.isSameAs) {
			problems.RefuseUnlessRunning(node.at, "the role has an item of type STANDARD in accessEntries, its nodes "+
				"need another type, and EKS allows it only one; remove that item or use a separate role")
		}
	}
	return problems
}

// findImageOS is the system of the default group's own image, as far as its role's access depends on it.
func findImageOS(s *component.Scope, args Args, set defaults.Set) nodeos.OS {
	if !args.hasDefaultGroup(set) || !set.DetectOS {
		return ""
	}
	image := lookup.Image(s, args.withShorthand().AMIID).V
	recognized, _ := nodeos.Recognize(image.Name, image.Platform)
	return recognized.OS
}
