// Package nodegroup builds NodeGroupV2, ManagedNodeGroup and a cluster's default group.
// Both kinds take the same Options and share one launch template builder.
package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Options mean the same on every kind of group.
type Options struct {
	TemplateOptions
	role.Governance

	AMIType              input.Value[string]            `pulumi:"amiType"`
	OperatingSystem      input.Value[nodeos.OS]         `pulumi:"operatingSystem" enum:"AL2023,AL2,Bottlerocket,Ubuntu,Windows"`
	GPU                  input.Value[bool]              `pulumi:"gpu"`
	Version              input.Value[input.Version]     `pulumi:"version"`
	InstanceTypes        input.Value[[]string]          `pulumi:"instanceTypes"`
	CapacityType         input.Value[string]            `pulumi:"capacityType" enum:"ON_DEMAND,SPOT,CAPACITY_BLOCK"`
	PlacementZone        input.Value[string]            `pulumi:"placementGroupAvailabilityZone"`
	Labels               input.Value[map[string]string] `pulumi:"labels"`
	Tags                 tags.Tags                      `pulumi:"tags"`
	AutoScalingGroupTags tags.Tags                      `pulumi:"autoScalingGroupTags"`
	IgnoreScalingChanges input.Value[bool]              `pulumi:"ignoreScalingChanges"`
	NodeRole             input.Value[input.Ref]         `pulumi:"nodeRole" ref:"aws:iam/role:Role"`
	NodeRoleARN          input.Value[string]            `pulumi:"nodeRoleArn"`
	ManageNodeAccess     input.Value[bool]              `pulumi:"manageNodeAccess"`
}

// TemplateOptions are the options that only a launch template of ours can hold.
type TemplateOptions struct {
	AMIID        input.Value[string] `pulumi:"amiId"`
	ImageRefresh input.Value[string] `pulumi:"imageRefresh"`
	UserData     input.Value[string] `pulumi:"userData,verbatim"`
	BootOptions
	DiskOptions

	ExtraVolumes          input.Value[[]Volume]                 `pulumi:"extraVolumes"`
	MetadataOptions       input.Value[MetadataOptions]          `pulumi:"metadataOptions"`
	DetailedMonitoring    input.Value[bool]                     `pulumi:"enableDetailedMonitoring"`
	KeyName               input.Value[string]                   `pulumi:"keyName"`
	PublicKey             input.Value[string]                   `pulumi:"nodePublicKey,verbatim"`
	PublicIPAddress       input.Value[bool]                     `pulumi:"nodeAssociatePublicIpAddress"`
	ExtraSecurityGroups   input.Value[[]input.Value[input.Ref]] `pulumi:"extraNodeSecurityGroups" ref:"aws:ec2/securityGroup:SecurityGroup"`
	ExtraSecurityGroupIDs input.Value[[]string]                 `pulumi:"extraNodeSecurityGroupIds"`
	CapacityReservation   input.Value[CapacityReservation]      `pulumi:"capacityReservation"`
	TagSpecifications     input.Value[[]TagSpecification]       `pulumi:"launchTemplateTagSpecifications"`
	EFA                   input.Value[bool]                     `pulumi:"enableEfaSupport"`
}

// BootOptions go into the user data that we write.
type BootOptions struct {
	KubeletExtraArgs     input.Value[string]         `pulumi:"kubeletExtraArgs,verbatim"`
	BootstrapExtraArgs   input.Value[string]         `pulumi:"bootstrapExtraArgs,verbatim"`
	BottlerocketSettings input.Value[map[string]any] `pulumi:"bottlerocketSettings"`
	NodeadmExtraOptions  input.Value[[]NodeadmPart]  `pulumi:"nodeadmExtraOptions"`
	PreBootstrapUserData input.Value[string]         `pulumi:"preBootstrapUserData,verbatim"`
	NodeUserData         input.Value[string]         `pulumi:"nodeUserData,verbatim"`
	NodeProxy            input.Value[Proxy]          `pulumi:"nodeProxy"`
}

// DiskOptions describe the volume that holds images and pod data.
type DiskOptions struct {
	VolumeSize                input.Value[int]    `pulumi:"nodeRootVolumeSize"`
	VolumeType                input.Value[string] `pulumi:"nodeRootVolumeType" enum:"gp3,gp2,io1,io2,st1,sc1,standard"`
	VolumeIOPS                input.Value[int]    `pulumi:"nodeRootVolumeIops"`
	VolumeThroughput          input.Value[int]    `pulumi:"nodeRootVolumeThroughput"`
	VolumeEncrypted           input.Value[bool]   `pulumi:"nodeRootVolumeEncrypted"`
	VolumeKMSKeyID            input.Value[string] `pulumi:"nodeRootVolumeKmsKeyId"`
	VolumeDeleteOnTermination input.Value[bool]   `pulumi:"nodeRootVolumeDeleteOnTermination"`
}

// Volume is one EBS volume of a node.
type Volume struct {
	DeviceName          input.Value[string] `pulumi:"deviceName,required"`
	Size                input.Value[int]    `pulumi:"volumeSize,required"`
	Type                input.Value[string] `pulumi:"volumeType" enum:"gp3,gp2,io1,io2,st1,sc1,standard"`
	IOPS                input.Value[int]    `pulumi:"iops"`
	Throughput          input.Value[int]    `pulumi:"throughput"`
	Encrypted           input.Value[bool]   `pulumi:"encrypted"`
	KMSKeyID            input.Value[string] `pulumi:"kmsKeyId"`
	DeleteOnTermination input.Value[bool]   `pulumi:"deleteOnTermination"`
}

// MetadataOptions configure the instance metadata service.
type MetadataOptions struct {
	Endpoint     input.Value[string] `pulumi:"httpEndpoint" enum:"enabled,disabled"`
	Tokens       input.Value[string] `pulumi:"httpTokens" enum:"required,optional"`
	HopLimit     input.Value[int]    `pulumi:"httpPutResponseHopLimit"`
	IPv6         input.Value[string] `pulumi:"httpProtocolIpv6" enum:"enabled,disabled"`
	InstanceTags input.Value[string] `pulumi:"instanceMetadataTags" enum:"enabled,disabled"`
}

// CapacityReservation says which reserved capacity the nodes use.
type CapacityReservation struct {
	ID               input.Value[string] `pulumi:"id"`
	ResourceGroupARN input.Value[string] `pulumi:"resourceGroupArn"`
	Preference       input.Value[string] `pulumi:"preference" enum:"open,none"`
}

// TagSpecification tags one type of thing that EC2 creates at launch.
type TagSpecification struct {
	ResourceType input.Value[string] `pulumi:"resourceType"`
	Tags         tags.Tags           `pulumi:"tags"`
}

// NodeadmPart is one more part of AL2023's MIME user data.
type NodeadmPart struct {
	ContentType input.Value[string] `pulumi:"contentType,required,verbatim"`
	Content     input.Value[string] `pulumi:"content,required,verbatim"`
}

// Proxy is the HTTP proxy through which nodes reach AWS and registries.
type Proxy struct {
	URL     input.Value[string]   `pulumi:"url,required"`
	NoProxy input.Value[[]string] `pulumi:"noProxy"`
}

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
	SubnetIDs            input.Value[[]string]              `pulumi:"nodeSubnetIds"`
	Taints               input.Value[map[string]Taint]      `pulumi:"taints"`
	UserDataOverride     input.Value[string]                `pulumi:"nodeUserDataOverride,verbatim"`
	InstanceProfile      input.Value[input.Ref]             `pulumi:"instanceProfile" ref:"aws:iam/instanceProfile:InstanceProfile"`
	InstanceProfileName  input.Value[string]                `pulumi:"instanceProfileName"`
	SecurityGroup        input.Value[input.Ref]             `pulumi:"nodeSecurityGroup" ref:"aws:ec2/securityGroup:SecurityGroup"`
	SecurityGroupID      input.Value[string]                `pulumi:"nodeSecurityGroupId"`
	ClusterIngressRule   input.Value[input.Ref]             `pulumi:"clusterIngressRule" ref:"aws:ec2/securityGroupRule:SecurityGroupRule"`
	ClusterIngressRuleID input.Value[string]                `pulumi:"clusterIngressRuleId"`
	EncryptRootDevice    input.Value[bool]                  `pulumi:"encryptRootBlockDevice"`
	CloudFormationTags   tags.Tags                          `pulumi:"cloudFormationTags"`
}

// Taint is a self-managed group's taint. Its key is its key in the map.
type Taint struct {
	Value  input.Value[string] `pulumi:"value,verbatim"`
	Effect input.Value[string] `pulumi:"effect,required"`
}

// InstancesDistribution mixes spot and on-demand nodes.
type InstancesDistribution struct {
	OnDemandBase           input.Value[int]    `pulumi:"onDemandBaseCapacity"`
	OnDemandPercentage     input.Value[int]    `pulumi:"onDemandPercentageAboveBaseCapacity"`
	SpotAllocationStrategy input.Value[string] `pulumi:"spotAllocationStrategy" enum:"price-capacity-optimized,capacity-optimized,capacity-optimized-prioritized,lowest-price"`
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
	AutoScalingGroup    input.Value[input.Ref]                `pulumi:"autoScalingGroup"`
	SecurityGroup       input.Value[input.Ref]                `pulumi:"nodeSecurityGroup"`
	ExtraSecurityGroups input.Value[[]input.Value[input.Ref]] `pulumi:"extraNodeSecurityGroups"`
}

// SharedOutputs are the outputs of both kinds of group.
type SharedOutputs struct {
	NodeRoleARN        input.Value[string] `pulumi:"nodeRoleArn"`
	NodeRoleName       input.Value[string] `pulumi:"nodeRoleName"`
	TemplateID         input.Value[string] `pulumi:"launchTemplateId"`
	TemplateVersion    input.Value[string] `pulumi:"launchTemplateVersion"`
	PlacementGroupName input.Value[string] `pulumi:"placementGroupName"`
}

// ManagedArgs are the inputs of ManagedNodeGroup.
type ManagedArgs struct {
	clusterinfo.Target
	Options

	Name               input.Value[string]            `pulumi:"nodeGroupName"`
	NamePrefix         input.Value[string]            `pulumi:"nodeGroupNamePrefix"`
	ScalingConfig      input.Value[ScalingConfig]     `pulumi:"scalingConfig"`
	UpdateConfig       input.Value[UpdateConfig]      `pulumi:"updateConfig"`
	RepairConfig       input.Value[RepairConfig]      `pulumi:"nodeRepairConfig"`
	ForceUpdateVersion input.Value[bool]              `pulumi:"forceUpdateVersion"`
	ReleaseVersion     input.Value[string]            `pulumi:"releaseVersion"`
	SubnetIDs          input.Value[[]string]          `pulumi:"subnetIds"`
	Taints             input.Value[[]ManagedTaint]    `pulumi:"taints"`
	DiskSize           input.Value[int]               `pulumi:"diskSize"`
	RemoteAccess       input.Value[RemoteAccess]      `pulumi:"remoteAccess"`
	IMDSv2             input.Value[bool]              `pulumi:"enableIMDSv2"`
	LaunchTemplate     input.Value[TemplateReference] `pulumi:"launchTemplate"`
}

// ScalingConfig is the size of a group.
type ScalingConfig struct {
	Min     input.Value[int] `pulumi:"minSize"`
	Desired input.Value[int] `pulumi:"desiredSize"`
	Max     input.Value[int] `pulumi:"maxSize"`
}

// UpdateConfig paces a managed group's roll.
type UpdateConfig struct {
	MaxUnavailable           input.Value[int] `pulumi:"maxUnavailable"`
	MaxUnavailablePercentage input.Value[int] `pulumi:"maxUnavailablePercentage"`
}

// RepairConfig lets EKS replace unhealthy nodes.
type RepairConfig struct {
	Enabled input.Value[bool] `pulumi:"enabled"`
}

// ManagedTaint is a managed group's taint.
type ManagedTaint struct {
	Key input.Value[string] `pulumi:"key,required"`
	Taint
}

// RemoteAccess opens SSH or RDP to a managed group's nodes.
type RemoteAccess struct {
	KeyName      input.Value[string]   `pulumi:"ec2SshKey"`
	SourceGroups input.Value[[]string] `pulumi:"sourceSecurityGroupIds"`
}

// TemplateReference names one version of a launch template.
type TemplateReference struct {
	ID      input.Value[string] `pulumi:"id"`
	Name    input.Value[string] `pulumi:"name"`
	Version input.Value[string] `pulumi:"version,required"`
}

// ManagedOutputs are the outputs of ManagedNodeGroup.
type ManagedOutputs struct {
	SharedOutputs
	NodeGroup input.Value[input.Ref] `pulumi:"nodeGroup"`
}
