package controlplane

import (
	"net/netip"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

const twoZones = "{id: a, vpcId: v, availabilityZone: z1}, {id: b, vpcId: v, availabilityZone: z2}"

func TestPlanGivenNetwork(t *testing.T) {
	third := func(subnet string) string { return "subnets: [" + twoZones + ", {vpcId: v, " + subnet + "}]" }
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
		{third("availabilityZone: us-west-2-lax-1a"), "mistake subnets[2]: a Local or Wavelength Zone"},
		{third("availabilityZone: us-east-1-wl1-bos-wlz-1"), "mistake subnets[2]: a Local or Wavelength Zone"},
		{third("availabilityZone: us-west-2a, outpostArn: o"), "mistake subnets[2]: on an Outpost"},
		{third("availabilityZone: us-gov-west-1a"), "VpcID = v"},
	}.From("subnets: ["+twoZones+"]"))
}

func TestPlanDefaultNetwork(t *testing.T) {
	inputtest.Plans(t, func(w world) (Network, input.Problems) {
		return planDefaultNetwork(w.NetworkArgs, w.VpcID, w.Subnets, []string{"used"})
	}, inputtest.Rows{
		{"vpcId: v, subnets: [" + twoZones + ", {id: c, availabilityZoneId: use1-az3}]", "SubnetIDs = [a, b]"},
		{"vpcId: v, subnets: [" + twoZones + ", {id: c, outpostArn: o}]", "SubnetIDs = [a, b]"},
		{"vpcId: v, subnets: [" + twoZones + ", {id: used, outpostArn: o}]", "SubnetIDs = [a, b, used]",
			"mistake subnets[2]: on an Outpost"},
		{"subnets: UNKNOWN", "VpcID = unknown", "refuse subnetIds: no default VPC"},
	})
}

var vpcBlocks = []netip.Prefix{netip.MustParsePrefix("10.0.0.0/16"), netip.MustParsePrefix("10.64.0.0/16")}

func TestCheckServiceCIDR(t *testing.T) {
	const at = "kubernetesServiceIpAddressRange: "
	inputtest.Checks(t, func(a NetworkArgs) input.Problems {
		return a.checkServiceCIDR(vpcBlocks)
	}, inputtest.Rows{
		{at + "172.20.0.0/16"},
		{at + "UNKNOWN"},
		{at + "172.20.0.0/16, ipFamily: ipv6", "mistake " + at + "has no effect"},
		{at + "172.20.0.0/25", "refuse " + at + "from /12 to /24"},
		{at + "203.0.113.0/24", "refuse " + at + "inside 10.0.0.0/8"},
		{at + "10.0.0.0/12", "mistake " + at + "overlaps the VPC's range, 10.0.0.0/16"},
		{at + "10.64.8.0/24", "mistake " + at + "overlaps the VPC's range, 10.64.0.0/16"},
	})
}
