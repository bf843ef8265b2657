// Package securitygroup creates the security groups of control planes and of self-managed nodes.
package securitygroup

import (
	"strconv"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// DeclareAsTagged creates a security group with no rules, and with every tag that it is given.
func DeclareAsTagged(
	s *component.Scope, suffix string, vpcID input.Value[string], groupTags tags.Tags, options ...pulumi.ResourceOption,
) component.Child {
	name := s.Name + "-" + suffix
	return component.New(s, ec2.NewSecurityGroup, name, &ec2.SecurityGroupArgs{
		VpcId:               output.String(vpcID),
		RevokeRulesOnDelete: pulumi.Bool(true),
		Tags:                output.StringMap(tags.Merge(tags.Name(name), groupTags)),
	}, options...)
}

// Rule is a security group rule. One with no Source and no CIDR is for the group's own members.
type Rule struct {
	Name, Description string
	Egress            bool
	// FromPort and ToPort are TCP ports. Zero means every protocol and port.
	FromPort, ToPort int
	Group, Source    input.Value[string]
	// CIDR is of either family.
	CIDR input.Value[string]
	// otherName is the one that it has if its source starts or stops being secret.
	otherName string
}

// Anywhere is all of IPv4.
var Anywhere = input.Of("0.0.0.0/0")

// Egress lets a group reach anything over IPv4. A security group that Pulumi makes starts with no way out.
func Egress(name string, group input.Value[string]) Rule {
	return Rule{Name: name, Description: "All outbound traffic", Egress: true, Group: group, CIDR: Anywhere}
}

// OverIPv6 is the same egress rule for IPv6.
func (r Rule) OverIPv6() Rule {
	r.Name, r.CIDR = r.Name+"Ipv6", input.Of("::/0")
	return r
}

// DeclareRule registers a rule under the scope's name.
//
// One to or from the control plane takes the cluster's DeleteFirst. It is replaced once that has left the old group,
// and if the old rule outlived a failed update, undoing the edit would create it a second time, which EC2 refuses.
func DeclareRule(s *component.Scope, r Rule, order ...pulumi.ResourceOption) component.Child {
	direction, protocol := "ingress", "tcp"
	if r.Egress {
		direction = "egress"
	}
	if r.ToPort == 0 {
		protocol = "-1"
	}
	options := pulumi.Composite(order...)
	if r.otherName != "" {
		options = pulumi.Composite(options, component.Aliases(s.Name+"-"+r.otherName))
	}
	blocks, isIPv6 := input.List(r.CIDR).If(!r.CIDR.Absent()), strings.Contains(r.CIDR.V, ":")
	return component.New(s, ec2.NewSecurityGroupRule, s.Name+"-"+r.Name, &ec2.SecurityGroupRuleArgs{
		Description:           pulumi.String(r.Description),
		Type:                  pulumi.String(direction),
		Protocol:              pulumi.String(protocol),
		FromPort:              pulumi.Int(r.FromPort),
		ToPort:                pulumi.Int(r.ToPort),
		SecurityGroupId:       output.String(r.Group),
		SourceSecurityGroupId: output.String(r.Source),
		CidrBlocks:            output.Strings(blocks.If(!isIPv6)),
		Ipv6CidrBlocks:        output.Strings(blocks.If(isIPv6)),
		Self:                  output.Bool(input.Of(true).If(r.Source.Absent() && r.CIDR.Absent())),
	}, pulumi.IgnoreChanges([]string{"description"}), options)
}

// FromGroups makes a copy of the rule for each of some security groups.
func (r Rule) FromGroups(ids input.Value[[]string]) (rules []Rule) {
	for i, id := range input.Items(input.Distinct(ids)) {
		rule := r.namedAfter(id, "", i)
		rule.Source = id
		rules = append(rules, rule)
	}
	return rules
}

// FromCIDRs makes a copy of the rule for each of some blocks.
func (r Rule) FromCIDRs(blocks input.Value[[]string]) (rules []Rule) {
	for i, block := range input.Items(input.Distinct(blocks)) {
		// A URN cannot hold the :: of an IPv6 address.
		rule := r.namedAfter(input.Map(block, strings.NewReplacer(":", "-").Replace), "block", i)
		rule.CIDR = block
		rules = append(rules, rule)
	}
	return rules
}

// namedAfter lets a list of sources be reordered without two rules colliding.
// A source that is yet to be made goes by its kind and its place.
func (r Rule) namedAfter(source input.Value[string], kind string, place int) Rule {
	label := input.First(source.IfKnown(), input.Of(kind+strconv.Itoa(place)))
	r.Name, r.otherName = component.NamesAfter(r.Name, label)
	return r
}

// ReportMissing does not look for one that the update may have made a moment ago.
// The VPC is absent for a group that is only the source of a rule, and so may be a peer's.
func ReportMissing(s *component.Scope, vpcID input.Value[string], ids ...input.Value[string]) {
	s.Report(component.Each(s, ids, func(id input.Value[string]) input.Problems {
		if !id.Known() || len(id.Deps) > 0 && !s.Preview() {
			return nil
		}
		itsVPC := lookup.ForCheck(s, id, func(s *component.Scope) input.Value[string] {
			return lookup.SecurityGroup(s, id)
		})
		return checkExists(id, itsVPC, vpcID.If(!input.Differ(itsVPC, vpcID) || !findIsAssociated(s, vpcID.V, id.V)))
	})...)
}

// findIsAssociated is false if the plugin cannot read AWS itself.
func findIsAssociated(s *component.Scope, vpcID, id string) bool {
	reader, err := lookup.Reader(s)
	if err == nil {
		_, err = reader.AssociatedGroup(s.Ctx.Context(), vpcID, id)
	}
	return err == nil
}

func checkExists(id, itsVPC, vpcID input.Value[string]) (problems input.Problems) {
	if itsVPC.Absent() {
		problems.RefuseUnlessRunning(id, "there is no security group %q in the provider's account and region; "+
			"correct the ID", id)
	}
	if input.Differ(itsVPC, vpcID) {
		problems.Warn(id, "is in %v, so nodes launch only if it is associated with the cluster's VPC, %v; "+
			"use a group of that VPC", itsVPC, vpcID)
	}
	return problems
}
