package karpenter

import (
	"maps"
	"regexp"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// NodeArgs describe the nodes that Karpenter launches.
type NodeArgs struct {
	// The nodes' subnets. Default: the cluster's private ones, if it has any.
	SubnetIDs input.Value[[]string] `pulumi:"subnetIds" change:"rolls the nodes that no longer fit, once the node class has it" section:"Nodes"`
	// The nodes' security groups. Only one of them may have the cluster's tag. Default: the one that EKS makes.
	SecurityGroupIDs input.Value[[]string] `pulumi:"securityGroupIds" change:"rolls the nodes that no longer fit, once the node class has it"`
	// More policies for the nodes' role, by ARN or by the name of an AWS managed policy.
	ExtraPolicies input.Value[[]string] `pulumi:"extraNodePolicies" change:"in place"`
	// The nodes' operating system, `AL2023` or `Bottlerocket`. Default: `AL2023`.
	OperatingSystem input.Value[nodeos.OS] `pulumi:"operatingSystem" enum:"AL2023,Bottlerocket" change:"rolls the nodes that no longer fit, once the node class has it"`
	// The nodes' Kubernetes minor version. Set it before an upgrade to keep the nodes behind. The node class then names
	// the plain images of both architectures, which have no drivers for GPUs or Neuron devices. Default: the cluster's.
	Version input.Value[input.Version] `pulumi:"version" change:"rolls the nodes that no longer fit, once the node class has it"`
	// Pins the release of the images, such as another stack's output of this name. Default: the newest, held until the
	// version or `imageRefresh` changes.
	ReleaseVersion input.Value[string] `pulumi:"releaseVersion" change:"rolls the nodes that no longer fit, once the node class has it"`
	// Any text, such as a date. Changing it moves the node class to the newest release.
	ImageRefresh input.Value[string] `pulumi:"imageRefresh" change:"rolls the nodes that no longer fit, once the node class has it"`
}

// reservedTag matches the keys that Karpenter writes itself, and refuses in a node class.
var reservedTag = regexp.MustCompile(
	`^(kubernetes\.io/cluster.*|eks:eks-cluster-name|` +
		`karpenter\.sh/node(pool|claim)|karpenter\.k8s\.aws/ec2nodeclass)$`)

// addedTags counts those, with Name and the tag that says which controller manages the instance.
const addedTags = 7

func (args Args) check(cluster clusterinfo.Info) input.Problems {
	problems := tags.CheckRoom("an instance", addedTags, cluster.Tags, args.Tags)
	problems.Add(tags.CheckForRole(args.AllTags(cluster)))
	problems.Exclusive(args.ReleaseVersion, args.ImageRefresh)
	for _, key := range input.Keys(args.Tags) {
		if reservedTag.MatchString(key) {
			problems.Refuse(args.Tags.At(key), "is among the keys that Karpenter keeps for tags that it writes itself; "+
				"remove it")
		}
	}
	switch groups := args.SecurityGroupIDs; {
	case groups.Known() && len(groups.V) == 0:
		problems.Refuse(groups, "the nodes need a security group; list one, or leave this out for the cluster's")
	case groups.Absent() && cluster.HasCompute.V && cluster.Defaults().IsolateNodes:
		problems.Warn(groups, "is the group that EKS makes, which a classic cluster's self-managed nodes "+
			"do not let in, so pods may not reach CoreDNS; give the Cluster's nodeSecurityGroupId instead")
	}
	return problems
}

// nodeClass is the plan of an EC2NodeClass.
type nodeClass struct {
	subnets, securityGroups input.Value[[]string]
	nodeimage.Selection
	system input.Value[nodeos.OS]
	tags   tags.Tags
	// isolated means that none of the subnets has a way out.
	isolated input.Value[bool]
	// maxPods is absent where Karpenter works the limit out.
	maxPods input.Value[int]
}

func resolveNodeClass(s *component.Scope, cluster clusterinfo.Info, args Args) nodeClass {
	var subnets input.Value[[]string]
	var images nodeimage.Selection
	request := nodeimage.Request{OS: args.OperatingSystem.Or(nodeos.Default), Version: args.Version}
	refresh := nodeimage.ResolveRefresh(s, args.ImageRefresh, cluster)
	s.Parallel(
		func() {
			subnets = nodegroup.ResolveProvisioned(s, cluster, args.SubnetIDs, args.SecurityGroupIDs,
				args.JoiningOptions)
		},
		func() { images = nodeimage.ResolveSelection(s, cluster, request, args.ReleaseVersion, refresh) },
	)
	class := planNodeClass(args, cluster, subnets, images)
	class.isolated = input.Part(subnets, len(network.FindIsolated(s, subnets)) == len(subnets.V))
	class.tags = resolveDrift(s, cluster, args, class)
	return class
}

func planNodeClass(
	args Args, cluster clusterinfo.Info, subnets input.Value[[]string], images nodeimage.Selection,
) nodeClass {
	instanceTags := args.AllTags(cluster)
	maps.DeleteFunc(instanceTags.V, func(key, _ string) bool { return reservedTag.MatchString(key) })
	prefixes := input.NonZero(cluster.CNI.V.PrefixDelegation)
	return nodeClass{
		subnets:        subnets,
		securityGroups: input.First(args.SecurityGroupIDs, input.List(cluster.PrimarySecurityGroupID)),
		Selection:      images,
		system:         args.OperatingSystem.Or(nodeos.Default),
		tags:           instanceTags,
		maxPods: input.Map(prefixes.OrIf(cluster.IPv6(), true), func(bool) int {
			return defaults.ForNewClusters.PrefixModePods
		}),
	}
}

// spec selects by ID, so that nothing needs a tag, and no tag that someone adds moves a node.
// https://karpenter.sh/docs/concepts/nodeclasses/
func (c nodeClass) spec(profile input.Value[string]) input.Value[map[string]any] {
	byID := func(ids input.Value[[]string]) (terms []any) {
		for _, id := range ids.V {
			terms = append(terms, map[string]any{"id": id})
		}
		return terms
	}
	return input.Derive(func() map[string]any {
		spec := map[string]any{
			"instanceProfile":            profile.V,
			"subnetSelectorTerms":        byID(c.subnets),
			"securityGroupSelectorTerms": byID(c.securityGroups),
			"amiSelectorTerms":           []any{map[string]any{"alias": c.system.V.KarpenterAlias(c.Release.V)}},
		}
		if c.ImageIDs.Given {
			// An alias follows the control plane's version.
			spec["amiFamily"], spec["amiSelectorTerms"] = string(c.system.V), byID(c.ImageIDs)
		}
		if len(c.tags.V) > 0 {
			spec["tags"] = c.tags.V
		}
		if c.maxPods.Given {
			spec["kubelet"] = map[string]any{"maxPods": c.maxPods.V}
		}
		return spec
	}, profile, c.subnets, c.securityGroups, c.system, c.Release, c.ImageIDs, c.tags, c.maxPods)
}
