// Package cluster builds the Cluster component: a control plane, and all that it needs before node groups can join.
package cluster

import (
	"cmp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// builder holds a Cluster's inputs and what has been declared so far.
type builder struct {
	Args
	s *component.Scope
	// info grows as the cluster does, and is published for node groups at the end.
	info clusterinfo.Info
	set  defaults.Set
	// adopted means that pulumi-eks made the cluster.
	adopted bool

	controlPlaneSubnets input.Value[[]string]
	serviceRole         role.Role
	securityGroup       component.Child
	encryptionKey       input.Value[string]
	auto                autoMode
	state               clusterinfo.State
	described           clusterinfo.Described

	grants    access.Grants
	granted   []urn.URN
	nodeRoles []role.Role
	// hasDefaultRole means that nodeRoles is the one role of the default group, not the list in instanceRoles.
	hasDefaultRole bool
	group          nodegroup.SelfManagedOptions
	nodeSecurity   nodegroup.Security
	// nodeSecurityID waits for the group's rules.
	nodeSecurityID input.Value[string]
	fargate        []fargateProfile
	addons         coreAddons

	defaultGroup   input.Value[nodegroup.Data]
	storageClasses map[string]input.Value[input.Ref]

	kubernetes, nodeAccess, cni, fargateProfile, oidcProvider component.Child
}

// Construct builds the component. The order is the graph that a destroy runs backwards:
// control plane, access, the add-ons that nodes need, compute, and then the add-ons that need nodes.
func Construct(s *component.Scope, args Args) Outputs {
	s.Register()
	c := &builder{Args: args, s: s}
	c.grants = access.Grants{Entries: c.AccessEntries, RoleMappings: c.RoleMappings, UserMappings: c.UserMappings}
	s.Together(c.check, c.resolveNetwork)
	c.foresee()

	c.declareControlPlane()
	c.recallBirth()
	c.planAddons()
	s.Together(c.declareKubernetesProvider, c.declareOIDCProvider, c.declareNodeSecurity, c.declareNodeRoles, c.planFargate)
	c.declareAccess()
	s.Together(c.declareNodeAddons, c.declareStorageClasses)
	c.declareCoreDNS(c.declareCompute())
	return c.outputs()
}

// foresee makes the checks that otherwise wait for the cluster, wherever the last update tells enough,
// so that an update with no preview also fails before it has changed anything.
func (c *builder) foresee() {
	last := component.Previous[struct {
		EKSCluster input.Value[input.Ref] `pulumi:"eksCluster"`
		Defaults   input.Value[string]    `pulumi:"defaults"`
	}](c.s)
	if !c.s.Preview() && (c.Version.Known() || c.AuthenticationMode.Known()) {
		c.checkStep(clusterinfo.Running(c.s, input.IDOf(last.EKSCluster)))
	}
	likely := input.First(c.Defaults, last.Defaults, input.Of(defaults.Secure.Name).If(last.EKSCluster.Absent()))
	if c.set = defaults.Named(likely.V); !c.set.RefuseDoubts {
		return
	}
	c.s.SettleDoubts(true)
	if last.EKSCluster.Absent() && c.CreatorIsAdmin.Or(true).V {
		c.grants.RefuseCreator(c.s)
	}
	if c.hasDefaultGroup() {
		future := c.info
		future.ControlPlane, future.DefaultsName = clusterinfo.Running(c.s, input.Unknown[string]()), likely
		future.Version, future.IPFamily = c.Version.Expected(), c.IPFamily
		nodegroup.Foresee(c.s, future, c.defaultGroupOptions(true))
	}
}

// recallBirth finds out which defaults the cluster has. The Hold makes a deleted tag change nothing.
func (c *builder) recallBirth() {
	const byUpstream = "pulumi-eks"
	tag := c.described.Birth
	if tag.Unknown {
		tag = c.Defaults.Or(defaults.Secure.Name)
	}
	birth := hold.Keep(c.s, c.s.Name+"-birth", input.Of(""), input.Of(tag.Or(byUpstream).V))
	c.adopted = birth.V == byUpstream
	c.set = defaults.Named(cmp.Or(c.Defaults.V, birth.V, defaults.Secure.Name))
	c.s.SettleDoubts(c.set.RefuseDoubts)

	c.info.Component = c.s.Self().URN()
	c.info.DefaultsName = input.Of(c.set.Name)
	c.info.AWSProvider, c.info.Governance, c.info.AddonRefresh = c.s.AWSProvider, c.Governance, c.AddonRefresh
	c.info.Tags, c.info.NodeSecurityGroupTags = c.Tags, c.NodeSecurityGroupTags
	c.info.Credentials = input.First(c.Credentials, input.Of(clusterinfo.ProviderCredentials(c.s)))
	c.info.Proxy, c.info.PublicIPAddress = c.Proxy, c.PublicIPAddress
	c.info.MappedRoles, c.info.PodIdentityAgent = c.grants.MappedRoles(), c.PodIdentityAgent
}

// earlyTags is for what is declared before the cluster can say which defaults it has.
func (c *builder) earlyTags(specific tags.Tags) tags.Tags {
	return tags.Layer(c.s.Problems, c.Defaults.V == defaults.Secure.Name, c.Tags, specific)
}

// switchedOn reads a switch that pulumi-eks takes as true whenever it comes from an output.
func (c *builder) switchedOn(v input.Value[bool]) bool {
	if input.IsFalse(v) && v.Deferred() && !c.set.HonourEveryInput {
		c.s.Warn(v, "counts as true although it holds false, as in pulumi-eks, because it is an output or a secret; pass a plain false")
		return true
	}
	return input.MayBeTrue(v)
}

func (c *builder) declareOIDCProvider() {
	if c.switchedOn(c.CreateOIDCProvider) {
		// IAM fetches the issuer's thumbprint itself, and the AWS provider keeps one that is already recorded.
		c.oidcProvider = component.New(c.s, iam.NewOpenIdConnectProvider, c.s.Name+"-oidcProvider", &iam.OpenIdConnectProviderArgs{
			Url: output.String(c.info.Issuer), ClientIdLists: pulumi.ToStringArray([]string{"sts.amazonaws.com"}),
			Tags: output.StringMap(c.info.InheritedTags()),
		}, pulumi.IgnoreChanges([]string{"thumbprintLists"}))
	}
}
