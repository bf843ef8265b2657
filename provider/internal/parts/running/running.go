// Package running asks AWS which nodes a cluster has now, whichever stack or tool launched them.
package running

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Nodes are a managed group, or the other instances that share an instance profile.
type Nodes struct {
	RoleARN string
	// ManagedGroup is empty for such instances.
	ManagedGroup string
	Profile      string
	Instances    []string
}

// HasRole ignores letter case, as IAM does.
func (n Nodes) HasRole(name string) bool { return strings.EqualFold(arn.Name(n.RoleARN), name) }

// OwnedBy selects what has the tag that every node of a cluster needs, and passes further filters.
func OwnedBy(cluster input.Value[string], further ...lookup.Filters) input.Value[lookup.Filters] {
	return input.Map(tags.Ownership(cluster), func(ownership map[string]string) lookup.Filters {
		filters := lookup.Filters{"tag-key": slices.Collect(maps.Keys(ownership))}
		for _, more := range further {
			maps.Copy(filters, more)
		}
		return filters
	})
}

// The tags by which an instance tells what launched it.
const (
	ManagedTag   = "eks:nodegroup-name"
	AutoModeTag  = "eks:kubernetes-node-pool-name"
	KarpenterTag = "karpenter.sh/nodepool"
)

// OfKarpenter selects the instances that Karpenter has launched.
var OfKarpenter = lookup.Filters{"tag:" + KarpenterTag: {"*"}}

// FindCount counts a cluster's instances that pass some filters.
func FindCount(s *component.Scope, cluster input.Value[string], further ...lookup.Filters) input.Value[int] {
	return input.Map(lookup.Instances(s, OwnedBy(cluster, further...)), func(ids []string) int { return len(ids) })
}

// Find lists all of a cluster's nodes. A cluster that does not exist yet has none.
func Find(s *component.Scope, cluster input.Value[string]) []Nodes {
	var managed, others []Nodes
	s.Parallel(
		func() {
			names := input.Items(lookup.NodeGroups(s, cluster))
			managed = component.Each(s, names, func(name input.Value[string]) Nodes {
				group := lookup.NodeGroup(s, cluster, name).V
				if group.Status == "CREATE_FAILED" {
					return Nodes{}
				}
				return Nodes{RoleARN: group.NodeRoleArn, ManagedGroup: name.V}
			})
		},
		func() { others = FindUnmanaged(s, cluster) },
	)
	return append(managed, others...)
}

// FindUnmanaged leaves out managed groups. It describes one instance for each profile, however many there are.
func FindUnmanaged(s *component.Scope, cluster input.Value[string]) (all []Nodes) {
	with := func(filter, value string) []string {
		return lookup.Instances(s, OwnedBy(cluster, lookup.Filters{filter: {value}})).V
	}
	left := Without(lookup.Instances(s, OwnedBy(cluster)).V, with("tag:"+ManagedTag, "*"))
	for len(left) > 0 && s.Err() == nil {
		name := input.NonZero(lookup.ProfileOfInstance(s, input.Of(left[0])))
		alike := left[:1]
		if profile := lookup.InstanceProfile(s, name).V; profile.RoleArn != "" {
			alike = append(with("iam-instance-profile.arn", profile.Arn), left[0])
			alike = slices.Compact(slices.Sorted(slices.Values(alike)))
			all = append(all, Nodes{RoleARN: profile.RoleArn, Profile: name.V, Instances: alike})
		}
		left = Without(left, alike)
	}
	return all
}

// FindMembers lists the instances of an Auto Scaling group.
func FindMembers(s *component.Scope, group string) []string {
	return lookup.Instances(s, input.Of(lookup.Filters{"tag:" + lookup.GroupTag: {group}})).V
}

// FindOutside drops the nodes of some managed groups and Auto Scaling groups.
func FindOutside(s *component.Scope, all []Nodes, managed, scalingGroups []string) (left []Nodes) {
	members := slices.Concat(component.Each(s, scalingGroups, func(name string) []string {
		return FindMembers(s, name)
	})...)
	for _, nodes := range all {
		nodes.Instances = Without(nodes.Instances, members)
		if len(nodes.Instances) > 0 || nodes.ManagedGroup != "" && !slices.Contains(managed, nodes.ManagedGroup) {
			left = append(left, nodes)
		}
	}
	return left
}

// Without drops some instances from a list.
func Without(all, some []string) []string {
	dropped := sets.New(some...)
	return slices.DeleteFunc(slices.Clone(all), dropped.Has)
}
