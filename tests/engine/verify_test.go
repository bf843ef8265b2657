package engine

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestASetThatAWSFailedToChangeIsNotGreenUntilDone(t *testing.T) {
	t.Parallel()
	allowing := func(cidr string) string {
		return emptyClusterWith("endpointPrivateAccess: true, publicAccessCidrs: [%s]", cidr)
	}
	hybrid := func(cidr string) string {
		return emptyClusterWith("authenticationMode: API, hybridNodes: {nodeCidrs: [%s]}", cidr)
	}
	tainted := func(key string) string {
		return emptyClusterWith("") + managed("g", "taints: [{key: "+key+", effect: NoSchedule}]")
	}
	for _, c := range []struct {
		kind                sandbox.Kind
		name, before, after string
		set, path, wanted   string
	}{
		{
			sandbox.Cluster, "prod-eksCluster", allowing("0.0.0.0/0"), allowing("203.0.113.0/24"),
			"publicAccessCidrs", "vpcConfig.publicAccessCidrs.0", "203.0.113.0/24",
		},
		{
			sandbox.Cluster, "prod-eksCluster", hybrid("192.168.0.0/24"), hybrid("192.168.1.0/24"),
			"remote networks", "remoteNetworkConfig.remoteNodeNetworks.cidrs.0", "192.168.1.0/24",
		},
		{sandbox.NodeGroup, "g", tainted("a"), tainted("b"), "taints", "taints.0.key", "b"},
	} {
		t.Run(c.set, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			h.Up(c.before)
			failWait(h, sandbox.Update, c.kind, c.after)
			for range 2 {
				h.RequireFailure(h.TryUp(""), "AWS does not have the "+c.set, "VcpuLimitExceeded", "--refresh")
			}
			h.Up("", "--refresh")
			equal(t, c.set, h.Resource(c.kind, c.name).State.Str(c.path), c.wanted)
			h.RequireSettled()
		})
	}
}

func TestAFailedAddonIsMadeAgainAfterARefresh(t *testing.T) {
	t.Parallel()
	h := start(t)
	running := emptyClusterWith("") + managed("g")
	h.Up(running)
	failWait(h, sandbox.Create, sandbox.Addon, running+member("Addon", "metrics", "addonName: metrics-server"))

	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.API, Name: "DescribeAddon"}, sandbox.ErrDenied)
	h.Refresh()
	h.RequireFailure(h.TryUp(""), "nothing shows that it works")
	lift()
	h.Up("", "--refresh")
	h.RequireNone("failed in EKS", h.Cloud.Failures())
	h.RequireSettled()
}

func TestAStatusFailsTheUpdateUnlessItCanPass(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("") + managed("g"))
	group := h.Resource(sandbox.NodeGroup, "g").ID
	issue := sandbox.Issue{Code: "AccessDenied", Message: "the role has gone"}

	h.Must(h.Cloud.SetHealth(sandbox.NodeGroup, group, "DEGRADED", issue))
	warns(t, h.Up(""), "is DEGRADED", issue.Message)
	h.Must(h.Cloud.SetHealth(sandbox.NodeGroup, group, "DELETE_FAILED", issue))
	h.RequireFailure(h.TryUp(""), "g is DELETE_FAILED", issue.Message)
	h.Must(h.Cloud.SetHealth(sandbox.NodeGroup, group, ""))
	h.Must(h.Cloud.SetHealth(sandbox.Cluster, eksCluster(t, h).ID, "UPDATING"))
	warns(t, h.Up(""), "is UPDATING")
}

func TestARefreshOrADestroyThatRunsTheProgramDoesNotVerify(t *testing.T) {
	t.Parallel()
	h := start(t)
	failWait(h, sandbox.Create, sandbox.NodeGroup, emptyClusterWith("")+managed("g"))
	h.Refresh("--run-program")
	h.Destroy("--run-program")
	h.RequireNone("left behind", h.Leaks())
}

func TestADeployerWhoMayNotReadCanStillDeploy(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Cloud.Fail(sandbox.Match{Op: sandbox.API}, sandbox.ErrDenied)
	at := func(version string) string {
		return emptyClusterWith("authenticationMode: API, version: '%s'", version) + managed("g") + selfManaged("s")
	}
	h.Up(at("1.33"))
	assert.Contains(t, strings.Join(h.Up(at("1.34")).Messages("warning"), "\n"), "was not seen to work")
	h.RequireJoined(2)
}

func TestAnEntryIsReplacedAfterAnotherStackRecreatedItsRole(t *testing.T) {
	t.Parallel()
	h := start(t)
	roles := h.Another("roles")
	roles.Up(resources("%s", nodeRole("team", "name: team")))
	h.Up(emptyClusterWith("authenticationMode: API") +
		member("Access", "team", "principalArn: '"+iamPrefix+"role/team'", "policies: [View]"))
	h.RequireSettled()

	roles.Destroy()
	h.Up("")
	roles.Up("")
	h.RequireFailure(h.TryUp(""), "has been recreated")
	assert.NotEmpty(t, changesLike(h.Preview(""), "replace AccessEntry"))
	assert.NotEmpty(t, changesLike(h.Up(""), "replace AccessEntry"))
	assert.Len(t, madeByPulumi(h, sandbox.AccessPolicyAssociation), 1)
	h.RequireSettled()
}

func TestARangeThatTheEndpointsDoNotAdmitKeepsARerunRed(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(more string) string {
		return emptyClusterWith(`name: prod, privateSubnetIds: "${privateSubnets}", vpcEndpoints: {}%s`, more)
	}
	h.Up(program(""))
	group := h.Resource(sandbox.SecurityGroup, "prod-vpcEndpoints").ID
	h.Must(h.Cloud.Edit(sandbox.SecurityGroup, group, func(state sandbox.Object) { delete(state, "ingress") }))
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Update, Kind: sandbox.LogGroup}, sandbox.ErrDenied)
	h.RequireFailure(h.TryUp(program(", logRetentionInDays: 7")))
	lift()
	h.RequireFailure(h.TryUp(""), "AWS does not have the ingress rules")
	h.Up("", "--refresh")
	assert.NotEmpty(t, h.Resource(sandbox.SecurityGroup, "prod-vpcEndpoints").State.Objs("ingress"))
}

func TestWithNoReaderTheAdviceEndsInAGreenUpdate(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Cloud.Fail(sandbox.Match{Op: sandbox.API}, sandbox.ErrDenied)
	failAt(h, sandbox.AutoScalingGroup, clusterWith(""))
	red := h.TryUp("")
	h.RequireFailure(red, "nothing shows that it works")
	var flags []string
	for _, advised := range regexp.MustCompile(`--replace '([^']+)'`).FindAllStringSubmatch(red.Printed, -1) {
		flags = append(flags, "--replace", advised[1])
	}
	h.Up("", flags...)
	h.RequireSettled()
}
