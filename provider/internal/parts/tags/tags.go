// Package tags merges and checks AWS tags.
package tags

import (
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
)

// Tags are the tags of one resource.
type Tags = input.Value[map[string]string]

// Merge lays each set of tags over those before it. It is absent if they all are.
func Merge(layers ...Tags) Tags {
	merged := Tags{}
	for _, layer := range layers {
		if layer.Absent() {
			continue
		}
		all := map[string]string{}
		maps.Copy(all, merged.V)
		maps.Copy(all, layer.V)
		unknown := merged.Unknown || layer.Unknown
		merged = input.Of(all, merged, layer)
		merged.Unknown = unknown
	}
	return merged
}

// PlanLayers merges a cluster's tags with more specific ones.
func PlanLayers(set defaults.Set, general, specific Tags) (Tags, input.Problems) {
	if !classic.Is(set) {
		return Merge(general, specific), nil
	}
	layers, problems := classic.PlanTagLayers(general, specific)
	return Merge(layers...), problems
}

// One is a single tag.
func One(key string, value input.Value[string]) Tags {
	return input.Map(value, func(value string) map[string]string { return map[string]string{key: value} })
}

// Name is the tag that the console shows.
func Name(name string) Tags { return One("Name", input.Of(name)) }

const ownershipPrefix = "kubernetes.io/cluster/"

// OwnershipKeys lists the keys that mark a resource as any cluster's.
func OwnershipKeys(all Tags) []string {
	return slices.DeleteFunc(input.Keys(all), func(key string) bool { return !strings.HasPrefix(key, ownershipPrefix) })
}

// Ownership marks a resource as one cluster's.
func Ownership(cluster input.Value[string]) Tags {
	return input.Map(cluster, func(name string) map[string]string {
		return map[string]string{ownershipPrefix + name: "owned"}
	})
}

// AutoscaleKey marks the groups that Cluster Autoscaler may scale. Its own tags cannot, since EKS gives them to every
// managed group.
const AutoscaleKey = "pulumi-eks-go/autoscale"

// DrainKey marks the instances that one cluster's termination handler drains. Every handler in a region hears of
// every instance, and goes by the key alone.
func DrainKey(cluster string) string { return "pulumi-eks-go/drain/" + cluster }

// Drain is the tag with that key.
func Drain(cluster input.Value[string]) Tags {
	return input.Map(cluster, func(name string) map[string]string { return map[string]string{DrainKey(name): "true"} })
}

// Each calls declare for every tag, for resources that hold one tag each.
func Each(all Tags, declare func(key, value input.Value[string])) {
	for _, key := range input.Keys(all) {
		value := input.Of(all.V[key], all)
		value.Unknown = all.Unknown && value.V == ""
		declare(input.Of(key, all), value)
	}
}

// RetainIfSetByEKS is for a tag on something that EKS made. If EKS put that key there itself, controllers find
// the resource by it, so it must stay when the program stops repeating it.
func RetainIfSetByEKS(key, cluster input.Value[string]) pulumi.ResourceOption {
	const autoscaler = "k8s.io/cluster-autoscaler/"
	setByEKS := []string{
		ownershipPrefix + cluster.V, autoscaler + cluster.V, autoscaler + "enabled",
		"eks:cluster-name", "eks:nodegroup-name",
	}
	if slices.Contains(setByEKS, key.V) {
		return pulumi.RetainOnDelete(true)
	}
	return pulumi.Composite()
}
