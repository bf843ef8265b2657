// Package securitygroup creates the security groups of control planes and of self-managed nodes.
package securitygroup

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Declare creates an empty security group, tagged with its name.
func Declare(s *component.Scope, suffix string, vpcID input.Value[string], groupTags tags.Tags) component.Child {
	name := s.Name + "-" + suffix
	return component.New(s, ec2.NewSecurityGroup, name, &ec2.SecurityGroupArgs{
		VpcId:               output.String(vpcID),
		RevokeRulesOnDelete: pulumi.Bool(true),
		Tags:                output.StringMap(tags.Merge(tags.Name(name), groupTags)),
	})
}

// Rule is a security group rule. One with no Source and no CIDR is for the group's own members.
type Rule struct {
	Name, Description string
	Egress            bool
	// FromPort and ToPort are TCP ports. Zero means every protocol and port.
	FromPort, ToPort int
	Group, Source    input.Value[string]
	IPv4, IPv6       string
}

// Egress lets a group reach anything over IPv4. A security group that Pulumi makes starts with no way out.
func Egress(name string, group input.Value[string]) Rule {
	return Rule{Name: name, Description: "All outbound traffic", Egress: true, Group: group, IPv4: "0.0.0.0/0"}
}

// OverIPv6 is the same egress rule for IPv6.
func (r Rule) OverIPv6() Rule {
	r.Name, r.IPv4, r.IPv6 = r.Name+"Ipv6", "", "::/0"
	return r
}

// DeclareRule registers a rule under the scope's name.
func DeclareRule(s *component.Scope, r Rule) component.Child {
	direction, protocol := "ingress", "tcp"
	if r.Egress {
		direction = "egress"
	}
	if r.ToPort == 0 {
		protocol = "-1"
	}
	// A rule to or from the control plane is replaced once that has left the old group. If the old rule outlived
	// a failed update, undoing the edit would create it a second time, which EC2 refuses.
	order := pulumi.Composite()
	if !r.Source.Absent() {
		order = pulumi.DeleteBeforeReplace(true)
	}
	return component.New(s, ec2.NewSecurityGroupRule, s.Name+"-"+r.Name, &ec2.SecurityGroupRuleArgs{
		Description:           pulumi.String(r.Description),
		Type:                  pulumi.String(direction),
		Protocol:              pulumi.String(protocol),
		FromPort:              pulumi.Int(r.FromPort),
		ToPort:                pulumi.Int(r.ToPort),
		SecurityGroupId:       output.String(r.Group),
		SourceSecurityGroupId: output.String(r.Source),
		CidrBlocks:            output.Strings(input.Of([]string{r.IPv4}).If(r.IPv4 != "")),
		Ipv6CidrBlocks:        output.Strings(input.Of([]string{r.IPv6}).If(r.IPv6 != "")),
		Self:                  output.Bool(input.Of(true).If(r.Source.Absent() && r.IPv4+r.IPv6 == "")),
	}, pulumi.IgnoreChanges([]string{"description"}), order)
}
