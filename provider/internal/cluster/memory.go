package cluster

import (
	"cmp"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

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
	hadNodeRole      = "nodeRole"
	hadUpgradePolicy = "upgradePolicy"
	hadAPIMode       = "apiMode"
	// Deleting the key would destroy the cluster's secrets, and deleting the log group its audit trail.
	hadOwnKey   = "encryptionKey"
	hadLogGroup = "logGroup"
)

// askedFor says which of those the program asks for now.
func (c *builder) askedFor() map[string]bool {
	return map[string]bool{
		hadName:          !c.Name.Absent(),
		hadAutoMode:      c.auto.enabled,
		hadAutoModeRole:  c.auto.enabled && !input.IsFalse(c.AutoMode.V.CreateNodeRole),
		hadNodeRole:      c.createsNodeRole(!c.SkipDefaultNodeGroup.V && !c.groupBringsOwn(true)),
		hadUpgradePolicy: !c.UpgradePolicy.V.SupportType.Absent(),
		hadAPIMode:       c.AuthenticationMode.V == clusterinfo.API,
		hadOwnKey:        input.MayBeTrue(c.CreateEncryptionKey),
		hadLogGroup:      !c.LogRetention.Absent(),
	}
}

// declareLasting declares the parts that stay once they have been asked for, and recalls all else that the cluster has had.
// A part is remembered only when it exists, so that undoing an edit that AWS denied is enough. It returns the Hold.
func (c *builder) declareLasting() []urn.URN {
	parts := map[string]func(){hadAutoModeRole: c.declareAutoModeRole, hadOwnKey: c.declareEncryptionKey, hadLogGroup: c.declareLogGroup}
	declare := func(due func(word string) bool) {
		var steps []func()
		for word, step := range parts {
			if due(word) {
				steps = append(steps, step)
			}
		}
		c.s.Parallel(steps...)
	}
	asked := c.askedFor()
	declare(func(word string) bool { return asked[word] })
	memory := hold.Remember(c.s, c.s.Name+"-inputs", input.Of(strconv.FormatBool(c.auto.enabled)), asked)
	c.ever, c.auto.fromBirth = memory.Ever, memory.First.V == "true"
	declare(func(word string) bool { return c.ever[word] && !asked[word] })
	return memory.First.Deps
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
	c.s.SetStrict(c.set.Strict)
	if !c.set.HonourEveryInput {
		c.grants.DropDeadMappings(c.s.Collector)
	}

	c.info.Component = c.s.Self().URN()
	c.info.DefaultsName = input.Of(c.set.Name)
	c.info.AWSProvider, c.info.Governance, c.info.AddonRefresh = c.s.AWSProvider, c.Governance, c.AddonRefresh
	c.info.Tags, c.info.NodeSecurityGroupTags = c.Tags, c.NodeSecurityGroupTags
	c.info.Credentials = input.First(c.Credentials, input.Of(clusterinfo.ProviderCredentials(c.s)))
	c.info.Proxy, c.info.PublicIPAddress = c.Proxy, c.PublicIPAddress
	c.info.MappedRoles, c.info.PodIdentityAgent = c.grants.MappedRoles(), c.PodIdentityAgent
}
