package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// SelfManagedOptions are the options of `NodeGroupV2`, and of a cluster's default group.
type SelfManagedOptions struct {
	Options
	// The nodes' instance type. For several, use `instanceTypes`. Default: `t3.medium`.
	InstanceType input.Value[string] `pulumi:"instanceType" change:"rolls" section:"The Auto Scaling group"`
	// Runs spot instances, at no more than this many US dollars an hour. For spot at any price, set `capacityType`.
	SpotPrice input.Value[string] `pulumi:"spotPrice" change:"rolls"`
	// Mixes on-demand and spot nodes.
	Distribution input.Value[InstancesDistribution] `pulumi:"instancesDistribution" change:"rolls"`
	// Starts a new spot node as soon as EC2 warns that one is likely to be interrupted. Default: `true` when
	// `capacityType` is `SPOT` or `instancesDistribution` is given.
	CapacityRebalance input.Value[bool] `pulumi:"capacityRebalance" change:"in place"`
	// The fewest nodes. Default: 1, or less to fit the other sizes.
	MinSize input.Value[int] `pulumi:"minSize" change:"in place"`
	// How many nodes to run. Default: 2, or the nearest number between `minSize` and `maxSize`.
	DesiredCapacity input.Value[int] `pulumi:"desiredCapacity" change:"in place"`
	// The most nodes. Default: 2, or more to fit the other sizes.
	MaxSize input.Value[int] `pulumi:"maxSize" change:"in place"`
	// The percentage of the desired nodes that stays in service during a roll. Default: 100, so that new nodes start
	// before old ones stop. Under `classic`: 50.
	MinRefreshPercentage input.Value[int] `pulumi:"minRefreshPercentage" change:"in place"`
	// Paces a roll, or turns rolls off. An update does not wait for a roll to end.
	InstanceRefresh input.Value[InstanceRefresh] `pulumi:"instanceRefresh" change:"in place"`
	// The seconds that a new node needs before Auto Scaling counts it as ready.
	InstanceWarmup input.Value[int] `pulumi:"defaultInstanceWarmup" change:"in place"`
	// Adds a lifecycle hook that holds a terminating node for up to this many seconds, from 30 to 7200, while a
	// termination handler that you run drains it. Default: 300 with `terminationHandler`, and otherwise no hook.
	TerminationHook input.Value[int] `pulumi:"terminationHookTimeout" change:"in place"`
	// Has the cluster's `NodeTerminationHandler` drain these nodes. It adds that hook, and a tag on the instances.
	// Default: `false`.
	TerminationHandler input.Value[bool] `pulumi:"terminationHandler,plain" change:"rolls the nodes, which only then have the tag"`
	// The subnets in which the nodes run. Default: the cluster's private subnets, or all of them if none is private.
	SubnetIDs input.Value[[]string] `pulumi:"nodeSubnetIds" change:"in place; Auto Scaling then moves the nodes"`
	// Kubernetes taints for the nodes, by key.
	Taints input.Value[map[string]Taint] `pulumi:"taints" change:"rolls"`
	// Another name for `userData`.
	UserDataOverride input.Value[string] `pulumi:"nodeUserDataOverride,verbatim" change:"rolls"`
	// Another name for `nodeRootVolumeEncrypted`. Under `classic`: it has no effect.
	EncryptRootDevice input.Value[bool] `pulumi:"encryptRootBlockDevice" change:"rolls"`
	// An older name for `autoScalingGroupTags`, which wins. Under `classic`: it has no effect.
	CloudFormationTags tags.Tags `pulumi:"cloudFormationTags" change:"in place"`
	// The nodes' instance profile, by name.
	InstanceProfileName input.Value[string] `pulumi:"instanceProfileName" change:"rolls"`
	// Your own security group for the nodes, by ID.
	SecurityGroupID input.Value[string] `pulumi:"nodeSecurityGroupId" change:"rolls"`
	// The rule that lets your own security group reach the Kubernetes API, by ID.
	ClusterIngressRuleID input.Value[string] `pulumi:"clusterIngressRuleId" change:"in place"`
	// The nodes' instance profile. Its role gets access to the cluster without being listed there. Default: the
	// cluster's profile, or else a new one.
	InstanceProfile input.Value[input.Ref] `pulumi:"instanceProfile,plain" ref:"aws:iam/instanceProfile:InstanceProfile" change:"rolls"`
	// Your own security group for the nodes, with its rules. See `NodeGroupSecurityGroup`. Default: for a
	// `NodeGroupV2`, a new group with no rules, beside the one that EKS makes; for a default group, the Cluster's.
	// Under `classic`: a new group with the rules that nodes need.
	SecurityGroup input.Value[input.Ref] `pulumi:"nodeSecurityGroup" ref:"aws:ec2/securityGroup:SecurityGroup" change:"rolls"`
	// The rule that lets your own security group reach the Kubernetes API. The nodes wait for it. Under `classic`: a
	// group with its own security group needs it.
	ClusterIngressRule input.Value[input.Ref] `pulumi:"clusterIngressRule" ref:"aws:ec2/securityGroupRule:SecurityGroupRule" change:"in place"`
}

// InstancesDistribution is a mix of on-demand and spot nodes.
type InstancesDistribution struct {
	// How many of the first nodes are on-demand. Default: 0.
	OnDemandBase input.Value[int] `pulumi:"onDemandBaseCapacity"`
	// The percentage of the other nodes that are on-demand. Default: 0.
	OnDemandPercentage input.Value[int] `pulumi:"onDemandPercentageAboveBaseCapacity"`
	// How EC2 chooses among the spot pools. Default: `price-capacity-optimized`.
	SpotAllocationStrategy input.Value[string] `pulumi:"spotAllocationStrategy,growing" enum:"price-capacity-optimized,capacity-optimized,capacity-optimized-prioritized,lowest-price" type:"SpotAllocationStrategy"`
}

// InstanceRefresh is how a self-managed group replaces its nodes after a change to their launch template.
type InstanceRefresh struct {
	// Replaces running nodes. When it is off, a change reaches only the nodes launched after it. Default: `true`.
	Enabled input.Value[bool] `pulumi:"enabled"`
	// How far the group may grow during a roll, from 100 to 200 percent of its desired size. Default: 110. Under
	// `classic`: 100.
	MaxHealthyPercentage input.Value[int] `pulumi:"maxHealthyPercentage"`
	// The seconds to wait after a new node starts before the next is replaced.
	InstanceWarmup input.Value[int] `pulumi:"instanceWarmup"`
}

// SelfManagedArgs are the inputs of NodeGroupV2.
type SelfManagedArgs struct {
	clusterinfo.Target
	clusterinfo.OwnDefaults
	SelfManagedOptions
}

// SelfManagedOutputs are the outputs of NodeGroupV2.
type SelfManagedOutputs struct {
	Data
	SharedOutputs
	// The ID of the nodes' own security group.
	SecurityGroupID input.Value[string] `pulumi:"nodeSecurityGroupId"`
}

// Data is a cluster's default group.
type Data struct {
	// The Auto Scaling group.
	AutoScalingGroup input.Value[input.Ref] `pulumi:"autoScalingGroup" ref:"aws:autoscaling/group:Group"`
	// The nodes' own security group. It is absent when only its ID was given.
	SecurityGroup input.Value[input.Ref] `pulumi:"nodeSecurityGroup,optional" ref:"aws:ec2/securityGroup:SecurityGroup"`
	// The security groups given as `extraNodeSecurityGroups`.
	ExtraSecurityGroups input.Refs `pulumi:"extraNodeSecurityGroups" ref:"aws:ec2/securityGroup:SecurityGroup"`
}

// NamesProfile reports whether the program gives the group an instance profile.
func (o SelfManagedOptions) NamesProfile() bool {
	return !o.InstanceProfile.Absent() || !o.InstanceProfileName.Absent()
}

// GivenSecurityGroup is the ID of the group's security group, given either way.
func (o SelfManagedOptions) GivenSecurityGroup() input.Value[string] {
	return input.First(input.IDOf(o.SecurityGroup), o.SecurityGroupID)
}

func (o SelfManagedOptions) givenIngressRule() input.Value[string] {
	return input.First(input.IDOf(o.ClusterIngressRule), o.ClusterIngressRuleID)
}

func (o SelfManagedOptions) sizes() ScalingConfig {
	return ScalingConfig{Min: o.MinSize, Desired: o.DesiredCapacity, Max: o.MaxSize}
}

func (o SelfManagedOptions) instanceTypes() input.Value[[]string] {
	single := input.List(o.InstanceType).If(!o.InstanceType.Absent())
	single.Path = o.InstanceType.Path
	return input.First(single, o.InstanceTypes)
}

// document is the user's whole user data.
func (o SelfManagedOptions) document() input.Value[string] {
	return input.First(input.NonZero(o.UserDataOverride), input.NonZero(o.UserData))
}
