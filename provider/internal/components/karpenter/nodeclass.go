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
	Class
	// More policies for the nodes' role, by ARN or by the name of an AWS managed policy.
	ExtraPolicies input.Value[[]string] `pulumi:"extraNodePolicies" change:"in place" section:"Nodes"`
	// The nodes' Kubernetes minor version. Set it before an upgrade to keep the nodes behind. The node class then names
	// the plain images of both architectures, which have no drivers for GPUs or Neuron devices. Default: the cluster's.
	Version input.Value[input.Version] `pulumi:"version" change:"rolls the nodes that no longer fit, once the node class has it"`
	// Any text, such as a date. Changing it moves the node classes to the newest release.
	ImageRefresh input.Value[string] `pulumi:"imageRefresh" change:"rolls the nodes that no longer fit, once the node class has it"`
	// Further node classes, under names of your choice. Each has a spec in `nodeClassSpecs`.
	Classes input.Value[map[string]Class] `pulumi:"nodeClasses,plain" type:"KarpenterNodeClass" change:"rolls the nodes that no longer fit, once the node class has it"`
}

// Class is one of Karpenter's node classes. It takes what it leaves out from the component's inputs of the same names,
// but `releaseVersion` only if it has the same system.
type Class struct {
	// The nodes' subnets. Default: the cluster's private ones, if it has any.
	SubnetIDs input.Value[[]string] `pulumi:"subnetIds" change:"rolls the nodes that no longer fit, once the node class has it" section:"Nodes"`
	// The nodes' security groups. Only one of them may have the cluster's tag. Default: the one that EKS makes.
	SecurityGroupIDs input.Value[[]string] `pulumi:"securityGroupIds" change:"rolls the nodes that no longer fit, once the node class has it"`
	// The nodes' operating system, `AL2023` or `Bottlerocket`. Default: `AL2023`.
	OperatingSystem input.Value[nodeos.OS] `pulumi:"operatingSystem" enum:"AL2023,Bottlerocket" change:"rolls the nodes that no longer fit, once the node class has it"`
	// Pins the release of the images, such as another stack's output of this name. Default: the newest, held until the
	// version or `imageRefresh` changes.
	ReleaseVersion input.Value[string] `pulumi:"releaseVersion" change:"rolls the nodes that no longer fit, once the node class has it"`
	Disks
}

// over fills in what the class leaves out. A release belongs to one system.
func (c Class) over(base Class) Class {
	system := base.OperatingSystem.Or(nodeos.Default)
	isSameSystem := c.OperatingSystem.Absent() || input.Equal(c.OperatingSystem, system)
	return Class{
		SubnetIDs:        input.First(c.SubnetIDs, base.SubnetIDs),
		SecurityGroupIDs: input.First(c.SecurityGroupIDs, base.SecurityGroupIDs),
		OperatingSystem:  input.First(c.OperatingSystem, system),
		ReleaseVersion:   input.First(c.ReleaseVersion, base.ReleaseVersion.If(isSameSystem)),
		Disks:            c.Disks.over(base.Disks),
	}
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
	problems.Exclusive(args.ReleaseVersion, args.ImageRefresh.If(args.Classes.Absent()))
	for _, key := range input.Keys(args.Tags) {
		if reservedTag.MatchString(key) {
			problems.Refuse(args.Tags.At(key), "is among the keys that Karpenter keeps for tags that it "+
				"writes itself; remove it")
		}
	}
	problems.Add(args.Class.check())
	for _, name := range input.Keys(args.Classes) {
		if name == "" {
			problems.Refuse(args.Classes, "has a class with no name; give it one")
		}
		problems.Add(args.Classes.V[name].over(args.Class).check())
	}
	if groups := args.SecurityGroupIDs; groups.Absent() && cluster.HasCompute.V && cluster.Defaults().IsolateNodes {
		problems.Warn(groups, "is the group that EKS makes, which a classic cluster's self-managed nodes "+
			"do not let in, so pods may not reach CoreDNS; give the Cluster's nodeSecurityGroupId instead")
	}
	return problems
}

func (c Class) check() input.Problems {
	problems := c.Disks.check(c.OperatingSystem.Or(nodeos.Default))
	if groups := c.SecurityGroupIDs; groups.Known() && len(groups.V) == 0 {
		problems.Refuse(groups, "the nodes need a security group; list one, or leave this out for the cluster's")
	}
	return problems
}

// nodeClass is the plan of an EC2NodeClass.
type nodeClass struct {
	// name is its key in nodeClasses, and empty for the component's own.
	name                    string
	disks                   Disks
	subnets, securityGroups input.Value[[]string]
	nodeimage.Selection
	system input.Value[nodeos.OS]
	tags   tags.Tags
	// isolated means that none of the subnets has a way out.
	isolated input.Value[bool]
	// maxPods is absent where Karpenter works the limit out.
	maxPods input.Value[int]
}

// child names the class in what the component stores.
func (c nodeClass) child() string {
	if c.name == "" {
		return ""
	}
	return "node class " + c.name
}

// resolveNodeClasses gives the component's own class, and those of nodeClasses.
func resolveNodeClasses(s *component.Scope, cluster clusterinfo.Info, args Args) (own nodeClass, others []nodeClass) {
	refresh := nodeimage.ResolveRefresh(s, args.ImageRefresh, cluster)
	resolveSubnets := func(c Class) input.Value[[]string] {
		return nodegroup.ResolveProvisioned(s, cluster, c.SubnetIDs, c.SecurityGroupIDs, args.JoiningOptions)
	}
	resolveImages := func(child string, c Class) nodeimage.Selection {
		request := nodeimage.Request{OS: c.OperatingSystem.Or(nodeos.Default), Version: args.Version}
		return nodeimage.ResolveSelection(s, cluster, child, request, c.ReleaseVersion, refresh)
	}
	var subnets input.Value[[]string]
	var images nodeimage.Selection
	s.Parallel(func() { subnets = resolveSubnets(args.Class) }, func() { images = resolveImages("", args.Class) })
	own = planNodeClass(args, cluster, subnets, images)
	own.isolated = input.Part(subnets, len(network.FindIsolated(s, subnets)) == len(subnets.V))
	own.tags = resolveDrift(s, cluster, args, own)

	base := args.Class
	base.SubnetIDs = subnets
	return own, component.Each(s, input.Keys(args.Classes), func(name string) nodeClass {
		given, whole := args.Classes.V[name], args
		whole.Class = given.over(base)
		class := planNodeClass(whole, cluster, subnets, images)
		class.name = name
		if !given.SubnetIDs.Absent() || !given.SecurityGroupIDs.Absent() {
			class.subnets = resolveSubnets(whole.Class)
		}
		if !input.Equal(class.system, own.system) || !given.ReleaseVersion.Absent() {
			class.Selection = resolveImages(class.child(), whole.Class)
		}
		class.tags = resolveDrift(s, cluster, whole, class)
		return class
	})
}

// planSpecs is absent if the program gives no nodeClasses.
func planSpecs(given input.Meta, classes []nodeClass, profile input.Value[string]) input.Value[map[string]any] {
	specs, sources := map[string]any{}, []input.Source{given}
	for _, class := range classes {
		spec := class.spec(profile)
		specs[class.name], sources = spec.V, append(sources, spec)
	}
	return input.Derive(func() map[string]any { return specs }, sources...).If(!given.Absent())
}

func planNodeClass(
	args Args, cluster clusterinfo.Info, subnets input.Value[[]string], images nodeimage.Selection,
) nodeClass {
	instanceTags := args.AllTags(cluster)
	maps.DeleteFunc(instanceTags.V, func(key, _ string) bool { return reservedTag.MatchString(key) })
	prefixes := input.NonZero(cluster.CNI.V.PrefixDelegation)
	return nodeClass{
		disks:          args.Disks,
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
		maps.Copy(spec, c.disks.spec(c.system.V))
		return spec
	}, profile, c.disks.whole(), c.subnets, c.securityGroups, c.system, c.Release, c.ImageIDs, c.tags, c.maxPods)
}
