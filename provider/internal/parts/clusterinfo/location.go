package clusterinfo

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
)

// location is where a cluster is, or where a provider acts. A cluster's name is unique only within one.
type location struct{ account, region string }

func (l location) String() string { return l.region + " of the account " + l.account }

// location is never secret: an ARN is secret only for the name in it.
func (c ControlPlane) location() input.Value[location] {
	parsed := arn.Parse(c.ARN.V)
	return input.Of(location{parsed.AccountID, parsed.Region}).If(c.ARN.Known()).Expected()
}

// findLocation asks where a scope's provider acts.
func findLocation(s *component.Scope) input.Value[location] {
	var found location
	s.Parallel(
		func() { found.account = arn.Parse(lookup.Caller(s).V).AccountID },
		func() { found.region = lookup.Region(s).V },
	)
	return input.Of(found).If(found.account != "" && found.region != "").Expected()
}

// findLocations says where a cluster of this stack is, and where the component's provider acts.
// Both are absent if the two are sure to be the same, so that the usual program pays no lookup.
func findLocations(s *component.Scope, cluster Info) (ofCluster, ofComponent input.Value[location]) {
	isComponent := cluster.Component != ""
	if !cluster.EKSCluster.Known() || isComponent && cluster.AWSProvider.V.URN == s.AWSProvider.V.URN {
		return ofCluster, ofComponent
	}
	ofCluster = cluster.location()
	s.Parallel(
		func() { ofComponent = findLocation(s) },
		func() {
			if isComponent && !ofCluster.Known() {
				ofCluster = lookup.Through(s, cluster.AWSProvider, awsversion.Release(cluster.AWSVersion), findLocation)
			}
		},
	)
	return ofCluster, ofComponent
}

// findReachable keeps the clusters that the component's provider may lead to.
func findReachable(s *component.Scope, clusters []Info) []Info {
	return slices.DeleteFunc(slices.Clone(clusters), func(cluster Info) bool {
		return input.Differ(findLocations(s, cluster))
	})
}

// resolveProvider refuses a provider that leads away from the cluster. The AWS provider finds a cluster by its name
// alone, so the component would otherwise act on any cluster of that name there.
func resolveProvider(s *component.Scope, at input.Source, cluster Info) {
	report := func() {
		ofCluster, ofComponent := findLocations(s, cluster)
		s.Report(checkProvider(at, cluster, ofCluster, ofComponent))
	}
	if s.Preview() {
		// A preview changes nothing, so its other lookups need not wait for the answer.
		s.Background(report)
	} else {
		report()
	}
}

func checkProvider(
	at input.Source, cluster Info, ofCluster, ofComponent input.Value[location],
) (problems input.Problems) {
	if !input.Differ(ofCluster, ofComponent) {
		return nil
	}
	fix := "give this component the cluster's AWS provider in its providers option"
	switch {
	case cluster.Component == "":
	case cluster.AWSProvider.Known():
		fix = "give this component the provider " + cluster.AWSProvider.V.URN.Name() + " in its providers option"
	default:
		fix = "leave this component on the default AWS provider, as the Cluster is"
	}
	problems.Refuse(at, "the cluster is in %v, but this component's AWS provider acts in %v; %s",
		ofCluster, ofComponent, fix)
	return problems
}
