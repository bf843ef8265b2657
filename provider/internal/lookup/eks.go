package lookup

import (
	"regexp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Cluster describes a cluster as it is now, which in a preview is before the update.
func Cluster(s *component.Scope, name input.Value[string]) input.Value[eks.LookupClusterResult] {
	return ask(s, "an EKS cluster", eks.LookupCluster, eks.LookupClusterArgs{Name: name.V}, name.Meta)
}

// ClusterVersions lists the Kubernetes versions that EKS still creates clusters of.
func ClusterVersions(s *component.Scope) input.Value[[]input.Version] {
	args := eks.GetClusterVersionsArgs{IncludeAll: new(true)}
	found := ask(s, "the versions of EKS", eks.GetClusterVersions, args, always)
	var offered []input.Version
	for _, version := range found.V.ClusterVersions {
		if version.VersionStatus != "UNSUPPORTED" {
			offered = append(offered, input.Version(version.ClusterVersion))
		}
	}
	return pick(found, offered)
}

// noEntriesYet is how a cluster in CONFIG_MAP mode answers any call about access entries.
var noEntriesYet = regexp.MustCompile(`InvalidRequestException`)

// AccessEntry finds a principal's entry. pulumi-aws v6 returns no tags with it, so it cannot say whose it is.
func AccessEntry(s *component.Scope, cluster, principal input.Value[string]) input.Value[eks.LookupAccessEntryResult] {
	args := eks.LookupAccessEntryArgs{ClusterName: cluster.V, PrincipalArn: principal.V}
	if s.Preview() {
		// The update being previewed may be the one that turns entries on.
		return ask(s, "an access entry", eks.LookupAccessEntry, args, input.Join(principal, cluster), noEntriesYet)
	}
	return ask(s, "an access entry", eks.LookupAccessEntry, args, input.Join(principal, cluster))
}

// Addon finds an add-on that is installed in a cluster.
func Addon(s *component.Scope, cluster input.Value[string], name string) input.Value[eks.LookupAddonResult] {
	args := eks.LookupAddonArgs{ClusterName: cluster.V, AddonName: name}
	return ask(s, "an add-on", eks.LookupAddon, args, cluster.Meta)
}

// NewestAddonVersion is the most recent version of an add-on for a Kubernetes version.
func NewestAddonVersion(
	s *component.Scope, name input.Value[string], kubernetes input.Value[input.Version],
) input.Value[string] {
	args := eks.GetAddonVersionArgs{AddonName: name.V, KubernetesVersion: string(kubernetes.V), MostRecent: new(true)}
	found := ask(s, "an add-on's versions", eks.GetAddonVersion, args, input.Join(name, kubernetes))
	return pick(found, found.V.Version)
}

// NodeGroups names a cluster's managed groups.
func NodeGroups(s *component.Scope, cluster input.Value[string]) input.Value[[]string] {
	args := eks.GetNodeGroupsArgs{ClusterName: cluster.V}
	found := ask(s, "a cluster's node groups", eks.GetNodeGroups, args, cluster.Meta)
	return pick(found, found.V.Names)
}

// NodeGroup describes a managed group as it is now.
func NodeGroup(s *component.Scope, cluster, name input.Value[string]) input.Value[eks.LookupNodeGroupResult] {
	args := eks.LookupNodeGroupArgs{ClusterName: cluster.V, NodeGroupName: name.V}
	if name.Absent() {
		return input.Value[eks.LookupNodeGroupResult]{Meta: name.Meta}
	}
	return ask(s, "a node group", eks.LookupNodeGroup, args, input.Join(name, cluster))
}

// NodeGroupSize is a managed group's desired size now.
func NodeGroupSize(s *component.Scope, cluster, name input.Value[string]) input.Value[int] {
	return SizeOf(NodeGroup(s, cluster, name))
}

// SizeOf is the desired size of a managed group that has been found.
func SizeOf(group input.Value[eks.LookupNodeGroupResult]) input.Value[int] {
	return input.Map(group, func(found eks.LookupNodeGroupResult) (size int) {
		for _, sizes := range found.ScalingConfigs {
			size = sizes.DesiredSize
		}
		return size
	})
}
