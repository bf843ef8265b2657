package cluster

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodegroup"
)

// compute is what the cluster has of its own to run pods on.
type compute struct {
	resources      []urn.URN
	runsSystemPods bool
	dnsOnFargate   bool
}

func (c *builder) checkCompute() {
	c.checkAutoMode()
	c.checkFargate()
	if c.NodeGroupOptions.Given {
		// pulumi-eks lets false, 0 and "" through.
		h := c.DefaultGroupShorthand
		h.PublicIPAddress, h.GPU = input.NonZero(h.PublicIPAddress), input.NonZero(h.GPU)
		h.MinSize, h.DesiredCapacity, h.MaxSize = input.NonZero(h.MinSize), input.NonZero(h.DesiredCapacity), input.NonZero(h.MaxSize)
		h.PublicKey, h.NodeUserData, h.RootVolumeSize = input.NonZero(h.PublicKey), input.NonZero(h.NodeUserData), input.NonZero(h.RootVolumeSize)
		for _, given := range input.GivenIn(h) {
			c.s.Refuse(given, "cannot be combined with nodeGroupOptions; move it there")
		}
	}
	if !c.SkipDefaultNodeGroup.V && !c.Fargate.V.Simple.V && !c.Fargate.V.Object.Given && !c.AutoMode.V.Enabled.V {
		c.defaultGroupOptions(c.NodeGroupOptions.Absent()).Check(c.s.Collector)
		return
	}
	for _, given := range append(c.shorthand(), input.GivenIn(c.NodeGroupOptions.V)...) {
		// Other groups inherit the instance profile and the choice of public addresses.
		if given.Given && given.Path != c.PublicIPAddress.Path && !strings.Contains(given.Path, "instanceProfile") {
			c.s.RefuseIfStrict(given, "has no effect, since the cluster has no default node group; set it on a node group, or remove it")
		}
	}
}

func (c *builder) shorthand() []input.Meta {
	return append(input.GivenIn(c.DefaultGroupShorthand), c.RootVolumeEncrypted.Meta)
}

func (c *builder) hasDefaultGroup() bool {
	return !c.SkipDefaultNodeGroup.V && !c.fargateOn() && !c.switchedOn(c.Fargate.V.Simple) && !input.MayBeTrue(c.AutoMode.V.Enabled)
}

// defaultGroupOptions fills nodeGroupOptions from the inputs that stand for parts of it.
func (c *builder) defaultGroupOptions(useShorthand bool) nodegroup.SelfManagedOptions {
	o, h := c.NodeGroupOptions.V, c.DefaultGroupShorthand
	if !useShorthand {
		return o
	}
	o.SubnetIDs, o.PublicIPAddress = input.First(o.SubnetIDs, h.NodeSubnetIDs), input.First(o.PublicIPAddress, h.PublicIPAddress)
	o.InstanceType, o.InstanceProfileName = input.First(o.InstanceType, h.InstanceType), input.First(o.InstanceProfileName, h.InstanceProfileName)
	o.PublicKey, o.NodeUserData = input.First(o.PublicKey, h.PublicKey), input.First(o.NodeUserData, h.NodeUserData)
	o.VolumeSize, o.VolumeEncrypted = input.First(o.VolumeSize, h.RootVolumeSize), input.First(o.VolumeEncrypted, c.RootVolumeEncrypted)
	o.MinSize, o.MaxSize = input.First(o.MinSize, h.MinSize), input.First(o.MaxSize, h.MaxSize)
	o.DesiredCapacity = input.First(o.DesiredCapacity, h.DesiredCapacity)
	o.AMIID, o.GPU = input.First(o.AMIID, h.AMIID), input.First(o.GPU, h.GPU)
	return o
}

func (c *builder) declareCompute() (own compute) {
	var nodes addon.Nodes
	var profiles []urn.URN
	c.s.Parallel(func() { nodes = c.declareDefaultGroup() }, func() { profiles = c.declareFargate() })
	own = compute{resources: append(profiles, nodes.Group), runsSystemPods: nodes.RunSystemPods(), dnsOnFargate: c.fargateOn()}
	if c.set.ManageCoreAddons {
		own.dnsOnFargate = !own.runsSystemPods && slices.ContainsFunc(c.fargate, fargateProfile.runsCoreDNS)
	}
	c.info.HasCompute = input.Of(own.runsSystemPods || own.dnsOnFargate)
	return own
}

func (c *builder) declareDefaultGroup() addon.Nodes {
	useShorthand := c.NodeGroupOptions.Absent() || c.set.HonourEveryInput
	o := c.defaultGroupOptions(useShorthand)
	o.InstanceProfile, o.InstanceProfileName = c.profile.Ref, c.profile.Name
	own := input.First(input.IDOf(o.SecurityGroup), o.SecurityGroupID)
	if made := c.nodeSecurity; !made.Group.Ref().Absent() && (own.Absent() || !c.set.HonourEveryInput) {
		if own.Given {
			c.s.Warn(own, defaults.Ignored)
		}
		o.SecurityGroup, o.SecurityGroupID = made.Group.Ref().After(c.nodeSecurityID.Deps...), input.Value[string]{}
		o.ClusterIngressRule, o.ClusterIngressRuleID = made.ClusterIngress.Ref(), input.Value[string]{}
	}
	c.group = o

	if !c.hasDefaultGroup() {
		return addon.Nodes{}
	}
	for _, given := range c.shorthand() {
		if given.Given && !useShorthand {
			c.s.Warn(given, defaults.Ignored)
		}
	}
	if input.IsFalse(c.CreateInstanceRole) && !c.hasDefaultRole && o.InstanceProfile.Absent() && o.InstanceProfileName.Absent() &&
		o.NodeRole.Absent() && o.NodeRoleARN.Absent() {
		c.s.Refuse(c.CreateInstanceRole, "leaves the default node group with no role; give instanceRole, or set skipDefaultNodeGroup")
	}
	outputs, nodes := nodegroup.DeclareSelfManaged(c.s, c.info, o)
	c.defaultGroup = input.Of(outputs.Data)
	return nodes
}
