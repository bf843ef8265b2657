package engine

import (
	"encoding/base64"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// besideTheDefaultVPC is a new subnet, which the VPC's main table makes public until its own is associated.
var besideTheDefaultVPC = fmt.Sprintf(`
  address: {type: "aws:ec2:Eip", properties: {domain: vpc}}
  nat: {type: "aws:ec2:NatGateway", properties: {subnetId: %s, allocationId: "${address.id}"}}
  private:
    type: aws:ec2:Subnet
    properties: {vpcId: %[2]s, cidrBlock: 172.31.200.0/24, availabilityZone: us-west-2a}
  routes:
    type: aws:ec2:RouteTable
    properties: {vpcId: %[2]s, routes: [{cidrBlock: 0.0.0.0/0, natGatewayId: "${nat.id}"}]}
  association:
    type: aws:ec2:RouteTableAssociation
    properties: {subnetId: "${private.id}", routeTableId: "${routes.id}"}`,
	sandbox.DefaultSubnets[0], sandbox.DefaultVPC)

func TestAnUpdateWaitsForANewSubnetToLeaveThePublicTable(t *testing.T) {
	t.Parallel()
	for name, nodes := range map[string]string{
		"managed": emptyClusterWith("") + managed("general", `subnetIds: ["${private.id}"]`),
		"default": clusterWith(`publicSubnetIds: %s, privateSubnetIds: ["${private.id}"]`,
			list(sandbox.DefaultSubnets)),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			_, lift := h.Cloud.Block(sandbox.Match{Op: sandbox.Create, Kind: sandbox.RouteTableAssociation})
			go liftAfter(t, h, lift, "DescribeRouteTables", 4)
			h.Up(nodes+besideTheDefaultVPC, "--skip-preview")
			h.RequireJoined(1)
		})
	}
}

func TestAnUpdateWaitsForARouteThatItRepairsBesideTheGroup(t *testing.T) {
	t.Parallel()
	h := start(t)
	network := emptyClusterWith("") + besideTheDefaultVPC
	h.Up(edit(network, `natGatewayId: "${nat.id}"`, "natGatewayId: "+sandbox.DefaultNAT))
	h.Cloud.DeleteGateway(sandbox.DefaultNAT)
	repaired := network + managed("general", `subnetIds: ["${private.id}"]`)
	warns(t, h.Preview(repaired), "unless this update mends it")

	h.Cloud.ForgetCalls()
	_, lift := h.Cloud.Block(sandbox.Match{Op: sandbox.Update, Kind: "aws:ec2/routeTable:RouteTable"})
	go liftAfter(t, h, lift, "DescribeRouteTables", 4)
	h.Up(repaired, "--skip-preview")
	h.RequireJoined(1)
}

func TestAFindingQuotesNothingFromATemplatesSecretUserData(t *testing.T) {
	t.Parallel()
	h := start(t)
	const script = "MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=B\n\n--B\n" +
		"Content-Type: application/node.eks.aws\n\napiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\n" +
		"spec: {kubelet: {flags: ['--hush-hush=1']}}\n--B--\n"
	refused := h.TryUp(inCustomVPC("") + fmt.Sprintf(`
  template:
    type: aws:ec2:LaunchTemplate
    properties: {userData: {"fn::secret": %q}}`, base64.StdEncoding.EncodeToString([]byte(script))) +
		managed("general", onOwnTemplate("$Latest")))
	h.RequireFailure(refused, "nodes would not join")
	assert.NotContains(t, refused.Printed, "hush")
}

func TestAutoModeIsRefusedWhenItIsTurnedOnLater(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(inCustomVPC("authenticationMode: API"))
	h.Cloud.DeleteGateway(sandbox.DefaultNAT)
	h.RequireFailure(h.TryPreview(inCustomVPC("authenticationMode: API, autoMode: {enabled: true}")),
		"(rule default-route)")
}

func TestOnlyANewFargateProfileIsRefused(t *testing.T) {
	t.Parallel()
	h := start(t)
	profiles := func(more string) string {
		return inCustomVPC("fargateProfiles: {first: {selectors: [{namespace: first}]}" + more + "}")
	}
	h.Up(profiles(", second: {selectors: [{namespace: second}]}"))
	h.Cloud.DeleteGateway(sandbox.DefaultNAT)
	warns(t, h.Preview(profiles("")), "new nodes would not join")
	h.RequireFailure(h.TryPreview(profiles(", third: {selectors: [{namespace: third}]}")), "(rule default-route)")
}

func TestAutoModeWithNoBuiltInPoolIsNotJudgedByTheClustersSubnets(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("subnetIds: %s, authenticationMode: API, autoMode: {enabled: true, %s}",
		list(sandbox.IsolatedSubnets), "computeConfig: {nodePools: []}"), "--skip-preview")
}

func TestAPreviewLetsASubnetGetItsIPv6RangeBesideTheGroup(t *testing.T) {
	t.Parallel()
	h := start(t)
	network := func(more string) string {
		return inCustomVPC("ipFamily: ipv6") + fmt.Sprintf(`
  extra:
    type: aws:ec2:Subnet
    properties: {vpcId: %s, cidrBlock: 10.0.200.0/24, availabilityZone: us-west-2a, %s}
  association:
    type: aws:ec2:RouteTableAssociation
    properties: {subnetId: "${extra.id}", routeTableId: %s}`, sandbox.CustomVPC, more, sandbox.PrivateRouteTable)
	}
	h.Up(network(""))
	repaired := network(`ipv6CidrBlock: "2600:1f14:0:c8::/64", assignIpv6AddressOnCreation: true`) +
		managed("general", `subnetIds: ["${extra.id}"]`)
	warns(t, h.Preview(repaired), "unless this update mends it")
	h.Up(repaired, "--skip-preview")
	h.RequireJoined(1)
}
