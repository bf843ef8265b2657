package clusterinfo

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/migrate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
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
	now, problems := planCluster(at, cluster, state.FoundCluster.Settled(s))
	s.Report(problems)
	state.FoundCluster.Set(s, now)
	// This stands in until the first update knows the cluster.
	return now.Prefix.Or(prefixOf(string(s.AWSProvider.V.URN) + cluster.Name.V)).V
}

// planCluster takes a cluster that a preview does not know for the last one, so that its resources stay in place.
func planCluster(
	at input.Source, cluster Info, last state.Location,
) (now state.Location, problems input.Problems) {
	if cluster.Key() == "" {
		return last, nil
	}
	now = state.Location{
		Account: input.Of(cluster.foundIn.V.account),
		Region:  input.Of(cluster.foundIn.V.region),
		Prefix:  input.Of(prefixOf(cluster.Key())),
	}
	// The engine replaces a provider's resources for another region, but does not notice another account.
	if input.Differ(last.Account, now.Account) && input.Equal(last.Region, now.Region) {
		problems.Refuse(at, "this component is deployed in the account %v, but its AWS provider now acts in %v; "+
			"check the provider and its credentials. To move the component, remove it first", last.Account, now.Account)
	}
	return now, problems
}

// prefixOf is a digest whether or not the cluster's name is secret, so that turning secret moves nothing.
func prefixOf(cluster string) string { return "cluster-" + input.Digest(cluster) }

// findOfNamesakes spares a settled component the reading of the checkpoint, since its resources have their new names.
func findOfNamesakes(s *component.Scope, cluster Info) []string {
	if !cluster.foundIn.Known() || !cluster.Name.Known() || !state.IsUnsettled(s) {
		return nil
	}
	return migrate.FindOfNamesakes(s, cluster.Name.V, func(saved string) bool {
		parsed := arn.Parse(saved)
		return parsed.Region != "" && location{parsed.AccountID, parsed.Region} != cluster.foundIn.V
	})
}

// SharedNames lists the name of a shared resource, and then all that it may have had, given what may follow the
// prefix. A migrated one may be named after the cluster's name alone, as a namesake's may, and the engine lets only one
// resource have an alias. So those names are listed only if this cluster has what the resource stands for, and the
// resource is not known to be a namesake's.
func (i Info) SharedNames(exists bool, suffixes ...string) (names []string) {
	prefixes := []string{i.SharedPrefix()}
	for _, former := range i.FormerNames.V {
		prefixes = append(prefixes, former+ResourceSuffix)
	}
	isOfNamesake := func(suffix string) bool { return slices.Contains(i.ofNamesakes, suffix) }
	if exists && !slices.ContainsFunc(suffixes, isOfNamesake) && !i.EKSCluster.Known() && i.Name.Known() {
		prefixes = append(prefixes, migrate.SharedPrefixes(i.Name.V)...)
	}
	for _, prefix := range prefixes {
		for _, suffix := range suffixes {
			names = append(names, prefix+suffix)
		}
	}
	return names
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

// ResolvePlace is SharedOptions for an AWS resource, which also needs a version. Every component that needs the
// resource must call it, since one on an explicit provider would not keep the version for the others.
func (i Info) ResolvePlace(s *component.Scope) pulumi.ResourceOption {
	if i.AWSProvider.Known() {
		return i.SharedOptions()
	}
	major := i.AWSVersion
	if major.Absent() && s.AWSProvider.Absent() {
		type key string
		major = component.Once(s, key(i.SharedKey()), func() awsversion.Major {
			// The default provider acts in one location, so no namesake can want these names too.
			names := i.SharedNames(true, "-shared-awsVersion")
			shared, _ := state.Shared(s, names, i.SharedOptions(), func(last state.SharedIntent) state.SharedIntent {
				return state.SharedIntent{AWSVersion: awsversion.FindShared(s, last.AWSVersion)}
			})
			return shared.AWSVersion
		})
	}
	return pulumi.Composite(i.SharedOptions(), awsversion.On(major))
}
