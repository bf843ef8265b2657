package cluster

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/vpcendpoint"
)

// Args are the inputs of Cluster.
type Args struct {
	controlplane.Args
	Grants
	RoleArgs
	AddonArgs
	ComputeArgs
	KubernetesArgs
	Endpoints        input.Value[vpcendpoint.Options] `pulumi:"vpcEndpoints"`
	IdentityProvider input.Value[IdentityProvider]    `pulumi:"identityProvider"`
}

// Grants say who may talk to the cluster.
type Grants = access.Args

// RoleArgs describe the cluster's IAM resources for nodes and pods.
type RoleArgs struct {
	InstanceRole       input.Value[input.Ref] `pulumi:"instanceRole" ref:"aws:iam/role:Role"`
	InstanceRoles      input.Refs             `pulumi:"instanceRoles" ref:"aws:iam/role:Role"`
	CreateInstanceRole input.Value[bool]      `pulumi:"createInstanceRole"`
	InstanceRolePolicy input.Value[string]    `pulumi:"customInstanceRolePolicy,verbatim"`
	CreateOIDCProvider input.Value[bool]      `pulumi:"createOidcProvider"`
}

// AddonArgs configure the core add-ons.
type AddonArgs struct {
	CNI              input.Value[addon.ClusterCNIOptions]  `pulumi:"vpcCniOptions"`
	UseDefaultCNI    input.Value[bool]                     `pulumi:"useDefaultVpcCni"`
	KubeProxy        input.Value[clusterinfo.AddonOptions] `pulumi:"kubeProxyAddonOptions"`
	CoreDNS          input.Value[clusterinfo.AddonOptions] `pulumi:"corednsAddonOptions"`
	PodIdentityAgent input.Value[clusterinfo.AddonOptions] `pulumi:"podIdentityAgentOptions"`
	AddonRefresh     input.Value[string]                   `pulumi:"addonRefresh"`
}

// ComputeArgs describe the compute that belongs to the cluster, Auto Mode aside.
type ComputeArgs struct {
	DefaultGroupShorthand
	SkipDefaultNodeGroup  input.Value[bool]                               `pulumi:"skipDefaultNodeGroup"`
	NodeGroupOptions      input.Value[nodegroup.SelfManagedOptions]       `pulumi:"nodeGroupOptions"`
	RootVolumeEncrypted   input.Value[bool]                               `pulumi:"nodeRootVolumeEncrypted"`
	NodeSecurityGroupTags tags.Tags                                       `pulumi:"nodeSecurityGroupTags"`
	Fargate               input.Value[input.Either[bool, FargateProfile]] `pulumi:"fargate"`
	FargateProfiles       input.Value[map[string]FargateProfile]          `pulumi:"fargateProfiles"`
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
	Type                 input.Value[string]         `pulumi:"type,required,lenient"`
	Provisioner          input.Value[string]         `pulumi:"provisioner" enum:"ebs.csi.aws.com,ebs.csi.eks.amazonaws.com,kubernetes.io/aws-ebs"`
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
