package cluster

import (
	"cmp"
	"strconv"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// What a cluster may once have had, and must keep when the program stops asking for it. These words are in users' state.
const (
	hadName = "name"
	// Turning Auto Mode off takes three explicit falses, and EKS needs its roles and policies to clean up after it.
	hadAutoMode      = "autoMode"
	hadAutoModeRole  = "autoModeRole"
	hadDefaultGroup  = "defaultGroup"
	hadUpgradePolicy = "upgradePolicy"
	hadAPIMode       = "apiMode"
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
		hadDefaultGroup: !c.SkipDefaultNodeGroup.V, hadUpgradePolicy: !c.UpgradePolicy.V.SupportType.Absent(),
		hadAPIMode:  c.AuthenticationMode.V == clusterinfo.API,
		hadAutoMode: auto, hadAutoModeRole: auto && !input.IsFalse(c.AutoMode.V.CreateNodeRole),
	})
	c.auto = autoMode{enabled: auto, fromBirth: first.V == "true"}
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
	if !c.set.HonourEveryInput {
		c.grants.DropDeadMappings(c.s.Problems)
	}

	c.info.Component = c.s.Self().URN()
	c.info.DefaultsName = input.Of(c.set.Name)
	c.info.AWSProvider, c.info.Governance, c.info.AddonRefresh = c.s.AWSProvider, c.Governance, c.AddonRefresh
	c.info.Tags, c.info.NodeSecurityGroupTags = c.Tags, c.NodeSecurityGroupTags
	c.info.Credentials = input.First(c.Credentials, input.Of(clusterinfo.ProviderCredentials(c.s)))
	c.info.Proxy, c.info.PublicIPAddress = c.Proxy, c.PublicIPAddress
	c.info.MappedRoles, c.info.PodIdentityAgent = c.grants.MappedRoles(), c.PodIdentityAgent
}
