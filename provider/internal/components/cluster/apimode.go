package cluster

import (
	"maps"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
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
	roles := lookup.ForCheck(s, mode, func(s *component.Scope) input.Value[[]nodeRoleInUse] {
		return input.Of(findNodeRolesInUse(s, name))
	}).V
	for i, role := range roles {
		if !role.hasEntry {
			roles[i].groups = lookup.ForCheck(s, mode, func(s *component.Scope) input.Value[[]string] {
				return input.Of(findGroupsOf(s, name, role.instances))
			}).V
		}
	}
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

// ownedBy selects what has the tag that every node of a cluster needs.
func ownedBy(cluster input.Value[string]) input.Value[lookup.Filters] {
	return input.Map(tags.Ownership(cluster), func(ownership map[string]string) lookup.Filters {
		return lookup.Filters{"tag-key": slices.Collect(maps.Keys(ownership))}
	})
}

// findNodeRolesInUse describes one instance for each instance profile, however many there are.
func findNodeRolesInUse(s *component.Scope, cluster input.Value[string]) (roles []nodeRoleInUse) {
	nodesWith := func(filter, value string) []string {
		filters := ownedBy(cluster)
		filters.V[filter] = []string{value}
		return lookup.Instances(s, filters).V
	}
	// EKS gave the roles of managed groups their entries when the cluster left CONFIG_MAP.
	left := without(lookup.Instances(s, ownedBy(cluster)).V, nodesWith("tag:eks:nodegroup-name", "*"))
	for len(left) > 0 && s.Err() == nil {
		profileName := input.NonZero(lookup.ProfileOfInstance(s, input.Of(left[0])))
		alike := left[:1]
		if profile := lookup.InstanceProfile(s, profileName).V; profile.RoleArn != "" {
			alike = slices.Concat(alike, nodesWith("iam-instance-profile.arn", profile.Arn))
			entry := lookup.AccessEntry(s, cluster, input.Of(profile.RoleArn))
			roles = append(roles, nodeRoleInUse{name: profile.RoleName, hasEntry: !entry.Absent(), instances: alike})
		}
		left = without(left, alike)
	}
	return roles
}

func findGroupsOf(s *component.Scope, cluster input.Value[string], instances []string) (groups []string) {
	for _, group := range lookup.ScalingGroups(s, ownedBy(cluster)).V {
		members := lookup.Instances(s, input.Of(lookup.Filters{"tag:" + lookup.GroupTag: {group}})).V
		if len(without(members, instances)) < len(members) {
			groups = append(groups, group)
		}
	}
	return groups
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(id string) bool { return slices.Contains(some, id) })
}
