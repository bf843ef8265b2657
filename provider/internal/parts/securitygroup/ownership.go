package securitygroup

import (
	"maps"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Declare creates a security group for nodes that are also in the one that EKS makes. That one has the cluster's
// ownership tag, and load balancer controllers fail on a node with two that do, so this one goes without.
func Declare(s *component.Scope, suffix string, vpcID input.Value[string], groupTags tags.Tags) component.Child {
	keys := tags.OwnershipKeys(groupTags)
	if len(keys) == 0 {
		return DeclareAsTagged(s, suffix, vpcID, groupTags)
	}
	groupTags.V = maps.Clone(groupTags.V)
	var ignored []string
	for _, key := range keys {
		delete(groupTags.V, key)
		// A running group keeps the tag that it has. The state would show this path, so it must hold no secret.
		if !groupTags.Secret {
			ignored = append(ignored, "tags["+strconv.Quote(key)+"]")
		}
	}
	return DeclareAsTagged(s, suffix, vpcID, groupTags, pulumi.IgnoreChanges(ignored))
}

// reportOwnership warns of an ownership tag that a group from Declare has kept.
func reportOwnership(s *component.Scope, group component.Child) {
	has := component.State[struct {
		Tags tags.Tags `pulumi:"tags"`
	}](group).Tags
	for _, key := range tags.OwnershipKeys(has) {
		s.Report(input.Warning.At(input.Path("tags"), "%v is on %s, and load balancer controllers fail when a node "+
			"has a second security group with its cluster's tag; leave the tag out for one update, and this group "+
			"does not get it again", input.Of(key, has), group.URN().Name()))
	}
}

// CheckNodeTags warns of an ownership tag that is meant for the very groups that Declare keeps it from.
func CheckNodeTags(cluster clusterinfo.Info) (problems input.Problems) {
	given := cluster.NodeSecurityGroupTags.If(!cluster.Defaults().IsolateNodes)
	for _, key := range tags.OwnershipKeys(given) {
		problems.Warn(given.At(key), "goes on no new security group, since the one that EKS makes has this tag, and "+
			"load balancer controllers fail on a node with two that do; remove it")
	}
	return problems
}
