package controlplane

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Args are the inputs of a Cluster that describe the EKS cluster itself.
type Args struct {
	NetworkArgs
	role.Governance

	Name        input.Value[string]        `pulumi:"name"`
	Version     input.Value[input.Version] `pulumi:"version"`
	Defaults    input.Value[string]        `pulumi:"defaults" enum:"secure-v2,secure,classic"`
	Tags        tags.Tags                  `pulumi:"tags"`
	ClusterTags tags.Tags                  `pulumi:"clusterTags"`

	AuthenticationMode input.Value[clusterinfo.Mode] `pulumi:"authenticationMode" enum:"CONFIG_MAP,API_AND_CONFIG_MAP,API"`
	CreatorIsAdmin     input.Value[bool]             `pulumi:"bootstrapClusterCreatorAdminPermissions"`
	ServiceRole        input.Value[input.Ref]        `pulumi:"serviceRole" ref:"aws:iam/role:Role"`
	ExtraNodePolicies  input.Value[[]string]         `pulumi:"extraNodePolicies"`

	LogTypes            input.Value[[]string] `pulumi:"enabledClusterLogTypes,growing" enum:"api,audit,authenticator,controllerManager,scheduler"`
	LogRetention        input.Value[int]      `pulumi:"logRetentionInDays"`
	EncryptionKeyARN    input.Value[string]   `pulumi:"encryptionConfigKeyArn"`
	CreateEncryptionKey input.Value[bool]     `pulumi:"createEncryptionKey"`

	AutoMode          input.Value[AutoMode] `pulumi:"autoMode"`
	SelfManagedAddons input.Value[bool]     `pulumi:"bootstrapSelfManagedAddons"`
	AddonsToRemove    input.Value[[]string] `pulumi:"defaultAddonsToRemove" enum:"vpc-cni,kube-proxy,coredns"`

	UpgradePolicy        input.Value[UpgradePolicy]        `pulumi:"upgradePolicy"`
	ZonalShift           input.Value[ZonalShift]           `pulumi:"zonalShiftConfig"`
	Scaling              input.Value[Scaling]              `pulumi:"controlPlaneScalingConfig"`
	ForceUpdateVersion   input.Value[bool]                 `pulumi:"forceUpdateVersion"`
	AllowReplacement     input.Value[bool]                 `pulumi:"allowReplacement"`
	DeletionProtection   input.Value[bool]                 `pulumi:"deletionProtection"`
	CreationRoleProvider input.Value[CreationRoleProvider] `pulumi:"creationRoleProvider"`
}

// NetworkArgs place the cluster in a VPC.
type NetworkArgs struct {
	VpcID                 input.Value[string]   `pulumi:"vpcId"`
	SubnetIDs             input.Value[[]string] `pulumi:"subnetIds"`
	PublicSubnetIDs       input.Value[[]string] `pulumi:"publicSubnetIds"`
	PrivateSubnetIDs      input.Value[[]string] `pulumi:"privateSubnetIds"`
	ControlPlaneSubnetIDs input.Value[[]string] `pulumi:"controlPlaneSubnetIds"`
	PublicAccess          input.Value[bool]     `pulumi:"endpointPublicAccess"`
	PrivateAccess         input.Value[bool]     `pulumi:"endpointPrivateAccess"`
	PublicAccessCIDRs     input.Value[[]string] `pulumi:"publicAccessCidrs"`
	IPFamily              input.Value[string]   `pulumi:"ipFamily" enum:"ipv4,ipv6"`
	ServiceCIDR           input.Value[string]   `pulumi:"kubernetesServiceIpAddressRange"`

	PrivateAccessCIDRs  input.Value[[]string]    `pulumi:"privateAccessCidrs"`
	PrivateAccessGroups input.Value[[]string]    `pulumi:"privateAccessSecurityGroupIds"`
	Hybrid              input.Value[HybridNodes] `pulumi:"hybridNodes"`

	SecurityGroup             input.Value[input.Ref] `pulumi:"clusterSecurityGroup" ref:"aws:ec2/securityGroup:SecurityGroup"`
	SkipDefaultSecurityGroups input.Value[bool]      `pulumi:"skipDefaultSecurityGroups"`
	SecurityGroupTags         tags.Tags              `pulumi:"clusterSecurityGroupTags"`
	PrimarySecurityGroupTags  tags.Tags              `pulumi:"primarySecurityGroupTags"`
}

// AutoMode has EKS run the nodes, load balancing and block storage.
type AutoMode struct {
	Enabled        input.Value[bool]          `pulumi:"enabled,required"`
	CreateNodeRole input.Value[bool]          `pulumi:"createNodeRole"`
	Compute        input.Value[ComputeConfig] `pulumi:"computeConfig"`
}

// ComputeConfig chooses Auto Mode's built-in node pools and their role.
type ComputeConfig struct {
	NodePools   input.Value[[]string] `pulumi:"nodePools,growing" enum:"general-purpose,system"`
	NodeRoleARN input.Value[string]   `pulumi:"nodeRoleArn"`
}

// UpgradePolicy says what happens when standard support for the cluster's version ends.
type UpgradePolicy struct {
	SupportType input.Value[string] `pulumi:"supportType,growing" enum:"STANDARD,EXTENDED"`
}

// ZonalShift lets traffic be moved away from an impaired zone.
type ZonalShift struct {
	Enabled input.Value[bool] `pulumi:"enabled"`
}

// Scaling gives the control plane capacity ahead of demand.
type Scaling struct {
	Tier input.Value[string] `pulumi:"tier,growing" enum:"standard,tier-xl,tier-2xl,tier-4xl,tier-8xl"`
}

// CreationRoleProvider is only ever refused, as pulumi-eks 3 refuses it.
type CreationRoleProvider struct {
	Provider input.Value[input.Ref] `pulumi:"provider"`
	Role     input.Value[input.Ref] `pulumi:"role"`
}

// InAutoMode reports whether the update may turn Auto Mode on, or keep it on.
func (a Args) InAutoMode() bool { return input.MayBeTrue(a.AutoMode.V.Enabled) }

// birthTag names the defaults that the cluster gets if this update creates it.
func (a Args) birthTag() input.Value[string] { return a.Defaults.Or(defaults.ForNewClusters.Name) }

// planEarlyTags is for what is declared before the cluster can say which defaults it has.
func (a Args) planEarlyTags(specific tags.Tags) (tags.Tags, input.Problems) {
	return tags.PlanLayers(defaults.Named(a.Defaults.V), a.Tags, specific)
}
