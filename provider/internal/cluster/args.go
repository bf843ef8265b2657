package cluster

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Args are the inputs of Cluster.
type Args struct {
	ControlPlaneArgs
	NetworkArgs
	AccessArgs
	AddonArgs
	ComputeArgs
	KubernetesArgs
	role.Governance

	Defaults    input.Value[string] `pulumi:"defaults" enum:"secure,classic"`
	Tags        tags.Tags           `pulumi:"tags"`
	ClusterTags tags.Tags           `pulumi:"clusterTags"`
}

// ControlPlaneArgs describe the EKS cluster itself.
type ControlPlaneArgs struct {
	Name                 input.Value[string]               `pulumi:"name"`
	Version              input.Value[input.Version]        `pulumi:"version"`
	ServiceRole          input.Value[input.Ref]            `pulumi:"serviceRole" ref:"aws:iam/role:Role"`
	LogTypes             input.Value[[]string]             `pulumi:"enabledClusterLogTypes" enum:"api,audit,authenticator,controllerManager,scheduler"`
	LogRetention         input.Value[int]                  `pulumi:"logRetentionInDays"`
	EncryptionKeyARN     input.Value[string]               `pulumi:"encryptionConfigKeyArn"`
	CreateEncryptionKey  input.Value[bool]                 `pulumi:"createEncryptionKey"`
	UpgradePolicy        input.Value[UpgradePolicy]        `pulumi:"upgradePolicy"`
	ZonalShift           input.Value[ZonalShift]           `pulumi:"zonalShiftConfig"`
	AllowReplacement     input.Value[bool]                 `pulumi:"allowReplacement"`
	DeletionProtection   input.Value[bool]                 `pulumi:"deletionProtection"`
	CreationRoleProvider input.Value[CreationRoleProvider] `pulumi:"creationRoleProvider"`
}

// UpgradePolicy says what happens when standard support for the cluster's version ends.
type UpgradePolicy struct {
	SupportType input.Value[string] `pulumi:"supportType" enum:"STANDARD,EXTENDED"`
}

// ZonalShift lets traffic be moved away from an impaired zone.
type ZonalShift struct {
	Enabled input.Value[bool] `pulumi:"enabled"`
}

// CreationRoleProvider is only ever refused, as pulumi-eks 3 refuses it.
type CreationRoleProvider struct {
	Provider input.Value[input.Ref] `pulumi:"provider"`
	Role     input.Value[input.Ref] `pulumi:"role"`
}

// NetworkArgs place the cluster in a VPC.
type NetworkArgs struct {
	VpcID                     input.Value[string]    `pulumi:"vpcId"`
	SubnetIDs                 input.Value[[]string]  `pulumi:"subnetIds"`
	PublicSubnetIDs           input.Value[[]string]  `pulumi:"publicSubnetIds"`
	PrivateSubnetIDs          input.Value[[]string]  `pulumi:"privateSubnetIds"`
	ControlPlaneSubnetIDs     input.Value[[]string]  `pulumi:"controlPlaneSubnetIds"`
	PublicAccess              input.Value[bool]      `pulumi:"endpointPublicAccess"`
	PrivateAccess             input.Value[bool]      `pulumi:"endpointPrivateAccess"`
	PublicAccessCIDRs         input.Value[[]string]  `pulumi:"publicAccessCidrs"`
	IPFamily                  input.Value[string]    `pulumi:"ipFamily" enum:"ipv4,ipv6"`
	ServiceCIDR               input.Value[string]    `pulumi:"kubernetesServiceIpAddressRange"`
	SecurityGroup             input.Value[input.Ref] `pulumi:"clusterSecurityGroup" ref:"aws:ec2/securityGroup:SecurityGroup"`
	SkipDefaultSecurityGroups input.Value[bool]      `pulumi:"skipDefaultSecurityGroups"`
	SecurityGroupTags         tags.Tags              `pulumi:"clusterSecurityGroupTags"`
	NodeSecurityGroupTags     tags.Tags              `pulumi:"nodeSecurityGroupTags"`
	PrimarySecurityGroupTags  tags.Tags              `pulumi:"primarySecurityGroupTags"`
}

// AccessArgs say who may talk to the cluster.
type AccessArgs struct {
	AuthenticationMode input.Value[clusterinfo.Mode]         `pulumi:"authenticationMode" enum:"CONFIG_MAP,API_AND_CONFIG_MAP,API"`
	CreatorIsAdmin     input.Value[bool]                     `pulumi:"bootstrapClusterCreatorAdminPermissions"`
	AccessEntries      input.Value[map[string]access.Entry]  `pulumi:"accessEntries"`
	RoleMappings       input.Value[[]access.RoleMapping]     `pulumi:"roleMappings"`
	UserMappings       input.Value[[]access.UserMapping]     `pulumi:"userMappings"`
	InstanceRole       input.Value[input.Ref]                `pulumi:"instanceRole" ref:"aws:iam/role:Role"`
	InstanceRoles      input.Value[[]input.Value[input.Ref]] `pulumi:"instanceRoles" ref:"aws:iam/role:Role"`
	CreateInstanceRole input.Value[bool]                     `pulumi:"createInstanceRole"`
	InstanceRolePolicy input.Value[string]                   `pulumi:"customInstanceRolePolicy,verbatim"`
	CreateOIDCProvider input.Value[bool]                     `pulumi:"createOidcProvider"`
}

// AddonArgs configure the core add-ons.
type AddonArgs struct {
	CNI               input.Value[addon.ClusterCNIOptions]  `pulumi:"vpcCniOptions"`
	UseDefaultCNI     input.Value[bool]                     `pulumi:"useDefaultVpcCni"`
	KubeProxy         input.Value[clusterinfo.AddonOptions] `pulumi:"kubeProxyAddonOptions"`
	CoreDNS           input.Value[clusterinfo.AddonOptions] `pulumi:"corednsAddonOptions"`
	PodIdentityAgent  input.Value[clusterinfo.AddonOptions] `pulumi:"podIdentityAgentOptions"`
	AddonRefresh      input.Value[string]                   `pulumi:"addonRefresh"`
	SelfManagedAddons input.Value[bool]                     `pulumi:"bootstrapSelfManagedAddons"`
	AddonsToRemove    input.Value[[]string]                 `pulumi:"defaultAddonsToRemove" enum:"vpc-cni,kube-proxy,coredns"`
}

// ComputeArgs describe the compute that belongs to the cluster.
type ComputeArgs struct {
	DefaultGroupShorthand
	SkipDefaultNodeGroup input.Value[bool]                               `pulumi:"skipDefaultNodeGroup"`
	NodeGroupOptions     input.Value[nodegroup.SelfManagedOptions]       `pulumi:"nodeGroupOptions"`
	RootVolumeEncrypted  input.Value[bool]                               `pulumi:"nodeRootVolumeEncrypted"`
	Fargate              input.Value[input.Either[bool, FargateProfile]] `pulumi:"fargate"`
	FargateProfiles      input.Value[map[string]FargateProfile]          `pulumi:"fargateProfiles"`
	AutoMode             input.Value[AutoMode]                           `pulumi:"autoMode"`
}

// DefaultGroupShorthand describes the default group in place of nodeGroupOptions.
type DefaultGroupShorthand struct {
	NodeSubnetIDs       input.Value[[]string] `pulumi:"nodeSubnetIds"`
	PublicIPAddress     input.Value[bool]     `pulumi:"nodeAssociatePublicIpAddress"`
	InstanceType        input.Value[string]   `pulumi:"instanceType"`
	InstanceProfileName input.Value[string]   `pulumi:"instanceProfileName"`
	PublicKey           input.Value[string]   `pulumi:"nodePublicKey,verbatim"`
	RootVolumeSize      input.Value[int]      `pulumi:"nodeRootVolumeSize"`
	NodeUserData        input.Value[string]   `pulumi:"nodeUserData,verbatim"`
	MinSize             input.Value[int]      `pulumi:"minSize"`
	MaxSize             input.Value[int]      `pulumi:"maxSize"`
	DesiredCapacity     input.Value[int]      `pulumi:"desiredCapacity"`
	AMIID               input.Value[string]   `pulumi:"nodeAmiId"`
	GPU                 input.Value[bool]     `pulumi:"gpu"`
}

// FargateProfile says which pods run on Fargate.
type FargateProfile struct {
	RoleARN   input.Value[string]            `pulumi:"podExecutionRoleArn"`
	Selectors input.Value[[]FargateSelector] `pulumi:"selectors"`
	SubnetIDs input.Value[[]string]          `pulumi:"subnetIds"`
}

// FargateSelector matches pods.
type FargateSelector struct {
	Namespace input.Value[string]            `pulumi:"namespace,required"`
	Labels    input.Value[map[string]string] `pulumi:"labels"`
}

// AutoMode has EKS run the nodes, load balancing and block storage.
type AutoMode struct {
	Enabled        input.Value[bool]          `pulumi:"enabled,required"`
	CreateNodeRole input.Value[bool]          `pulumi:"createNodeRole"`
	Compute        input.Value[ComputeConfig] `pulumi:"computeConfig"`
}

// ComputeConfig chooses Auto Mode's built-in node pools and their role.
type ComputeConfig struct {
	NodePools   input.Value[[]string] `pulumi:"nodePools" enum:"general-purpose,system"`
	NodeRoleARN input.Value[string]   `pulumi:"nodeRoleArn"`
}

// KubernetesArgs describe how the cluster's API is reached, and what is put there.
type KubernetesArgs struct {
	Credentials      input.Value[clusterinfo.Credentials]                       `pulumi:"providerCredentialOpts"`
	Proxy            input.Value[string]                                        `pulumi:"proxy"`
	SkipProvider     input.Value[bool]                                          `pulumi:"skipKubernetesProvider"`
	ConfigMapMutable input.Value[bool]                                          `pulumi:"enableConfigMapMutable"`
	StorageClasses   input.Value[input.Either[string, map[string]StorageClass]] `pulumi:"storageClasses"`
}

// StorageClass is a class of EBS volumes.
type StorageClass struct {
	Type                 input.Value[string]         `pulumi:"type,required"`
	Default              input.Value[bool]           `pulumi:"default"`
	Zones                input.Value[[]string]       `pulumi:"zones"`
	IOPSPerGB            input.Value[int]            `pulumi:"iopsPerGb"`
	Encrypted            input.Value[bool]           `pulumi:"encrypted"`
	KMSKeyID             input.Value[string]         `pulumi:"kmsKeyId"`
	Metadata             input.Value[map[string]any] `pulumi:"metadata"`
	AllowVolumeExpansion input.Value[bool]           `pulumi:"allowVolumeExpansion"`
	MountOptions         input.Value[[]string]       `pulumi:"mountOptions"`
	ReclaimPolicy        input.Value[string]         `pulumi:"reclaimPolicy" enum:"Delete,Retain"`
	VolumeBindingMode    input.Value[string]         `pulumi:"volumeBindingMode" enum:"Immediate,WaitForFirstConsumer"`
}
