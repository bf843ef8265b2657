package controlplane

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
)

// maxPublicCIDRs is EKS's limit.
const maxPublicCIDRs = 40

// planPrivateEndpoint leaves a cluster with hybrid nodes one endpoint, since they may fail to join where there are two.
func (a NetworkArgs) planPrivateEndpoint(set defaults.Set) input.Value[bool] {
	if !a.Hybrid.Absent() && a.PrivateAccess.Absent() && set.PrivateEndpoint {
		return input.NonZero(input.Map(a.PublicAccess.Or(true), func(isPublic bool) bool { return !isPublic }))
	}
	return a.PrivateAccess.OrIf(set.PrivateEndpoint, true)
}

func (a NetworkArgs) hasPublicEndpoint() bool { return !input.IsFalse(a.PublicAccess) }

func (a NetworkArgs) checkEndpoint() (problems input.Problems) {
	cidrs := a.PublicAccessCIDRs
	onlyPublic := !input.MayBeTrue(a.PrivateAccess)
	switch {
	case input.IsFalse(a.PublicAccess) && onlyPublic:
		problems.Refuse(a.PublicAccess, "would leave the cluster with no endpoint; set endpointPrivateAccess to true")
	case input.IsFalse(a.PublicAccess) && len(cidrs.V) > 0:
		problems.Refuse(cidrs, "limits the public endpoint, which endpointPublicAccess turns off; remove one of them")
	case cidrs.Known() && len(cidrs.V) > 0 && !slices.Contains(cidrs.V, "0.0.0.0/0") && onlyPublic:
		problems.Warn(cidrs, "also limits the nodes, which never join unless their NAT or public addresses "+
			"are listed; set endpointPrivateAccess to true")
	}
	if len(cidrs.V) > maxPublicCIDRs {
		problems.Refuse(cidrs, "EKS allows %d blocks; merge some", maxPublicCIDRs)
	}
	return append(problems, checkBlocks(cidrs)...)
}

func checkBlocks(cidrs input.Value[[]string]) (problems input.Problems) {
	for _, cidr := range input.Items(cidrs) {
		if block, err := netip.ParsePrefix(cidr.V); !cidr.Unknown && (err != nil || block != block.Masked()) {
			problems.Refuse(cidr, "must be a CIDR block that starts at its network address, "+
				"such as 203.0.113.0/24 or 203.0.113.7/32")
		}
	}
	return problems
}

func (a NetworkArgs) checkPrivateAccess() input.Problems {
	cidrs, groups := a.PrivateAccessCIDRs, a.PrivateAccessGroups
	problems := checkBlocks(cidrs)
	for _, given := range []input.Value[[]string]{cidrs, groups} {
		if len(given.V) > 0 && !input.MayBeTrue(a.PrivateAccess) {
			problems.Refuse(given, "opens the private endpoint, which is off; set endpointPrivateAccess to true")
		}
	}
	for _, id := range input.Items(groups) {
		if id.Known() && !strings.HasPrefix(id.V, "sg-") {
			problems.Refuse(id, "must be a security group's ID, as in sg-0123456789abcdef0")
		}
	}
	isOpened := !cidrs.Absent() || !groups.Absent() || !a.SecurityGroup.Absent() || !a.Hybrid.Absent()
	if input.IsFalse(a.PublicAccess) && input.MayBeTrue(a.PrivateAccess) && !isOpened {
		problems.Warn(a.PublicAccess, "leaves an endpoint that only nodes can reach, even from inside the VPC; "+
			"list your VPN, bastion or CI runners in privateAccessCidrs or privateAccessSecurityGroupIds, "+
			"or give one of those as [] if you add the rule yourself")
	}
	return problems
}

// planPrivateAccess lets others than the cluster's own nodes reach its private endpoint.
func (a NetworkArgs) planPrivateAccess(group input.Value[string]) []securitygroup.Rule {
	https := toAPIServer(group)
	cidrs := input.Concat(a.PrivateAccessCIDRs, a.Hybrid.V.NodeCIDRs, a.Hybrid.V.PodCIDRs)
	return append(https.FromCIDRs(cidrs), https.FromGroups(a.PrivateAccessGroups)...)
}

func toAPIServer(group input.Value[string]) securitygroup.Rule {
	return securitygroup.Rule{
		Name: "privateAccess", Description: "To the API server", Group: group, FromPort: 443, ToPort: 443,
	}
}
