package controlplane

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Args are the inputs of a Cluster that describe the EKS cluster itself.
type Args struct {
	NetworkArgs
	role.Governance
	Settings
	// The cluster's name in EKS. Default: the component's name, `-eksCluster-` and a random suffix.
	Name input.Value[string] `pulumi:"name" change:"replaces the cluster" section:"Control plane"`
	// Takes over the cluster that `name` names, with the Fargate profiles, access entries and OIDC provider that the
	// program states, and its log group. That update changes nothing in AWS, and is refused if the program differs from
	// the cluster. An adopted cluster gets no default group, security group or core add-on unless you ask for it.
	// `pulumi-eks import` writes such a program. Default: `false`.
	Adopt input.Value[bool] `pulumi:"adopt,plain" change:"no effect once the cluster is in the stack"`
	// The Kubernetes minor version, such as `"1.33"`. EKS upgrades by one minor version at a time. The control plane
	// goes first; add-ons, and groups that set no `version` of their own, follow. Default: the version that EKS picks
	// at creation, which then stays.
	Version input.Value[input.Version] `pulumi:"version" change:"in place, and then it rolls the groups that follow"`
	// Which set of defaults the cluster, its node groups and its add-ons use. Set `secure-v3` to move an older cluster
	// to the newest. Default: `secure-v3` for a new cluster, which then keeps it; `classic` for one that pulumi-eks
	// created; `imported` for one that was adopted.
	Defaults input.Value[string] `pulumi:"defaults" enum:"secure-v3,secure-v2,secure,imported,classic" type:"DefaultsSet" change:"rolls self-managed nodes, and rolls or replaces managed groups; the cluster stays" section:"Defaults"`
	// Tags for everything that takes tags, node groups, instances and volumes included. A more specific tag input wins
	// over them, except on a `secure` or `secure-v2` cluster and its own security group while `defaults` is not written
	// out. Under `classic`: they go only where pulumi-eks puts them, and win every clash.
	Tags tags.Tags `pulumi:"tags" change:"in place; the nodes get them with the next roll" section:"Tags"`
	// Tags for the EKS cluster alone.
	ClusterTags tags.Tags `pulumi:"clusterTags" change:"in place"`
	// Where EKS looks up who may use the cluster. It moves one way, one step in each update: `CONFIG_MAP`, then
	// `API_AND_CONFIG_MAP`, then `API`. Default: `API_AND_CONFIG_MAP` for a new cluster; an existing one keeps its
	// mode.
	AuthenticationMode input.Value[clusterinfo.Mode] `pulumi:"authenticationMode,plain" enum:"CONFIG_MAP,API_AND_CONFIG_MAP,API" type:"AuthenticationMode" change:"in place" section:"Access"`
	// Makes whoever creates the cluster its administrator. Default: `true`.
	CreatorIsAdmin input.Value[bool] `pulumi:"bootstrapClusterCreatorAdminPermissions" change:"no effect once the cluster exists"`
	// The IAM role under which EKS runs the control plane. Default: a new role with the policies that EKS needs.
	ServiceRole input.Value[input.Ref] `pulumi:"serviceRole" ref:"aws:iam/role:Role" change:"replaces the cluster" section:"Control plane"`
	// More policies for every node role that the Cluster and its groups create, attached before the nodes boot. Each is
	// an ARN, or the name of an AWS managed policy such as `AmazonSSMManagedInstanceCore`.
	ExtraNodePolicies input.Value[[]string] `pulumi:"extraNodePolicies" change:"in place" section:"Access"`
	// The control plane logs to send to CloudWatch, of `api`, `audit`, `authenticator`, `controllerManager` and
	// `scheduler`. Give an empty list for none. Default: `audit` and `authenticator`; before `secure-v3`, none.
	LogTypes input.Value[[]string] `pulumi:"enabledClusterLogTypes,growing" enum:"api,audit,authenticator,controllerManager,scheduler" offers:"ClusterLogType" change:"in place" section:"Control plane"`
	// How many days the cluster's CloudWatch log group keeps its events, such as 30 or 365, or 0 for ever. A log group
	// that is already there keeps its other settings, and outlives the stack. Default: 90, or what such a log group
	// has; before `secure-v3`, EKS creates the log group, and its events never expire.
	LogRetention input.Value[int] `pulumi:"logRetentionInDays" change:"in place"`
	// The ARN of the KMS key that encrypts the log group's new events. Its policy must let CloudWatch Logs use it.
	// Default: CloudWatch's own encryption, or the key of a log group that is already there.
	LogKeyARN input.Value[string] `pulumi:"logKmsKeyArn" change:"in place"`
	// The ARN of your own KMS key with which EKS encrypts Kubernetes secrets.
	EncryptionKeyARN input.Value[string] `pulumi:"encryptionConfigKeyArn" change:"in place when added; EKS cannot swap the key, and removing it replaces the cluster"`
	// Creates a KMS key and has EKS encrypt Kubernetes secrets with it. Not with `encryptionConfigKeyArn`. Default:
	// `false`.
	CreateEncryptionKey input.Value[bool] `pulumi:"createEncryptionKey" change:"in place when turned on; turning it off replaces the cluster"`
	// EKS Auto Mode, in which EKS runs the nodes, load balancing and block storage. Not in `CONFIG_MAP` mode.
	AutoMode input.Value[AutoMode] `pulumi:"autoMode,plain" type:"AutoModeOptions" change:"in place" section:"Compute"`
	// Whether EKS installs its own copies of the CNI, kube-proxy and CoreDNS in a new cluster. Default: `true`, unless
	// Auto Mode is on or a core add-on is switched off.
	SelfManagedAddons input.Value[bool] `pulumi:"bootstrapSelfManagedAddons" change:"no effect once the cluster exists" section:"Core add-ons"`
	// Copies that EKS installs and that are to be removed from a new cluster, of `vpc-cni`, `kube-proxy` and `coredns`.
	AddonsToRemove input.Value[[]string] `pulumi:"defaultAddonsToRemove" enum:"vpc-cni,kube-proxy,coredns" offers:"DefaultAddon" change:"no effect once the cluster exists"`
	// What happens when standard support for the cluster's version ends.
	UpgradePolicy input.Value[UpgradePolicy] `pulumi:"upgradePolicy" change:"in place" section:"Control plane"`
	// Lets Application Recovery Controller move the cluster's traffic away from an impaired zone.
	ZonalShift input.Value[ZonalShift] `pulumi:"zonalShiftConfig" type:"ZonalShiftConfig" change:"in place"`
	// Gives the control plane capacity ahead of demand, at a higher price. It needs pulumi-aws 7.13.
	Scaling input.Value[Scaling] `pulumi:"controlPlaneScalingConfig" type:"ControlPlaneScalingConfig" change:"in place"`
	// Lets an upgrade of `version` go on although one of EKS's upgrade insights would block it. It is refused
	// in a rollback. Default: `false`.
	ForceUpdateVersion input.Value[bool] `pulumi:"forceUpdateVersion" change:"no effect until the next upgrade"`
	// Permits an edit that replaces the EKS cluster, and so loses all that runs in it. The new cluster is built first,
	// so a cluster that has a `name` needs a new one in the same update. Without this such an edit is refused in
	// preview. Default: `false`.
	AllowReplacement input.Value[bool] `pulumi:"allowReplacement" change:"no effect by itself"`
	// Has EKS refuse to delete the cluster, whoever asks. A destroy, or removing the Cluster from the program, then
	// fails before it deletes any group, add-on or access. `true` needs pulumi-aws 7.5. Default: `false`.
	DeletionProtection input.Value[bool] `pulumi:"deletionProtection" change:"in place"`
	// Not supported. To create the cluster as another role, pass an AWS provider that assumes it in the `providers`
	// option.
	CreationRoleProvider input.Value[CreationRoleProvider] `pulumi:"creationRoleProvider,plain" change:"refused" deprecated:"Pass an AWS provider that assumes the role in the \x60providers\x60 option."`
}

// NetworkArgs place the cluster in a VPC.
type NetworkArgs struct {
	// The VPC of the cluster and its nodes. It follows from the subnets, and cannot be given without them. Default: the
	// VPC of the given subnets, or else the account's default VPC.
	VpcID input.Value[string] `pulumi:"vpcId" change:"refused, since EKS cannot move a cluster to another VPC" section:"Network"`
	// The cluster's subnets, in two zones at least. Their route tables tell the private from the public. Not with
	// `publicSubnetIds` or `privateSubnetIds`. Default: the default VPC's subnets, in the zones that can host a control
	// plane.
	SubnetIDs input.Value[[]string] `pulumi:"subnetIds" change:"in place; removing a subnet replaces the managed groups and Fargate profiles that inherited it"`
	// The cluster's public subnets. Nodes go there only when there are no `privateSubnetIds`.
	PublicSubnetIDs input.Value[[]string] `pulumi:"publicSubnetIds" change:"in place; removing a subnet replaces the managed groups that inherited it"`
	// The cluster's private subnets, where nodes go unless their group says otherwise.
	PrivateSubnetIDs input.Value[[]string] `pulumi:"privateSubnetIds" change:"in place; removing a subnet replaces the managed groups and Fargate profiles that inherited it"`
	// Subnets for the control plane's network interfaces alone, in two zones at least. Nodes stay in the other subnets.
	// Default: all of the cluster's subnets.
	ControlPlaneSubnetIDs input.Value[[]string] `pulumi:"controlPlaneSubnetIds" change:"in place"`
	// Whether the Kubernetes API can be reached from the internet. Default: `true`.
	PublicAccess input.Value[bool] `pulumi:"endpointPublicAccess" change:"in place"`
	// Whether the Kubernetes API can be reached from inside the VPC. Nodes need it when public access is off or
	// restricted. Left to its default beside a public endpoint, it also admits the VPC's other clients; once stated, it
	// admits only nodes and those you list. Default: `true`, unless `hybridNodes` use the public endpoint; before
	// `secure-v3`, `false`.
	PrivateAccess input.Value[bool] `pulumi:"endpointPrivateAccess" change:"in place"`
	// The address ranges that may reach the public endpoint. Default: `0.0.0.0/0`.
	PublicAccessCIDRs input.Value[[]string] `pulumi:"publicAccessCidrs" change:"in place"`
	// How the control plane reaches webhooks and identity providers: `AWS_MANAGED`, or `CUSTOMER_ROUTED` through its
	// subnets' routes, which must then lead to them all. It needs pulumi-aws 7.37. Default: `AWS_MANAGED`.
	EgressMode input.Value[string] `pulumi:"controlPlaneEgressMode,plain" enum:"AWS_MANAGED,CUSTOMER_ROUTED" change:"in place to \x60CUSTOMER_ROUTED\x60; EKS has no way back, so that is refused"`
	// The addresses that pods and services get, `ipv4` or `ipv6`. Default: `ipv4`.
	IPFamily input.Value[string] `pulumi:"ipFamily" enum:"ipv4,ipv6" offers:"IpFamily" change:"replaces the cluster"`
	// The IPv4 range of Kubernetes services: a private range from /24 to /12 that does not overlap the VPC. Default:
	// `10.100.0.0/16` or `172.20.0.0/16`, as EKS picks.
	ServiceCIDR input.Value[string] `pulumi:"kubernetesServiceIpAddressRange" change:"replaces the cluster"`
	// The address ranges that may reach the private endpoint, besides the nodes, such as a VPN's. The rules go on the
	// security group that `clusterSecurityGroupId` names.
	PrivateAccessCIDRs input.Value[[]string] `pulumi:"privateAccessCidrs" change:"in place"`
	// The security groups whose members may reach the private endpoint, such as a bastion's or a CI runner's.
	PrivateAccessGroups input.Value[[]string] `pulumi:"privateAccessSecurityGroupIds" change:"in place"`
	// Lets machines outside AWS join. It gives the cluster their networks, and makes their role and its access.
	Hybrid input.Value[HybridNodes] `pulumi:"hybridNodes,plain" change:"in place from pulumi-aws 7.48; before that, an edit of the networks is refused"`
	// Your own security group for the control plane's interfaces, beside the one that EKS makes. Default: a new group
	// that lets all traffic out.
	SecurityGroup input.Value[input.Ref] `pulumi:"clusterSecurityGroup" ref:"aws:ec2/securityGroup:SecurityGroup" change:"in place"`
	// Creates no security group for the control plane or for nodes, which leaves the one that EKS makes. Default:
	// `true` for a cluster created in Auto Mode, otherwise `false`.
	SkipDefaultSecurityGroups input.Value[bool] `pulumi:"skipDefaultSecurityGroups,plain" change:"rolls the self-managed nodes that were in those groups"`
	// Tags for the security group that this component creates for the control plane.
	SecurityGroupTags tags.Tags `pulumi:"clusterSecurityGroupTags" change:"in place"`
	// Tags for the security group that EKS makes, such as the one by which Karpenter finds it.
	PrimarySecurityGroupTags tags.Tags `pulumi:"primarySecurityGroupTags" change:"in place"`
}

// AutoMode is EKS Auto Mode.
type AutoMode struct {
	// Turns Auto Mode on. The cluster then has no default group and no core add-ons, unless you ask for them.
	Enabled input.Value[bool] `pulumi:"enabled,required,plain"`
	// Creates the role of the nodes in the built-in pools. Default: `true`.
	CreateNodeRole input.Value[bool] `pulumi:"createNodeRole,plain" change:"replaces the cluster, if its nodes' role changes"`
	// Lets the cluster's role create nodes, volumes and load balancers that have tags of yours, such as those of a
	// `NodeClass`. AWS's own policies allow none. Not with `serviceRole`. Default: `false`.
	AllowCustomTags input.Value[bool] `pulumi:"allowCustomTags,plain" change:"in place"`
	// The built-in node pools and their role.
	Compute input.Value[ComputeConfig] `pulumi:"computeConfig" type:"ClusterComputeConfig"`
}

// ComputeConfig is Auto Mode's built-in node pools and their role.
type ComputeConfig struct {
	// The built-in pools to run, of `general-purpose` and `system`. Give an empty list to run only pools of your own.
	// Default: both.
	NodePools input.Value[[]string] `pulumi:"nodePools,growing" enum:"general-purpose,system"`
	// The ARN of the role of the nodes in the built-in pools. Default: a new role.
	NodeRoleARN input.Value[string] `pulumi:"nodeRoleArn" change:"replaces the cluster, once it has been set"`
}

// UpgradePolicy is what happens when standard support for a cluster's version ends.
type UpgradePolicy struct {
	// Whether the cluster enters extended support or is upgraded by EKS. Default: `EXTENDED`.
	SupportType input.Value[string] `pulumi:"supportType,growing" enum:"STANDARD,EXTENDED" type:"SupportType"`
}

// ZonalShift is zonal shift for a cluster.
type ZonalShift struct {
	// Registers the cluster with Application Recovery Controller. Default: `false`.
	Enabled input.Value[bool] `pulumi:"enabled"`
}

// Scaling is the capacity of a provisioned control plane.
type Scaling struct {
	// The capacity, one of `standard`, `tier-xl`, `tier-2xl`, `tier-4xl` and `tier-8xl`. Default: `standard`.
	Tier input.Value[string] `pulumi:"tier,growing" enum:"standard,tier-xl,tier-2xl,tier-4xl,tier-8xl" offers:"ControlPlaneTier"`
}

// CreationRoleProvider is a role and the AWS provider that assumes it. Not supported.
type CreationRoleProvider struct {
	// The provider that assumes the role.
	Provider input.Value[input.Ref] `pulumi:"provider,plain" ref:"pulumi:providers:aws"`
	// The role that would create the cluster.
	Role input.Value[input.Ref] `pulumi:"role,plain" ref:"aws:iam/role:Role"`
}

// InAutoMode reports whether the update may turn Auto Mode on, or keep it on.
func (a Args) InAutoMode() bool { return input.MayBeTrue(a.AutoMode.V.Enabled) }

// birthTag names the defaults that the cluster gets if this update creates it.
func (a Args) birthTag() input.Value[string] { return a.Defaults.Or(defaults.ForNewClusters.Name) }
