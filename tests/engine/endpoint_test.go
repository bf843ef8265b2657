package engine

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// admitted lists the IPv4 blocks that rules let in to port 443.
func admitted(h *harness.T) (blocks []string) {
	for _, rule := range h.Cloud.Resources(sandbox.SecurityGroupRule) {
		if rule.State.Str("type") == "ingress" && rule.State.Int("toPort") == 443 {
			blocks = append(blocks, rule.State.Strs("cidrBlocks")...)
		}
	}
	return blocks
}

func TestThePrivateEndpointAdmitsWhomThePublicOneWouldHave(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(more string) string { return emptyClusterWith(`privateSubnetIds: "${privateSubnets}", ` + more) }
	const narrow, vpc = "publicAccessCidrs: [203.0.113.0/24], ", "10.0.0.0/16"
	assert.Empty(t, h.Up(program("")).Messages("warning"))
	assert.True(t, eksCluster(t, h).State.Bool("vpcConfig.endpointPrivateAccess"))
	sameItems(t, "beside an open list", admitted(h), "0.0.0.0/0")
	warns(t, h.Preview(program("endpointPrivateAccess: true")), "endpointPrivateAccess", "lose the API")
	h.Up(program(narrow))
	sameItems(t, "beside a narrow list", admitted(h), vpc)
	changesOnly(t, h.Up(program(narrow+"privateAccessCidrs: ["+vpc+"]")))
	changesOnly(t, h.Up(program(narrow)))

	warns(t, h.Preview(program("")), "publicAccessCidrs", "opens the public endpoint")
	h.Up("")
	sameItems(t, "the list", eksCluster(t, h).State.Strs("vpcConfig.publicAccessCidrs"), "0.0.0.0/0")
	assert.Empty(t, h.Preview("").Messages("warning"))
}

func TestMovingToSecureV3RollsNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	groups := managed("general") + selfManaged("batch")
	h.Up(emptyClusterWith("defaults: secure-v2") + groups)
	changesOnly(t, h.Up(emptyClusterWith("")+groups))
	changesOnly(t, h.Up(emptyClusterWith("defaults: secure-v3")+groups),
		"create LogGroup prod-logGroup", "create SecurityGroupRule prod-privateAccess-0.0.0.0/0",
		"update Cluster prod-eksCluster [enabledClusterLogTypes vpcConfig]")
	h.RequireSettled()
}

func TestNothingThatEnclosedNodesNeedCanBeTakenAway(t *testing.T) {
	t.Parallel()
	h := start(t)
	enclosed := "privateSubnetIds: " + list(sandbox.IsolatedSubnets)
	warns(t, h.Preview(clusterWith("%s", enclosed)), "(and 2 more) has no route")
	owner := emptyClusterWith(enclosed + ", vpcEndpoints: {}")
	assert.Contains(t, strings.Join(h.Up(owner).Messages("info"), "\n"), "deleted with this Cluster")

	other := h.Another("other")
	warns(t, other.Up(clusterWith("%s", enclosed)), "made by another Cluster, prod")
	other.RequireFailure(other.TryUp(clusterWith("%s, endpointPrivateAccess: false", enclosed)),
		"endpointPrivateAccess", "no default route")

	removed := emptyClusterWith(enclosed)
	h.RequireFailure(h.TryUp(removed), "vpcEndpoints", "whichever cluster")
	other.Destroy()
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Lookup, Name: "getInstances"}, sandbox.ErrThrottled)
	h.RequireFailure(h.TryUp(removed), "Rate exceeded")
	assert.Len(t, h.Cloud.Resources(sandbox.VPCEndpoint), 6)
	lift()
	h.Up(removed)
	assert.Empty(t, h.Cloud.Resources(sandbox.VPCEndpoint))
}

func TestADroppedSubnetKeepsItsGatewayWhileInstancesRunInIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	private, enclosed := sandbox.PrivateSubnets, sandbox.IsolatedSubnets
	cluster := func(subnets []string) string {
		return emptyClusterWith("privateSubnetIds: " + list(subnets) + ", vpcEndpoints: {}")
	}
	tables := func() []string {
		return find(t, h, sandbox.VPCEndpoint, "vpcEndpointType", "Gateway").State.Strs("routeTableIds")
	}
	group := selfManaged("batch", "nodeSubnetIds: "+list(enclosed))
	h.Up(cluster(slices.Concat(private, enclosed)) + group)
	assert.Len(t, tables(), 2)

	warns(t, h.Up(cluster(private)+group), "keeps its gateway endpoints")
	warns(t, h.Up(""), "keeps its gateway endpoints")
	h.RequireSettled()
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Lookup, Name: "getInstances"}, sandbox.ErrThrottled)
	warns(t, h.Up(""), "keeps its gateway endpoints")
	lift()
	assert.Len(t, tables(), 2)
	h.RequireJoined(1)

	h.Up(cluster(private))
	assert.NotContains(t, h.Up("").Printed, keptForNow)
	assert.Equal(t, []string{sandbox.PrivateRouteTable}, tables())
}
