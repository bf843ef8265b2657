package controlplane

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// audience is whom the private endpoint admits although the program does not list them. Clients in the VPC resolve to
// that endpoint as soon as it is on, so one that the program did not ask for must not shut them out.
type audience int

const (
	nobody audience = iota
	theVPC
	everyone
)

// planAudience takes whether the control plane has a security group that we made. EKS's own is on nodes too, which may
// have public addresses, and one that the program gives may be on anything.
func (a NetworkArgs) planAudience(set defaults.Set, hasOwnGroup bool) audience {
	list := input.NonEmpty(a.PublicAccessCIDRs)
	isOpen := list.Absent() || slices.Contains(list.V, securitygroup.Anywhere.V)
	switch {
	case !a.PrivateAccess.Absent() || !a.planPrivateEndpoint(set).V || !a.hasPublicEndpoint():
		return nobody
	case isOpen && hasOwnGroup:
		return everyone
	case isOpen || a.PrivateAccessCIDRs.Absent() && a.PrivateAccessGroups.Absent():
		// A narrow list names the VPC's clients by their NAT address, which they no longer come from.
		return theVPC
	}
	return nobody
}

// checkShutOut is for an update that ends the default admission. To state `true` looks like no change at all.
func (a NetworkArgs) checkShutOut() (problems input.Problems) {
	if a.PrivateAccess.V && a.hasPublicEndpoint() && a.PrivateAccessCIDRs.Absent() && a.PrivateAccessGroups.Absent() {
		problems.Warn(a.PrivateAccess, "is now stated, so this update closes the private endpoint to all but nodes, "+
			"and other clients in the VPC lose the API; remove it again, or list them in privateAccessCidrs")
	}
	return problems
}

// mayAdmitVPC guesses, before the security group is planned, whether the VPC's blocks will be needed.
func (spec Spec) mayAdmitVPC() bool {
	hasOwnGroup := spec.SecurityGroup.Absent() && !spec.SkipDefaultSecurityGroups.Or(spec.InAutoMode()).V
	return spec.planAudience(spec.LikelyDefaults(), hasOwnGroup) == theVPC
}

// accessRule is a way in to the private endpoint. EC2 refuses a second rule for one block, so a rule that goes from
// being a default to being listed, or back, has its other name as an alias.
type accessRule struct {
	securitygroup.Rule
	formerName string
}

// mainRules name the rules for the VPC's main blocks, which a preview cannot know if the program makes the VPC too.
var mainRules = []string{"privateAccess-vpc", "privateAccess-vpcIpv6"}

// admission is what decides the ways in, besides the inputs.
type admission struct {
	audience audience
	// listedOn is the security group that takes the rules that the program lists, and defaultOn the others.
	listedOn, defaultOn input.Value[string]
	isIPv6              bool
	vpc                 input.Value[ec2.LookupVpcResult]
	// lastMain has the blocks that the rules of mainRules have had.
	lastMain []string
}

// planAccessRules also gives the blocks that the rules of mainRules are for, with "" where there is no such rule.
func (a NetworkArgs) planAccessRules(in admission) (rules []accessRule, main input.Value[[]string]) {
	for _, listed := range a.planPrivateAccess(in.listedOn) {
		rule := accessRule{Rule: listed}
		if at := slices.Index(in.lastMain, listed.CIDR.V); at >= 0 && listed.CIDR.V != "" {
			rule.formerName = mainRules[at]
		}
		rules = append(rules, rule)
	}
	mainBlocks := make([]string, len(mainRules))
	for _, block := range in.planBlocks() {
		isListed := func(rule accessRule) bool { return input.Equal(rule.CIDR, block.cidr) }
		if slices.ContainsFunc(rules, isListed) {
			continue
		}
		rule := accessRule{Rule: toAPIServer(in.defaultOn).FromCIDRs(input.List(block.cidr))[0]}
		if block.main >= 0 {
			rule.Rule = toAPIServer(in.defaultOn)
			rule.Name, rule.CIDR, mainBlocks[block.main] = mainRules[block.main], block.cidr, block.cidr.V
			rule.formerName = block.listedName()
		}
		rules = append(rules, rule)
	}
	return rules, input.Of(mainBlocks, in.vpc).If(in.audience == theVPC)
}

// admittedBlock has its place in mainRules, or -1.
type admittedBlock struct {
	cidr input.Value[string]
	main int
}

// listedName is what the block's rule is called where the program lists it. It is empty while that is unknown.
func (b admittedBlock) listedName() string {
	if !b.cidr.Known() {
		return ""
	}
	return toAPIServer(input.Value[string]{}).FromCIDRs(input.List(b.cidr))[0].Name
}

func (in admission) planBlocks() (blocks []admittedBlock) {
	switch vpc := in.vpc.Expected(); in.audience {
	case everyone:
		blocks = append(blocks, admittedBlock{securitygroup.Anywhere, -1})
		if in.isIPv6 {
			blocks = append(blocks, admittedBlock{input.Of("::/0"), -1})
		}
	case theVPC:
		blocks = append(blocks, admittedBlock{input.Part(vpc, vpc.V.CidrBlock), 0})
		if block := input.NonZero(input.Part(vpc, vpc.V.Ipv6CidrBlock)); in.isIPv6 && !block.Absent() {
			if block.Unknown {
				// A rule's family is told from its text.
				block.V = "::"
			}
			blocks = append(blocks, admittedBlock{block, 1})
		}
		for _, block := range network.Ranges(vpc.V) {
			if block != vpc.V.CidrBlock {
				blocks = append(blocks, admittedBlock{input.Of(block, vpc), -1})
			}
		}
	case nobody:
	}
	return blocks
}

// buildPrivateAccess waits for the rules, since whoever deploys from inside the VPC needs them to reach the cluster.
func buildPrivateAccess(s *component.Scope, a NetworkArgs, cluster clusterinfo.Info, group SecurityGroup) {
	in := admission{
		audience:  a.planAudience(cluster.Defaults(), !group.createdID.Absent()),
		listedOn:  cluster.ControlPlaneSecurityGroupID(),
		defaultOn: input.First(group.createdID, cluster.PrimarySecurityGroupID),
		isIPv6:    cluster.IPv6(),
		lastMain:  state.VPCBlocks.Last(s).V,
	}
	in.vpc = lookup.VPC(s, cluster.VpcID.If(in.audience == theVPC))
	rules, main := a.planAccessRules(in)
	state.VPCBlocks.Set(s, main)
	if in.audience != nobody {
		state.AdmitsByDefault.Set(s, true)
	} else if state.AdmitsByDefault.Last(s) {
		s.Report(a.checkShutOut())
	}
	component.Each(s, rules, func(rule accessRule) urn.URN {
		var former []string
		if rule.formerName != "" {
			former = append(former, s.Name+"-"+rule.formerName)
		}
		return securitygroup.DeclareRule(s, rule.Rule, cluster.DeleteFirst(s), component.Aliases(former...)).URN()
	})
}
