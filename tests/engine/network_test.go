package engine

import (
	"slices"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func TestTheVPCAndTheNodesSubnetsFollowFromTheSubnets(t *testing.T) {
	t.Parallel()
	h := start(t)
	// Neither a VPN gateway nor an IPv6 route to an egress-only gateway makes a subnet public.
	const behindVPN = "subnet-0c90000000000000a"
	h.Cloud.AddSubnet(sandbox.Subnet{
		ID: behindVPN, VPC: sandbox.CustomVPC, Zone: "us-west-2a", ZoneID: "usw2-az1", CIDR: "10.0.240.0/20",
		Routes: []sandbox.Object{{"cidrBlock": "0.0.0.0/0", "gatewayId": "vgw-0c000000000000000"}},
	})
	private := append(slices.Clone(sandbox.PrivateSubnets), behindVPN)
	h.Up(clusterWith(`subnetIds: %s, controlPlaneSubnetIds: %s, endpointPrivateAccess: true,
      fargateProfiles: {jobs: {selectors: [{namespace: jobs}]}},
      primarySecurityGroupTags: {karpenter.sh/discovery: prod}`,
		list(slices.Concat(sandbox.PublicSubnets, private)), list(sandbox.IsolatedSubnets)) +
		managed("general") + selfManaged("batch") + selfManaged("edge", `nodeSubnetIds: "${publicSubnets}"`))
	h.RequireJoined(5)
	h.RequireNone("groups cannot talk", h.Cloud.Unreachable())

	network := eksCluster(t, h).State.Obj("vpcConfig")
	equal(t, "the VPC", network.Str("vpcId"), sandbox.CustomVPC)
	sameItems(t, "the control plane's subnets", network.Strs("subnetIds"), sandbox.IsolatedSubnets...)
	for _, verdict := range h.Cloud.Verdicts() {
		if verdict.Name != "edge" {
			sameItems(t, verdict.Name+"'s subnets", subnetsOf(verdict), private...)
		}
	}
	primary := find(t, h, sandbox.SecurityGroup, "id", network.Str("clusterSecurityGroupId"))
	equal(t, "the tag on EKS's security group", primary.State.Map("tags")["karpenter.sh/discovery"], "prod")
	destroyCleanly(t, h)
}

func TestAZoneWithNoControlPlaneIsLeftOutOrRefused(t *testing.T) {
	t.Parallel()
	h := startIn(t, "us-east-1")
	subnets := append(slices.Clone(sandbox.DefaultSubnets), sandbox.UnsupportedSubnet)
	h.RequireFailure(h.TryPreview(clusterWith("subnetIds: %s", list(subnets))),
		"subnetIds[3]", "use1-az3", "controlPlaneSubnetIds")
	h.Up(clusterWith(""))
	h.RequireJoined(1)
	chosen := eksCluster(t, h).State.Strs("vpcConfig.subnetIds")
	sameItems(t, "the control plane's subnets", chosen, sandbox.DefaultSubnets...)
}

func TestANetworkThatCannotWorkIsRefusedInPreview(t *testing.T) {
	t.Parallel()
	h := harness.New(t, usual(harness.Options{Sandbox: sandbox.Options{NoDefaultVPC: true}}))
	h.RequireFailure(h.TryPreview(clusterWith("endpointPublicAccess: false, endpointPrivateAccess: false")),
		"subnetIds", "no default VPC", "endpointPrivateAccess")
	oneZone := clusterWith(`privateSubnetIds: [%s],
      kubernetesServiceIpAddressRange: 10.0.0.0/20`, sandbox.PrivateSubnets[0])
	h.RequireFailure(h.TryPreview(oneZone),
		"privateSubnetIds", "two availability zones", "kubernetesServiceIpAddressRange", "overlaps")
}

func TestAddingASubnetToTheClusterReplacesNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	withSubnets := func(public []string) string {
		cluster := clusterWith(`privateSubnetIds: "${privateSubnets}", publicSubnetIds: %s`, list(public))
		return cluster + managed("general")
	}
	h.Up(withSubnets(sandbox.PublicSubnets[:1]))
	changesOnly(t, h.Up(withSubnets(sandbox.PublicSubnets)), "update Cluster prod-eksCluster [vpcConfig]")
}

func TestEveryKindOfNodeJoinsAnIPv6Cluster(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.RequireFailure(h.TryPreview(clusterWith("ipFamily: ipv6")), "no IPv6 range")

	h.Up(clusterWith(`name: prod, ipFamily: ipv6, privateSubnetIds: "${privateSubnets}",
      fargateProfiles: {jobs: {selectors: [{namespace: jobs}]}}`) +
		managed("general") +
		managed("ubuntu", "operatingSystem: Ubuntu") +
		selfManaged("bottlerocket", "operatingSystem: Bottlerocket"))
	h.Another("nodes").Up(resources("%s", byName(selfManaged("elsewhere"), "prod")))
	// The verdicts cover egress rules, the CNI's policy and the DNS address.
	h.RequireJoined(6)
	h.RequireNone("groups cannot talk", h.Cloud.Unreachable())
	serviceRange := eksCluster(t, h).State.Str("kubernetesNetworkConfig.serviceIpv6Cidr")
	equal(t, "the service range in user data", h.Verdict("elsewhere").Boot.ServiceCIDR, serviceRange)
	h.RequireSettled()
}
