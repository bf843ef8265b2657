package controlplane

import (
	"net/netip"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

const twoZones = "{id: a, vpcId: v, availabilityZone: z1}, {id: b, vpcId: v, availabilityZone: z2}"

func TestPlanGivenNetwork(t *testing.T) {
	inputtest.Plans(t, func(w world) (Network, input.Problems) {
		return planGivenNetwork(w.NetworkArgs, w.Subnets, w.Subnets)
	}, inputtest.Rows{
		{"subnetIds: [a, b]", "= {VpcID: v, SubnetIDs: [a, b], HostIDs: [a, b], Zones: z1, z2}"},
		{"privateSubnetIds: [a], publicSubnetIds: [b]", "SubnetIDs = [b, a]"},
		{"subnetIds: [c], controlPlaneSubnetIds: [a, b]", "SubnetIDs = [c]; HostIDs = [a, b]"},
		{"subnetIds: UNKNOWN, subnets: UNKNOWN", "VpcID = unknown; Zones = unknown"},
		{"subnetIds: [a], privateSubnetIds: [b]", "refuse privateSubnetIds: combined with subnetIds"},
		{"vpcId: v, subnets: null", "refuse subnetIds: is required with vpcId"},
		{"vpcId: w", "refuse subnets[0]: is in v", "refuse subnets[1]: is in v"},
		{"privateSubnetIds: [a], subnets: [{id: a}]", "refuse privateSubnetIds: two availability zones"},
		{"ipFamily: ipv6", "refuse subnets[0]: no IPv6 range", "refuse subnets[1]: no IPv6 range"},
		{"subnets: [" + twoZones + ", {vpcId: v, availabilityZoneId: use1-az3}]", "mistake subnets[2]: control plane"},
	}.From("subnets: ["+twoZones+"]"))
}

func TestPlanDefaultNetwork(t *testing.T) {
	inputtest.Plans(t, func(w world) (Network, input.Problems) {
		return planDefaultNetwork(w.NetworkArgs, w.VpcID, w.Subnets)
	}, inputtest.Rows{
		{"vpcId: v, subnets: [" + twoZones + ", {id: c, availabilityZoneId: use1-az3}]", "SubnetIDs = [a, b]"},
		{"subnets: UNKNOWN", "VpcID = unknown", "refuse subnetIds: no default VPC"},
	})
}

func TestCheckServiceCIDR(t *testing.T) {
	const at = "kubernetesServiceIpAddressRange: "
	inputtest.Checks(t, func(a NetworkArgs) input.Problems {
		return a.checkServiceCIDR(netip.MustParsePrefix("10.0.0.0/16"))
	}, inputtest.Rows{
		{at + "172.20.0.0/16"},
		{at + "UNKNOWN"},
		{at + "172.20.0.0/16, ipFamily: ipv6", "mistake " + at + "has no effect"},
		{at + "172.20.0.0/25", "refuse " + at + "from /12 to /24"},
		{at + "203.0.113.0/24", "refuse " + at + "inside 10.0.0.0/8"},
		{at + "10.0.0.0/12", "mistake " + at + "overlaps the VPC's range, 10.0.0.0/16"},
	})
}
