package engine

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestPodsGetSubnetsOfTheirOwn(t *testing.T) {
	t.Parallel()
	h := start(t)
	groups := managed("general") + selfManaged("batch")
	nodes := "privateSubnetIds: " + list(sandbox.PrivateSubnets[:2])
	program := func(more string, pods ...string) string {
		return emptyClusterWith(nodes+", podSubnetIds: "+list(pods)+more) + groups
	}
	a, b := sandbox.IsolatedSubnets[0], sandbox.IsolatedSubnets[1]
	h.RequireFailure(h.TryPreview(program("", a)), "podSubnetIds has no subnet")
	h.RequireFailure(h.TryPreview(program("", a, b, sandbox.PublicSubnets[0])), "is a second subnet in")
	h.RequireFailure(h.TryPreview(program("", sandbox.DefaultSubnets[0])), "use subnets of the cluster's VPC")
	h.RequireFailure(h.TryPreview(program(", vpcCniOptions: {eniConfigLabelDef: pool}", a, b)), "contradicts")

	h.Up(emptyClusterWith(nodes) + groups)
	up := h.Up(program("", a, b))
	warns(t, up, "moves no pod that is running", "keeps the pod limit")
	assert.NotContains(t, warningsOf(up), "makes no ENIConfig")
	assert.Contains(t, linesOf(up), "batch: replaces 2 nodes, NOT drained, because the CNI's limit on pods changed")
	sent := find(t, h, sandbox.Addon, "addonName", "vpc-cni").State.Str("configurationValues")
	contains(t, "the CNI's configuration", sent, `"AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"true"`,
		`"ENI_CONFIG_LABEL_DEF":"topology.kubernetes.io/zone"`, `"us-west-2b":{"id":"`+b+`"}`)
	h.RequireJoined(2)
	h.RequireSettled()
}

func TestPodSubnetsMustServeEveryZoneThatHasNodes(t *testing.T) {
	t.Parallel()
	h := start(t)
	nodes := "privateSubnetIds: " + list(sandbox.PrivateSubnets[:2])
	program := func(pods ...string) string {
		return emptyClusterWith(nodes+", podSubnetIds: "+list(pods)) + managed("general")
	}
	configuration := func() string {
		return find(t, h, sandbox.Addon, "addonName", "vpc-cni").State.Str("configurationValues")
	}
	requireRefused := func(program string) {
		before := configuration()
		h.RequireFailure(h.TryUp(program), "podSubnetIds", "has no subnet in a zone where nodes run", "(1 in all)")
		equal(t, "the CNI's configuration", configuration(), before)
	}
	a, b := sandbox.IsolatedSubnets[0], sandbox.IsolatedSubnets[1]
	h.Up(emptyClusterWith(nodes) + managed("general"))
	requireRefused(program(a))
	h.Up(program(a, b))
	requireRefused(program(b))
	warns(t, h.Up(program(a, sandbox.PublicSubnets[1])), "replace its nodes before you delete the old one")
	assert.Empty(t, warningsOf(h.Preview("")))
}

func TestPrefixDelegationNamesTheGroupsThatKeepTheirLimit(t *testing.T) {
	t.Parallel()
	groups := managed("general") + selfManaged("batch") + selfManaged("old", "instanceType: m4.large")
	for _, set := range []string{"classic", "secure-v3"} {
		h := start(t)
		h.Up(emptyClusterWith("defaults: "+set) + groups)
		const prefixes = ", vpcCniOptions: {enablePrefixDelegation: true}"
		preview := h.Preview(emptyClusterWith("defaults: "+set+prefixes) + groups)
		warns(t, preview, "give it another nodeGroupNamePrefix")
		if set == "classic" {
			warns(t, preview, "set --max-pods in kubeletExtraArgs")
			assert.Empty(t, slices.DeleteFunc(linesOf(preview), isOfTheCNI))
		} else {
			warns(t, preview, "m4.large is no Nitro type")
			assert.Len(t, slices.DeleteFunc(linesOf(preview), isOfTheCNI), 2)
		}
	}
}

func isOfTheCNI(line string) bool { return strings.HasPrefix(line, "vpc-cni: ") }

func TestPodSubnetsThatNoCNIWouldUseAreRefusedBeforeTheControlPlane(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("useDefaultVpcCni: true, privateSubnetIds: " + list(sandbox.PrivateSubnets) +
		", podSubnetIds: " + list(sandbox.IsolatedSubnets))
	h.RequireFailure(h.TryUp(program), "podSubnetIds", "has no effect")
	assert.Empty(t, h.Cloud.Resources(sandbox.Cluster))
}

func TestOptionsOfAnAddonThatIsOffAreRefusedBeforeTheControlPlane(t *testing.T) {
	t.Parallel()
	for _, options := range []string{
		"corednsAddonOptions: {enabled: false, version: v1.11.4-eksbuild.2}",
		"defaults: classic, kubeProxyAddonOptions: {enabled: false, version: v1.34.1-eksbuild.2}",
	} {
		h := start(t)
		h.RequireFailure(h.TryUp(emptyClusterWith("%s", options)), "version", "has no effect")
		assert.Empty(t, h.Cloud.Resources(sandbox.Cluster), options)
	}
}
