package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// SelfManagedOptions describe an Auto Scaling group of nodes. They are also a Cluster's nodeGroupOptions.
type SelfManagedOptions struct {
	Options

	InstanceType         input.Value[string]                `pulumi:"instanceType"`
	SpotPrice            input.Value[string]                `pulumi:"spotPrice"`
	Distribution         input.Value[InstancesDistribution] `pulumi:"instancesDistribution"`
	CapacityRebalance    input.Value[bool]                  `pulumi:"capacityRebalance"`
	MinSize              input.Value[int]                   `pulumi:"minSize"`
	DesiredCapacity      input.Value[int]                   `pulumi:"desiredCapacity"`
	MaxSize              input.Value[int]                   `pulumi:"maxSize"`
	MinRefreshPercentage input.Value[int]                   `pulumi:"minRefreshPercentage"`
	InstanceRefresh      input.Value[InstanceRefresh]       `pulumi:"instanceRefresh"`
	InstanceWarmup       input.Value[int]                   `pulumi:"defaultInstanceWarmup"`
	TerminationHook      input.Value[int]                   `pulumi:"terminationHookTimeout"`
	TerminationHandler   input.Value[bool]                  `pulumi:"terminationHandler"`
	SubnetIDs            input.Value[[]string]              `pulumi:"nodeSubnetIds"`
	Taints               input.Value[map[string]Taint]      `pulumi:"taints"`
	UserDataOverride     input.Value[string]                `pulumi:"nodeUserDataOverride,verbatim"`
	EncryptRootDevice    input.Value[bool]                  `pulumi:"encryptRootBlockDevice"`
	CloudFormationTags   tags.Tags                          `pulumi:"cloudFormationTags"`

	InstanceProfileName  input.Value[string] `pulumi:"instanceProfileName"`
	SecurityGroupID      input.Value[string] `pulumi:"nodeSecurityGroupId"`
	ClusterIngressRuleID input.Value[string] `pulumi:"clusterIngressRuleId"`

	InstanceProfile    input.Value[input.Ref] `pulumi:"instanceProfile" ref:"aws:iam/instanceProfile:InstanceProfile"`
	SecurityGroup      input.Value[input.Ref] `pulumi:"nodeSecurityGroup" ref:"aws:ec2/securityGroup:SecurityGroup"`
	ClusterIngressRule input.Value[input.Ref] `pulumi:"clusterIngressRule" ref:"aws:ec2/securityGroupRule:SecurityGroupRule"`
}

// InstancesDistribution mixes spot and on-demand nodes.
type InstancesDistribution struct {
	OnDemandBase           input.Value[int]    `pulumi:"onDemandBaseCapacity"`
	OnDemandPercentage     input.Value[int]    `pulumi:"onDemandPercentageAboveBaseCapacity"`
	SpotAllocationStrategy input.Value[string] `pulumi:"spotAllocationStrategy,growing" enum:"price-capacity-optimized,capacity-optimized,capacity-optimized-prioritized,lowest-price"`
}

// InstanceRefresh paces the replacement of nodes after a change to their template.
type InstanceRefresh struct {
	Enabled              input.Value[bool] `pulumi:"enabled"`
	MaxHealthyPercentage input.Value[int]  `pulumi:"maxHealthyPercentage"`
	InstanceWarmup       input.Value[int]  `pulumi:"instanceWarmup"`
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
	SecurityGroupID input.Value[string] `pulumi:"nodeSecurityGroupId"`
}

// Data is what a Cluster outputs of its default group.
type Data struct {
	AutoScalingGroup    input.Value[input.Ref] `pulumi:"autoScalingGroup"`
	SecurityGroup       input.Value[input.Ref] `pulumi:"nodeSecurityGroup"`
	ExtraSecurityGroups input.Refs             `pulumi:"extraNodeSecurityGroups"`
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
