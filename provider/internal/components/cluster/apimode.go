package cluster

import (
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
)

// nodeRoleInUse is a role that running self-managed nodes of the cluster have.
type nodeRoleInUse struct {
	name      string
	hasEntry  bool
	instances []string
	// groups are the Auto Scaling groups of those instances, if the role has no entry and they could be found.
	groups []string
}

// resolveMoveToAPI refuses the move that switches aws-auth off while nodes have nothing else. The program cannot
// tell: an earlier update may have failed or left a group out, and groups may be in other stacks.
func resolveMoveToAPI(s *component.Scope, args Args, last controlplane.LastUpdate) {
	mode, name := args.AuthenticationMode, input.IDOf(last.EKSCluster)
	if mode.V != clusterinfo.API || last.Facts.Mode.V == clusterinfo.API || !name.Known() {
		return
	}
	if clusterinfo.FindRunning(s, name).Mode.V != clusterinfo.Mixed {
		return
	}
	// EKS cannot go back, so a lookup that fails stops the move. It gave managed groups their entries long ago.
	roles := component.Each(s, running.FindUnmanaged(s, name), func(nodes running.Nodes) nodeRoleInUse {
		role := nodeRoleInUse{name: arn.Name(nodes.RoleARN), instances: nodes.Instances}
		if role.hasEntry = !lookup.AccessEntry(s, name, input.Of(nodes.RoleARN)).Absent(); !role.hasEntry {
			role.groups = lookup.ForCheck(s, mode, func(s *component.Scope) input.Value[[]string] {
				return input.Of(findGroupsOf(s, name, nodes.Instances))
			}).V
		}
		return role
	})
	s.Report(checkMoveToAPI(mode, roles))
}

func checkMoveToAPI(mode input.Source, roles []nodeRoleInUse) (problems input.Problems) {
	for _, role := range roles {
		if role.hasEntry {
			continue
		}
		nodes := "instance " + role.instances[0]
		if len(role.groups) > 0 {
			nodes = "the nodes of " + strings.Join(role.groups, " and ")
		}
		problems.Refuse(mode, "%s would lose access, since the role %q has no access entry; "+
			"deploy %s to its end first, in every stack that has node groups, and with that role out of roleMappings. "+
			"If no group here manages the role's access, add it to accessEntries in that update",
			nodes, role.name, clusterinfo.Mixed)
	}
	return problems
}

func findGroupsOf(s *component.Scope, cluster input.Value[string], instances []string) (groups []string) {
	for _, group := range lookup.ScalingGroups(s, running.OwnedBy(cluster)).V {
		if members := running.FindMembers(s, group); len(running.Without(members, instances)) < len(members) {
			groups = append(groups, group)
		}
	}
	return groups
}
