package cluster

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// skipSecurityGroups follows Auto Mode unless the program says otherwise. A cluster that was
// created without Auto Mode keeps its groups when it is turned on: nodes may be in them.
func (c *builder) skipSecurityGroups() bool {
	return c.SkipDefaultSecurityGroups.Or(c.auto.fromBirth).V
}

const egressRule = "eksClusterInternetEgressRule"

func (c *builder) declareSecurityGroup() {
	c.info.SecurityGroup = c.SecurityGroup
	if !c.SecurityGroup.Absent() || c.skipSecurityGroups() {
		if c.SecurityGroupTags.Given {
			c.s.RefuseIfStrict(c.SecurityGroupTags, "has no effect, since the Cluster creates no such group; for the one that EKS makes, use primarySecurityGroupTags")
		}
		return
	}
	c.securityGroup = securitygroup.New(c.s, "eksClusterSecurityGroup", c.info.VpcID, c.earlyTags(c.SecurityGroupTags))
	c.info.SecurityGroup = c.securityGroup.Ref()
	securitygroup.Egress(egressRule, c.securityGroup.ID()).Declare(c.s)
}

func (c *builder) declareNodeSecurity() {
	if id := c.securityGroup.ID(); !id.Absent() && c.info.IPv6() && c.set.CompleteNetwork {
		securitygroup.Egress(egressRule, id).OverIPv6().Declare(c.s)
	}
	tags.Each(c.PrimarySecurityGroupTags, func(key, value input.Value[string]) {
		name, alias := component.NameAfter(c.s.Name+"-primarySecurityGroupTag", key)
		component.New(c.s, ec2.NewTag, name, &ec2.TagArgs{
			ResourceId: output.String(c.info.PrimarySecurityGroupID), Key: output.String(key), Value: output.String(value),
		}, alias)
	})
	if !c.skipSecurityGroups() {
		c.nodeSecurity, c.nodeSecurityID = securitygroup.ForNodes(c.s, c.info, securitygroup.NodeTags(c.s.Collector, c.info))
	}
}
