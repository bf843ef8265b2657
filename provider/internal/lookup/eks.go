package lookup

import (
	"regexp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Cluster describes a cluster as it is now, which in a preview is before the update.
func Cluster(s *component.Scope, name input.Value[string]) input.Value[eks.LookupClusterResult] {
	return ask(s, "an EKS cluster", eks.LookupCluster, input.Map(name, func(name string) eks.LookupClusterArgs {
		return eks.LookupClusterArgs{Name: name}
	}))
}

// noEntriesYet is how a cluster in CONFIG_MAP mode answers any call about access entries.
var noEntriesYet = regexp.MustCompile(`InvalidRequestException`)

// AccessEntry finds a principal's entry. pulumi-aws v6 returns no tags with it, so it cannot say whose it is.
func AccessEntry(s *component.Scope, cluster, principal input.Value[string]) input.Value[eks.LookupAccessEntryResult] {
	args := input.Derive(func() eks.LookupAccessEntryArgs {
		return eks.LookupAccessEntryArgs{ClusterName: cluster.V, PrincipalArn: principal.V}
	}, principal, cluster)
	if s.Preview() {
		// The update being previewed may be the one that turns entries on.
		return ask(s, "an access entry", eks.LookupAccessEntry, args, noEntriesYet)
	}
	return ask(s, "an access entry", eks.LookupAccessEntry, args)
}

// Addon finds an add-on that is installed in a cluster.
func Addon(s *component.Scope, cluster input.Value[string], name string) input.Value[eks.LookupAddonResult] {
	return ask(s, "an add-on", eks.LookupAddon, input.Map(cluster, func(cluster string) eks.LookupAddonArgs {
		return eks.LookupAddonArgs{ClusterName: cluster, AddonName: name}
	}))
}

// NewestAddonVersion is the most recent version of an add-on for a Kubernetes version.
func NewestAddonVersion(
	s *component.Scope,
	name input.Value[string],
	kubernetes input.Value[input.Version],
) input.Value[string] {
	found := ask(s, "an add-on's versions", eks.GetAddonVersion, input.Derive(func() eks.GetAddonVersionArgs {
		return eks.GetAddonVersionArgs{
			AddonName:         name.V,
			KubernetesVersion: string(kubernetes.V),
			MostRecent:        new(true),
		}
	}, name, kubernetes))
	return input.Map(found, func(found eks.GetAddonVersionResult) string { return found.Version })
}

// NodeGroups names a cluster's managed groups.
func NodeGroups(s *component.Scope, cluster input.Value[string]) input.Value[[]string] {
	args := input.Map(cluster, func(cluster string) eks.GetNodeGroupsArgs {
		return eks.GetNodeGroupsArgs{ClusterName: cluster}
	})
	found := ask(s, "a cluster's node groups", eks.GetNodeGroups, args)
	return input.Map(found, func(found eks.GetNodeGroupsResult) []string { return found.Names })
}

// NodeGroup describes a managed group as it is now.
func NodeGroup(s *component.Scope, cluster, name input.Value[string]) input.Value[eks.LookupNodeGroupResult] {
	args := input.Derive(func() eks.LookupNodeGroupArgs {
		return eks.LookupNodeGroupArgs{ClusterName: cluster.V, NodeGroupName: name.V}
	}, name, cluster)
	return ask(s, "a node group", eks.LookupNodeGroup, args.If(!name.Absent()))
}
