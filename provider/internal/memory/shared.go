package memory

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// SharedPrefix begins the names of what components share in a cluster that they know by name.
// It is a digest whether or not that name is secret, so that turning secret moves nothing.
func SharedPrefix(cluster string) string { return "cluster-" + Digest(cluster) }

// FormerSharedPrefixes are those of the 0.1 releases: the cluster's name, or while that was secret a digest of it.
func FormerSharedPrefixes(name string) []string {
	_, digested := component.NamesAfter("cluster", input.Of(name))
	return []string{name, digested}
}

// FoundCluster is the cluster that a component found by its name.
type FoundCluster struct {
	Account input.Value[string] `pulumi:"account"`
	Region  input.Value[string] `pulumi:"region"`
	Prefix  input.Value[string] `pulumi:"prefix"`
}

// Cluster says which cluster that was when the component was last updated.
var Cluster = Note[FoundCluster]{"cluster"}
