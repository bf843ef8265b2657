package cluster

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/vpcendpoint"
)

// Args are the inputs of Cluster.
type Args struct {
	controlplane.Args
	Grants
	RoleArgs
	AddonArgs
	ComputeArgs
	KubernetesArgs
	JoiningOptions
	// Creates, before any node, the VPC endpoints that nodes with no way out need: `ec2`, `ecr.api`, `ecr.dkr`, `s3`,
	// `sts` and `eks-auth`. `{}` is enough. They serve the whole VPC, and go with the Cluster.
	Endpoints input.Value[vpcendpoint.Options] `pulumi:"vpcEndpoints,plain" type:"VpcEndpoints" change:"in place" section:"Network"`
	// Subnets from which pods take their addresses in place of their node's, one in each zone that has nodes. They may
	// be in a secondary CIDR of the VPC. It turns on the CNI's custom networking, makes an `ENIConfig` for each zone
	// and lowers the nodes' pod limits to match. Default: pods share their node's subnet.
	PodSubnetIDs input.Value[[]string] `pulumi:"podSubnetIds" change:"in place, and setting or removing it rolls the nodes whose pod limit follows from it"`
	// An OpenID Connect provider of your own, whose users may sign in beside IAM's. Your RBAC gives them rights.
	IdentityProvider input.Value[IdentityProvider] `pulumi:"identityProvider,plain" change:"replaces the provider's association, which leaves its users out for up to an hour" section:"Access"`
}

// Grants say who may talk to the cluster.
type Grants = access.Args

// RoleArgs describe the cluster's IAM resources for nodes and pods.
type RoleArgs struct {
	// Your own role for the default group's nodes. Not with `instanceRoles`. Default: a new role; see
	// `createInstanceRole`.
	InstanceRole input.Value[input.Ref] `pulumi:"instanceRole" ref:"aws:iam/role:Role" change:"rolls the nodes that use it" section:"Access"`
	// Roles whose Linux nodes may join, such as Karpenter's. Node groups get access for their own roles, so these need
	// not be listed.
	InstanceRoles input.Refs `pulumi:"instanceRoles" ref:"aws:iam/role:Role" change:"in place"`
	// Creates a node role and its instance profile, which self-managed groups inherit. They stay if the default group
	// is skipped later. Default: `true`, unless `skipDefaultNodeGroup`, `instanceRole` or `instanceRoles` is set, or
	// the default group brings its own.
	CreateInstanceRole input.Value[bool] `pulumi:"createInstanceRole,plain" change:"rolls the self-managed groups that inherit the profile"`
	// An IAM policy document, as JSON, to put inline on the node role that the cluster creates.
	InstanceRolePolicy input.Value[string] `pulumi:"customInstanceRolePolicy,verbatim" change:"in place"`
	// Creates the IAM OIDC provider that IAM roles for service accounts need. `PodIdentity` does without one. Default:
	// `false`.
	CreateOIDCProvider input.Value[bool] `pulumi:"createOidcProvider" change:"in place"`
}

// AddonArgs configure the core add-ons.
type AddonArgs struct {
	// The Amazon VPC CNI add-on, which gives pods their addresses. It is installed before any node.
	CNI input.Value[addon.ClusterCNIOptions] `pulumi:"vpcCniOptions,plain" type:"VpcCniOptions" change:"in place" section:"Core add-ons"`
	// Leaves the copy of the CNI that EKS installs as it is, instead of managing it as an add-on. Default: `true` with
	// Auto Mode, otherwise `false`.
	UseDefaultCNI input.Value[bool] `pulumi:"useDefaultVpcCni,plain" change:"in place"`
	// The kube-proxy add-on.
	KubeProxy input.Value[clusterinfo.AddonOptions] `pulumi:"kubeProxyAddonOptions,plain" type:"KubeProxyAddonOptions" change:"in place"`
	// The CoreDNS add-on. It needs nodes, so a cluster with no compute of its own keeps the copy that EKS installs
	// until its first upgrade. Then, or if these options are given, its first node group installs the add-on.
	CoreDNS input.Value[clusterinfo.AddonOptions] `pulumi:"corednsAddonOptions,plain" type:"CoreDnsAddonOptions" change:"in place"`
	// The Pod Identity agent. It is installed once, when something first needs it or when these options are given.
	PodIdentityAgent input.Value[clusterinfo.AddonOptions] `pulumi:"podIdentityAgentOptions" type:"PodIdentityAgentOptions" change:"in place"`
	// Has EKS run Argo CD, ACK or kro for the cluster, each with a role. Not in `CONFIG_MAP` mode. It needs pulumi-aws
	// 7.13.
	Capabilities input.Value[Capabilities] `pulumi:"capabilities,plain" change:"in place"`
	// Any text, such as a date. Changing it moves the cluster's add-ons to their newest versions, which otherwise stay
	// until the Kubernetes version changes. Under `classic`: every update takes the newest.
	AddonRefresh input.Value[string] `pulumi:"addonRefresh" change:"in place"`
}

// ComputeArgs describe the compute that belongs to the cluster, Auto Mode aside.
type ComputeArgs struct {
	DefaultGroupShorthand
	// Leaves out the default group of self-managed nodes. Set it when you declare your own groups. Default: `false`,
	// but `fargate` and Auto Mode leave the group out too.
	SkipDefaultNodeGroup input.Value[bool] `pulumi:"skipDefaultNodeGroup,plain" change:"in place, creating or deleting the group" section:"Compute"`
	// The default group, with every option of `NodeGroupV2`. Not with the shorthand inputs, such as `instanceType`.
	NodeGroupOptions input.Value[nodegroup.SelfManagedOptions] `pulumi:"nodeGroupOptions,plain" type:"ClusterNodeGroupOptions" change:"rolls the default group or is in place, as each option says"`
	// Any text, such as a date. Changing it moves every group and `Karpenter` of this stack to the newest image, as
	// their own `imageRefresh` would. Those with a pinned release or an image of your own stay.
	ImageRefresh input.Value[string] `pulumi:"imageRefresh" change:"rolls the groups that have a newer image"`
	// Encrypts the disks of the default group. Default: `true`. Under `classic`: the image's.
	RootVolumeEncrypted input.Value[bool] `pulumi:"nodeRootVolumeEncrypted" change:"rolls the default group" section:"Shorthand for the default group"`
	// Tags for the security groups created for self-managed nodes.
	NodeSecurityGroupTags tags.Tags `pulumi:"nodeSecurityGroupTags" change:"in place" section:"Network"`
	// Runs pods on Fargate in place of the default group. `true` selects the namespaces `default` and `kube-system`; a
	// `FargateProfile` selects others. Default: `false`.
	Fargate input.Value[input.Either[bool, FargateProfile]] `pulumi:"fargate" change:"replaces the profile" section:"Compute"`
	// Fargate profiles, under names of your choice. Unlike `fargate`, they leave the default group as it is.
	FargateProfiles input.Value[map[string]FargateProfile] `pulumi:"fargateProfiles" change:"replaces a profile that changes"`
}

// DefaultGroupShorthand describes the default group in place of nodeGroupOptions.
type DefaultGroupShorthand struct {
	// The default group's subnets. Default: the cluster's private subnets, or all of them if none is private.
	NodeSubnetIDs input.Value[[]string] `pulumi:"nodeSubnetIds" change:"rolls the default group" section:"Shorthand for the default group"`
	// Whether the default group's nodes get public addresses. Default: as the subnet says. Under `classic`: `true`.
	PublicIPAddress input.Value[bool] `pulumi:"nodeAssociatePublicIpAddress,plain" change:"rolls the default group"`
	// The default group's instance type. Default: `t3.medium`.
	InstanceType input.Value[string] `pulumi:"instanceType" change:"rolls the default group"`
	// The name of an existing instance profile for the default group.
	InstanceProfileName input.Value[string] `pulumi:"instanceProfileName" change:"rolls the default group"`
	// An SSH public key from which to create a key pair for the default group.
	PublicKey input.Value[string] `pulumi:"nodePublicKey,verbatim" change:"rolls the default group"`
	// The size of each default node's disk, in GiB. Default: the image's.
	RootVolumeSize input.Value[int] `pulumi:"nodeRootVolumeSize" change:"rolls the default group"`
	// A script, with its `#!` line, that each default node runs after its bootstrap.
	NodeUserData input.Value[string] `pulumi:"nodeUserData,verbatim" change:"rolls the default group"`
	// The fewest nodes in the default group. Default: 1, or less to fit the other sizes.
	MinSize input.Value[int] `pulumi:"minSize" change:"in place"`
	// The most nodes in the default group. Default: 2, or more to fit the other sizes.
	MaxSize input.Value[int] `pulumi:"maxSize" change:"in place"`
	// How many nodes the default group runs. Default: 2, or the nearest number between `minSize` and `maxSize`.
	DesiredCapacity input.Value[int] `pulumi:"desiredCapacity" change:"in place"`
	// The default group's image. Not with `gpu`. Default: EKS's AL2023 image for the cluster's version.
	AMIID input.Value[string] `pulumi:"nodeAmiId" change:"rolls the default group"`
	// Gives the default group the image with NVIDIA's drivers. Default: as the instance type needs. Under `classic`:
	// `false`.
	GPU input.Value[bool] `pulumi:"gpu" change:"rolls the default group"`
}

// FargateProfile says which pods run on Fargate.
type FargateProfile struct {
	// The ARN of the role with which Fargate joins the cluster and pulls images. Default: a new role.
	RoleARN input.Value[string] `pulumi:"podExecutionRoleArn" change:"replaces the profile"`
	// Up to five selectors, each a `namespace` with optional `labels`. A pod that matches any runs on Fargate. Default:
	// the namespaces `default` and `kube-system` for `fargate`; an item of `fargateProfiles` must give them.
	Selectors input.Value[[]FargateSelector] `pulumi:"selectors" type:"aws:eks/FargateProfileSelector:FargateProfileSelector" change:"replaces the profile"`
	// The private subnets in which the pods run. Default: the cluster's private subnets.
	SubnetIDs input.Value[[]string] `pulumi:"subnetIds" change:"replaces the profile"`
}

// FargateSelector matches pods.
type FargateSelector struct {
	Namespace input.Value[string]            `pulumi:"namespace,required"`
	Labels    input.Value[map[string]string] `pulumi:"labels"`
}

// KubernetesArgs describe how the cluster's API is reached, and what is put there.
type KubernetesArgs struct {
	// The profile and the role with which the deployment gets a token for the Kubernetes API. The kubeconfig outputs
	// get the role and not the profile, which means something only on the deployer's machine. Default: those of the AWS
	// provider. Under `classic`: the profile in `AWS_PROFILE` or `aws:profile`.
	Credentials input.Value[clusterinfo.Credentials] `pulumi:"providerCredentialOpts" type:"KubeconfigOptions" change:"in place" section:"The Kubernetes API"`
	// The URL of an HTTP proxy through which to reach the Kubernetes API, such as `http://proxy.example.com:3128`. It
	// is written into the kubeconfigs too. For the nodes' own traffic, see a group's `nodeProxy`. Under `classic`: it
	// is in no kubeconfig.
	Proxy input.Value[string] `pulumi:"proxy,plain" change:"in place"`
	// Leaves out the cluster's Kubernetes provider, so that `core.provider` is absent. That provider probes the
	// endpoint on every run, which takes about 20 seconds when the endpoint is private and out of reach. If the cluster
	// has had the provider, a Kubernetes resource that is left with none is refused. Default: `false`.
	SkipProvider input.Value[bool] `pulumi:"skipKubernetesProvider" change:"in place"`
	// Has the cluster's Kubernetes provider update ConfigMaps where it would otherwise replace them. Default: `false`.
	ConfigMapMutable input.Value[bool] `pulumi:"enableConfigMapMutable" change:"in place"`
	// EBS storage classes to create, by name; or one volume type, such as `gp3`, for a single class that is the
	// cluster's default. The deployment must be able to reach the Kubernetes API. They need the EBS CSI add-on, or in
	// Auto Mode the provisioner `ebs.csi.eks.amazonaws.com`. Default: none.
	StorageClasses input.Value[input.Either[string, map[string]StorageClass]] `pulumi:"storageClasses,deepPlain" change:"replaces a class whose parameters change; its volumes stay"`
}

// StorageClass is a Kubernetes storage class of EBS volumes.
type StorageClass struct {
	// The EBS volume type, such as `gp3`.
	Type input.Value[string] `pulumi:"type,required,lenient" offers:"VolumeType" change:"replaces the class; its volumes stay"`
	// What makes the volumes. With a CSI driver they are encrypted, and made in the zone of their pod, by default.
	// Default: `kubernetes.io/aws-ebs`, whose work Kubernetes hands to the EBS add-on.
	Provisioner input.Value[string] `pulumi:"provisioner" enum:"ebs.csi.aws.com,ebs.csi.eks.amazonaws.com,kubernetes.io/aws-ebs" offers:"Provisioner" change:"replaces the class; its volumes stay"`
	// Makes this the class of claims that name none. A cluster should have one such class at most. Default: `false`.
	Default input.Value[bool] `pulumi:"default" change:"in place"`
	// The availability zones in which volumes may be created. Default: those that have nodes.
	Zones input.Value[[]string] `pulumi:"zones" change:"replaces the class; its volumes stay"`
	// IOPS for each GiB of an `io1` volume.
	IOPSPerGB input.Value[int] `pulumi:"iopsPerGb" change:"replaces the class; its volumes stay"`
	// Encrypts the volumes. Default: `true` with a CSI driver.
	Encrypted input.Value[bool] `pulumi:"encrypted" change:"replaces the class; its volumes stay"`
	// The ARN of the KMS key that encrypts the volumes. Default: the account's key for EBS.
	KMSKeyID input.Value[string] `pulumi:"kmsKeyId" change:"replaces the class; its volumes stay"`
	// The class's name, labels and annotations.
	Metadata input.Value[map[string]any] `pulumi:"metadata" type:"kubernetes:meta/v1:ObjectMeta" change:"in place, but a new name replaces the class"`
	// Lets a claim grow its volume.
	AllowVolumeExpansion input.Value[bool] `pulumi:"allowVolumeExpansion" change:"in place"`
	// Options with which the volumes are mounted.
	MountOptions input.Value[[]string] `pulumi:"mountOptions" change:"in place"`
	// What becomes of a volume when its claim is deleted, `Delete` or `Retain`. Default: `Delete`.
	ReclaimPolicy input.Value[string] `pulumi:"reclaimPolicy" enum:"Delete,Retain" offers:"ReclaimPolicy" change:"replaces the class; its volumes stay"`
	// When a volume is created, `Immediate` or `WaitForFirstConsumer`. The second puts it in the zone of its pod.
	// Default: `Immediate`; with a CSI driver, `WaitForFirstConsumer`.
	VolumeBindingMode input.Value[string] `pulumi:"volumeBindingMode" enum:"Immediate,WaitForFirstConsumer" offers:"VolumeBindingMode" change:"replaces the class; its volumes stay"`
}
