package cluster

import (
	"cmp"
	"strconv"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

// What a cluster may once have had, and must keep when the program stops asking for it. These words are in users' state.
const (
	hadName         = "name"
	hadAutoMode     = "autoMode"
	hadAutoModeRole = "autoModeRole"
	// Deleting the key would destroy the cluster's secrets, and deleting the log group its audit trail.
	hadOwnKey   = "encryptionKey"
	hadLogGroup = "logGroup"
)

// recallOptions comes before the cluster is declared, since it decides what is sent.
func (c *builder) recallOptions() {
	auto := input.MayBeTrue(c.AutoMode.V.Enabled)
	first := hold.Keep(c.s, c.s.Name+"-autoModeAtFirst", input.Of(""), input.Of(strconv.FormatBool(auto)))
	c.ever = hold.EverAmong(c.s, c.s.Name+"-inputs", map[string]bool{
		hadName: !c.Name.Absent(), hadOwnKey: input.MayBeTrue(c.CreateEncryptionKey), hadLogGroup: !c.LogRetention.Absent(),
		hadAutoMode: auto, hadAutoModeRole: auto && !input.IsFalse(c.AutoMode.V.CreateNodeRole),
	})
	c.auto = autoMode{enabled: auto, ever: c.ever[hadAutoMode], fromBirth: first.V == "true"}
}

// foresee makes the checks that otherwise wait for the cluster, wherever the last update tells enough,
// so that an update with no preview also fails before it has changed anything.
func (c *builder) foresee() {
	last := component.Previous[struct {
		EKSCluster input.Value[input.Ref] `pulumi:"eksCluster"`
		Defaults   input.Value[string]    `pulumi:"defaults"`
		Roles      role.Governance        `pulumi:"facts"`
	}](c.s)
	if !c.s.Preview() && (c.Version.Known() || c.AuthenticationMode.Known()) {
		c.checkStep(clusterinfo.Running(c.s, input.IDOf(last.EKSCluster)))
	}
	// A new path replaces the roles, and once that has happened no edit brings the cluster's own back.
	ownsRole := c.ServiceRole.Absent() || c.AutoMode.V.Enabled.V && c.AutoMode.V.Compute.V.NodeRoleARN.Absent()
	if path := last.Roles.RolePath.Or("/"); last.EKSCluster.Given && ownsRole && !c.AllowReplacement.V && input.Differ(c.RolePath.Or("/"), path) {
		c.s.Refuse(c.RolePath, "the cluster's role has the path %v, and "+replacesCluster, path)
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
		if last.EKSCluster.Absent() && input.IsFalse(c.CNI.V.Enabled) && !input.IsFalse(c.CoreDNS.V.Enabled) {
			c.s.Refuse(c.CNI.V.Enabled, "CoreDNS would wait for a CNI, which cannot be installed until this Cluster is done; set skipDefaultNodeGroup "+
				"and declare a node group, or set corednsAddonOptions.enabled to false for the first update")
		}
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
