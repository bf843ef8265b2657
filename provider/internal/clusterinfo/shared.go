package clusterinfo

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

// Key tells this cluster from all others, however a component came to know it: by its account, region and name,
// or until it has those by its resource. It is empty if a preview knows neither.
func (i Info) Key() string {
	if where := input.First(i.foundIn, i.location()); where.Known() && i.Name.Known() {
		return where.V.account + " " + where.V.region + " " + i.Name.V
	}
	return string(i.EKSCluster.V.URN)
}

// SharedKey is the same for all components that give a resource of the cluster's the same URN.
func (i Info) SharedKey() string { return string(i.EKSCluster.V.URN) + i.prefix }

// SharedPrefix begins the name of a resource that belongs to the cluster rather than to whoever registers it,
// so that every component that needs it computes the same URN. It carries the resource through an alias of the cluster.
func (i Info) SharedPrefix() string {
	if i.EKSCluster.Known() {
		return i.EKSCluster.V.URN.Name()
	}
	return i.prefix
}

// resolvePrefix settles the SharedPrefix of a cluster that is no resource of this stack.
func resolvePrefix(s *component.Scope, at input.Source, cluster Info) string {
	if cluster.EKSCluster.Known() {
		return ""
	}
	now, problems := planCluster(at, cluster, memory.Last(s, memory.Cluster))
	s.Report(problems)
	memory.Keep(s, memory.Cluster, now)
	// This stands in until the first update knows the cluster.
	return now.Prefix.Or(memory.SharedPrefix(string(s.AWSProvider.V.URN) + cluster.Name.V)).V
}

// planCluster takes a cluster that a preview does not know for the last one, so that its resources stay in place.
func planCluster(
	at input.Source, cluster Info, last memory.FoundCluster,
) (now memory.FoundCluster, problems input.Problems) {
	if cluster.Key() == "" {
		return last, nil
	}
	now = memory.FoundCluster{
		Account: input.Of(cluster.foundIn.V.account),
		Region:  input.Of(cluster.foundIn.V.region),
		Prefix:  input.Of(memory.SharedPrefix(cluster.Key())),
	}
	// The engine replaces a provider's resources for another region, but does not notice another account.
	if input.Differ(last.Account, now.Account) && input.Equal(last.Region, now.Region) {
		problems.Refuse(at, "this component is deployed in the account %v, but its AWS provider now acts in %v; "+
			"check the provider and its credentials. To move the component, remove it first", last.Account, now.Account)
	}
	return now, problems
}

// SharedAliases lead to where the 0.1 releases kept such a resource, given each name that it may have now.
// They named it after the cluster's name alone, so a namesake's resource may be there, and the engine lets only one
// resource have an alias. So there are none unless this cluster has what the resource stands for.
func (i Info) SharedAliases(exists bool, names ...string) pulumi.ResourceOption {
	if !exists || i.EKSCluster.Known() || !i.Name.Known() {
		return pulumi.Composite()
	}
	var aliases []pulumi.Alias
	for _, former := range memory.FormerSharedPrefixes(i.Name.V) {
		for _, name := range names {
			aliases = append(aliases, pulumi.Alias{Name: pulumi.String(former + strings.TrimPrefix(name, i.prefix))})
		}
	}
	return pulumi.Aliases(aliases)
}

// NameShared names such a resource after some text, as component.NameAfter does, and adds its SharedAliases.
func (i Info) NameShared(exists bool, suffix string, text input.Value[string]) (string, pulumi.ResourceOption) {
	name, other := component.NamesAfter(i.SharedPrefix()+suffix, text)
	alias := pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String(other)}})
	return name, pulumi.Composite(alias, i.SharedAliases(exists, name, other))
}

// FollowRenames lets such resources, and CoreDNS, keep up with a Cluster that is being renamed.
func (i Info) FollowRenames(s *component.Scope) {
	if i.Component != "" {
		s.FollowRenames(i.Component.Name(), i.FormerNames.V, ResourceSuffix, "-coredns")
	}
}

// SharedOptions give such a resource its parent and its provider.
func (i Info) SharedOptions() pulumi.ResourceOption {
	parent := pulumi.Parent(nil)
	if i.EKSCluster.Known() {
		parent = pulumi.Parent(output.Resource(i.EKSCluster.V.URN))
	}
	return pulumi.Composite(parent, output.Provider(i.AWSProvider), component.Removable())
}

// RecallShared is SharedOptions for an AWS resource, which also needs a version. Every component that needs the
// resource must call it, since one on an explicit provider would not keep the version for the others.
func (i Info) RecallShared(s *component.Scope) pulumi.ResourceOption {
	if i.AWSProvider.Known() {
		return i.SharedOptions()
	}
	major := i.AWSVersion
	if major.Absent() && s.AWSProvider.Absent() {
		type key string
		major = component.Once(s, key(i.SharedKey()), func() awsversion.Major {
			hold := awsversion.FindShared(s, i.SharedPrefix())
			// The default provider acts in one location, so no namesake can want these aliases too.
			return memory.Recall(s, hold, i.SharedOptions(), i.SharedAliases(true, hold.Name()))
		})
	}
	return pulumi.Composite(i.SharedOptions(), awsversion.On(major))
}
