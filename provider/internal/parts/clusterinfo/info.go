// Package clusterinfo is what node groups and add-ons need to know about their cluster, wherever it was made.
package clusterinfo

import (
	"path"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Info describes a cluster. A Cluster publishes it as its core and facts outputs.
type Info struct {
	Placement
	Facts
	// Profile is the instance profile that self-managed groups inherit.
	Profile Profile
	// Component is the Cluster component, or empty if the cluster is not one of this stack's.
	Component urn.URN
	// Untagged means that the cluster has published nothing, and has no birth tag to name its defaults.
	Untagged bool
	// foundIn and prefix are set for a cluster that is no resource of this stack.
	foundIn input.Value[location]
	prefix  string
	// ofNamesakes are the ends of names that an earlier release gave to the resources of another cluster of this name.
	ofNamesakes []string
}

// Placement is the part of core that says where nodes go. A program may build or edit it by hand.
type Placement struct {
	// The EKS cluster resource.
	EKSCluster input.Value[input.Ref] `pulumi:"cluster" ref:"aws:eks/cluster:Cluster"`
	// The cluster's VPC.
	VpcID input.Value[string] `pulumi:"vpcId"`
	// All of the cluster's subnets.
	SubnetIDs input.Value[[]string] `pulumi:"subnetIds,itemwise"`
	// The public subnets, if the cluster was given them.
	PublicSubnetIDs input.Value[[]string] `pulumi:"publicSubnetIds,optional,itemwise"`
	// The private subnets, if the cluster was given them.
	PrivateSubnetIDs input.Value[[]string] `pulumi:"privateSubnetIds,optional,itemwise"`
	// The security group created or given for the control plane.
	SecurityGroup input.Value[input.Ref] `pulumi:"clusterSecurityGroup,optional" ref:"aws:ec2/securityGroup:SecurityGroup"`
	// The cluster's `tags` input.
	Tags tags.Tags `pulumi:"tags,optional"`
	// The cluster's `nodeSecurityGroupTags` input.
	NodeSecurityGroupTags tags.Tags `pulumi:"nodeSecurityGroupTags,optional"`
}

// Profile is an instance profile, given either way.
type Profile struct {
	Ref  input.Value[input.Ref] `pulumi:"instanceProfile" ref:"aws:iam/instanceProfile:InstanceProfile"`
	Name input.Value[string]    `pulumi:"instanceProfileName"`
}

// Facts are what core has no field for. Their keys are a stored format, which facts_test.go pins:
// a targeted update, and the checks before any update, read the facts that the last update published.
type Facts struct {
	ControlPlane
	role.Governance

	DefaultsName input.Value[string]    `pulumi:"defaults"`
	AWSProvider  input.Value[input.Ref] `pulumi:"awsProvider"`
	// AWSVersion is the major version of the default provider, and absent if the cluster has another.
	AWSVersion awsversion.Major `pulumi:"awsVersion"`
	// FormerNames are those that the Cluster's aliases give it.
	FormerNames input.Value[[]string] `pulumi:"formerNames"`
	// NodesNeed lists the URNs of what must exist before nodes do, and until they are gone.
	NodesNeed       input.Value[[]urn.URN] `pulumi:"nodesNeed"`
	PublicIPAddress input.Value[bool]      `pulumi:"publicIpAddress"`
	// ControlPlaneZones names the zones of the control plane's subnets, in order.
	ControlPlaneZones input.Value[string] `pulumi:"controlPlaneZones"`
	HasCompute        input.Value[bool]   `pulumi:"hasCompute"`
	// FargateNamespaces are the patterns of the namespaces whose every pod runs on Fargate.
	FargateNamespaces input.Value[[]string] `pulumi:"fargateNamespaces"`

	Credentials input.Value[Credentials] `pulumi:"credentials"`
	Proxy       input.Value[string]      `pulumi:"proxy"`
	// MappedRoles says, for the name of each role in roleMappings, whether its row lets nodes in.
	MappedRoles input.Value[map[string]bool] `pulumi:"mappedRoles"`
	// BarredRoles are the roles in roleMappings that are yet to be created, and whose rows will not let nodes in.
	BarredRoles input.Value[[]urn.URN] `pulumi:"barredRoles"`

	CNI input.Value[CNI] `pulumi:"cni"`
	// CoreDNS is present when the cluster leaves that add-on to its first node group.
	CoreDNS input.Value[AddonOptions] `pulumi:"coreDns"`
	// CoreDNSFailed is absent unless EKS could not create it, so that it must be made again.
	CoreDNSFailed input.Value[bool] `pulumi:"coreDnsFailed"`
	// CoreDNSTrigger is its replacement trigger, if it takes the place of EKS's copy at an upgrade.
	CoreDNSTrigger input.Value[string] `pulumi:"coreDnsTrigger"`
	// CoreDNSVersion is the one that the Cluster has chosen for it.
	CoreDNSVersion   input.Value[string]       `pulumi:"coreDnsVersion"`
	PodIdentityAgent input.Value[AddonOptions] `pulumi:"podIdentityAgent"`
	AddonRefresh     input.Value[string]       `pulumi:"addonRefresh"`

	ImageRefresh input.Value[string] `pulumi:"imageRefresh"`
	// IgnoreRules are the judge's rules that are off for all of the cluster's groups.
	IgnoreRules input.Value[[]string] `pulumi:"ignoreRules"`
	// NodePolicies go on every node role that is made for the cluster.
	NodePolicies input.Value[[]string] `pulumi:"nodePolicies"`
	// Endpoints are the VPC endpoints that the Cluster makes.
	Endpoints input.Value[network.Endpoints] `pulumi:"vpcEndpoints"`
	// HasOIDCProvider and CreatorHasNoEntry are absent unless they are true.
	HasOIDCProvider   input.Value[bool] `pulumi:"hasOidcProvider"`
	CreatorHasNoEntry input.Value[bool] `pulumi:"creatorHasNoEntry"`
}

// CNI is how the cluster's CNI is set up, as far as nodes are concerned.
type CNI struct {
	Missing          input.Value[bool] `pulumi:"missing"`
	HasOwnRole       input.Value[bool] `pulumi:"hasOwnRole"`
	PrefixDelegation input.Value[bool] `pulumi:"prefixDelegation"`
	Windows          input.Value[bool] `pulumi:"windows"`
	// CustomNetwork is absent unless it is, or may be, on.
	CustomNetwork input.Value[bool] `pulumi:"customNetwork"`
	// PodZones are those of the Cluster's podSubnetIds.
	PodZones input.Value[[]string] `pulumi:"podZones"`
}

// AddonSettings apply to every add-on.
type AddonSettings struct {
	// The add-on's configuration, as an object. `aws eks describe-addon-configuration` prints its schema.
	Configuration input.Value[map[string]any] `pulumi:"configurationValues" change:"in place" section:"Configuration"`
	// What to do when the software is already in the cluster with other settings, `NONE` (fail) or `OVERWRITE`.
	// Default: `NONE` for an `Addon`, and otherwise `OVERWRITE`.
	OnCreate input.Value[string] `pulumi:"resolveConflictsOnCreate,plain" enum:"NONE,OVERWRITE" type:"ResolveConflictsOnCreate" change:"no effect once the add-on exists"`
	// What an update does with settings that were edited in the cluster, `NONE` (fail), `OVERWRITE` or `PRESERVE`.
	// Default: `NONE` for an `Addon`, and otherwise `OVERWRITE`.
	OnUpdate input.Value[string] `pulumi:"resolveConflictsOnUpdate,plain" enum:"NONE,OVERWRITE,PRESERVE" type:"ResolveConflictsOnUpdate" change:"in place"`
}

// AddonOptions are the settings of one of a cluster's own add-ons.
type AddonOptions struct {
	AddonSettings
	// Whether the cluster has this add-on. Set it to `false` when something else installs it. Default: `true`, unless
	// Auto Mode is on; for CoreDNS, `true`.
	Enabled input.Value[bool] `pulumi:"enabled,plain"`
	// Pins the add-on's version, such as `v1.19.0-eksbuild.1`. Default: the newest for the cluster's version, held
	// until that version or `addonRefresh` changes. Under `classic`: the newest on every update, but the Pod Identity
	// agent is held.
	Version input.Value[string] `pulumi:"version"`
}

// Defaults is the cluster's set of defaults.
func (i Info) Defaults() defaults.Set { return defaults.Named(i.DefaultsName.V) }

// Enforce has a component follow the cluster's edits in what it refuses, and share the cluster's protection.
func (i Info) Enforce(s *component.Scope) {
	s.Report(defaults.CheckName(i.DefaultsName.V))
	state.SetCluster(s, []any{i.Version, i.Mode, i.DefaultsName, i.SubnetIDs, i.Tags, i.MappedRoles, i.CNI})
	s.ShareProtection(i.Component)
}

// ControlPlaneSecurityGroupID is the group that rules between nodes and the control plane refer to.
func (i Info) ControlPlaneSecurityGroupID() input.Value[string] {
	return input.First(input.IDOf(i.SecurityGroup), i.PrimarySecurityGroupID)
}

// NodeSubnetIDs are those that nodes start from, unless their group has others.
func (p Placement) NodeSubnetIDs() input.Value[[]string] {
	return input.First(input.NonEmpty(p.PrivateSubnetIDs), p.SubnetIDs)
}

// InheritedTags are the cluster's tags, for a resource on which pulumi-eks does not put them.
func (i Info) InheritedTags() tags.Tags {
	return i.Tags.If(i.Defaults().TagChildren)
}

// ServesIPv6 reports whether the cluster needs rules and policies for IPv6, and its defaults give them.
func (i Info) ServesIPv6() bool { return i.IPv6() && i.Defaults().IPv6Access }

// RunsOnFargate reports whether every pod of a namespace is known to.
func (i Info) RunsOnFargate(namespace string) bool {
	return slices.ContainsFunc(i.FargateNamespaces.V, func(pattern string) bool {
		matches, _ := path.Match(pattern, namespace)
		return matches
	})
}
