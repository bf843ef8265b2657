package nodegroup

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Security is a security group for self-managed nodes, and the rule that lets them reach the control plane.
type Security struct {
	Group, ClusterIngress component.Child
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

// Declare registers the rule under the scope's name.
func (r Rule) Declare(s *component.Scope) component.Child {
	direction, protocol := "ingress", "tcp"
	if r.Egress {
		direction = "egress"
	}
	if r.ToPort == 0 {
		protocol = "-1"
	}
	return component.New(s, ec2.NewSecurityGroupRule, s.Name+"-"+r.Name, &ec2.SecurityGroupRuleArgs{
		Description: pulumi.String(r.Description), Type: pulumi.String(direction),
		Protocol: pulumi.String(protocol), FromPort: pulumi.Int(r.FromPort), ToPort: pulumi.Int(r.ToPort),
		SecurityGroupId:       output.String(r.Group),
		SourceSecurityGroupId: output.String(r.Source),
		CidrBlocks:            output.Strings(input.Of([]string{r.IPv4}).If(r.IPv4 != "")),
		Ipv6CidrBlocks:        output.Strings(input.Of([]string{r.IPv6}).If(r.IPv6 != "")),
		Self:                  output.Bool(input.Of(true).If(r.Source.Absent() && r.IPv4+r.IPv6 == "")),
	}, pulumi.IgnoreChanges([]string{"description"}))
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

// NewSecurityGroup creates an empty security group, tagged with its name.
func NewSecurityGroup(s *component.Scope, suffix string, vpcID input.Value[string], groupTags tags.Tags) component.Child {
	name := s.Name + "-" + suffix
	return component.New(s, ec2.NewSecurityGroup, name, &ec2.SecurityGroupArgs{
		VpcId: output.String(vpcID), RevokeRulesOnDelete: pulumi.Bool(true), Tags: output.StringMap(tags.Merge(tags.Name(name), groupTags)),
	})
}

// NewSecurity creates a node security group and its rules. The group's ID comes back waiting for them.
func NewSecurity(s *component.Scope, cluster clusterinfo.Info, groupTags tags.Tags) (Security, input.Value[string]) {
	set := cluster.Defaults()
	// Load balancer controllers fail if two groups on a node have this tag, and the one that EKS makes always does.
	ownership := tags.Ownership(cluster.Name).If(!set.ShareSecurityGroup)
	group := NewSecurityGroup(s, "nodeSecurityGroup", cluster.VpcID, tags.Merge(ownership, groupTags))
	nodes, controlPlane := group.ID(), cluster.ControlPlaneSecurityGroupID()
	egress := Egress("eksNodeInternetEgressRule", nodes)
	rules := []Rule{
		{Name: "eksClusterIngressRule", Description: "Nodes and pods to the API server", FromPort: 443, ToPort: 443, Group: controlPlane, Source: nodes},
		{Name: "eksNodeIngressRule", Description: "Between nodes", Group: nodes},
		{Name: "eksNodeClusterIngressRule", Description: "Control plane to kubelets and pods", FromPort: 1025, ToPort: 65535, Group: nodes, Source: controlPlane},
		{Name: "eksExtApiServerClusterIngressRule", Description: "Control plane to webhooks", FromPort: 443, ToPort: 443, Group: nodes, Source: controlPlane},
		egress,
	}
	if cluster.IPv6() && set.CompleteNetwork {
		rules = append(rules, egress.OverIPv6())
	}
	declared := component.Each(s, rules, func(rule Rule) component.Child { return rule.Declare(s) })
	return Security{group, declared[0]}, nodes.After(component.URNs(declared...)...)
}

// SecurityTags are the tags of a node security group that a cluster or one of its groups creates.
func SecurityTags(problems *input.Problems, cluster clusterinfo.Info) tags.Tags {
	return tags.Layer(problems, cluster.Defaults().TagEverything, cluster.Tags, cluster.NodeSecurityGroupTags)
}

// ConstructSecurityGroup builds the NodeGroupSecurityGroup component.
func ConstructSecurityGroup(s *component.Scope, args SecurityGroupArgs) SecurityGroupOutputs {
	s.Register()
	cluster := clusterinfo.FromEKS(s, args.EKSCluster)
	s.SettleDoubts(cluster.Defaults().RefuseDoubts)
	tags.Check(s.Problems, args.Tags)
	if input.Differ(args.VpcID, cluster.VpcID) {
		s.Refuse(args.VpcID, "is not the cluster's VPC, %v; use that one", cluster.VpcID)
	}
	cluster.VpcID, cluster.SecurityGroup = args.VpcID, args.ClusterSecurityGroup
	security, _ := NewSecurity(s, cluster, tags.Merge(cluster.InheritedTags(), args.Tags))
	return SecurityGroupOutputs{security.Group.Ref(), security.ClusterIngress.Ref()}
}
