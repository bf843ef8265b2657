package addon

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/ordering"
)

type world struct {
	Args
	Info clusterinfo.Info `pulumi:"info"`
}

func (w world) plan() spec { return planAddon("a", w.Args, w.Info) }

func TestCheck(t *testing.T) {
	inputtest.Checks(t, Args.check, inputtest.Rows{
		{"addonVersion: v1.2.3-eksbuild.1"},
		{"addonVersion: latest", "refuse addonVersion: a full add-on version"},
		{"addonVersion: v1.2.3.4", "refuse addonVersion: a full add-on version"},
		{"addonVersion: v1.2.3", "mistake addonVersion: a full add-on version"},
		{"addonVersion: v1.2.3-eksbuild1", "mistake addonVersion: a full add-on version"},
		{"addonVersion: UNKNOWN, addonRefresh: may", "refuse addonRefresh: combined with addonVersion"},
		{"serviceAccountRoleArn: r", "refuse serviceAccountRoleArn: an IAM role's ARN"},
		{"podIdentity: {serviceAccount: a, policies: [p]}, rolePath: /eks/"},
		{"podIdentity: {serviceAccount: a}", "refuse podIdentity.policies: no permissions"},
		{"rolePath: /eks/", "refuse rolePath: creates none"},
	}.From("addonName: a"))
}

func TestPlanAddon(t *testing.T) {
	inputtest.Values(t, world.plan, inputtest.Rows{
		{"", "= {child: a, name: a}"},
		{"addonName: coredns", "preserve = true"},
		{"addonName: coredns, info: {defaults: classic}", "preserve = absent; leaveVersion = true"},
		{
			"tags: [{a: x}], info: {defaults: secure, tags: {b: z}, addonRefresh: may}",
			"tags = {a: x, b: z}; refresh = may",
		},
	}.From("addonName: a, info: {defaults: secure}"))
}

func TestPlanParent(t *testing.T) {
	inputtest.Values(t, func(target clusterinfo.Target) urn.URN {
		return planParent(target, clusterinfo.Info{Component: "cluster"})
	}, inputtest.Rows{
		{"cluster: !cluster c", "= cluster"},
		{"clusterName: !output c", "= cluster"},
		{"clusterName: c", "="},
	})
}

func TestCheckVersion(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.plan().checkVersion(w.Info) }, inputtest.Rows{
		{"addonName: coredns, addonVersion: v1.34.0-eksbuild.1"},
		{"addonName: kube-proxy, addonVersion: v1.33.0-eksbuild.1"},
		{"addonName: kube-proxy, addonVersion: v1.34.0-eksbuild.1", "refuse addonVersion: than the cluster's 1.33"},
	}.From("info: {defaults: secure, version: 1.33}"))
}

func TestCheckOffered(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		return w.plan().checkOffered(w.Version, w.Info.Version)
	}, inputtest.Rows{
		{"addonVersion: UNKNOWN"},
		{"", "refuse addonName: no version of the add-on a for Kubernetes 1.33"},
	}.From("addonName: a, info: {version: 1.33}"))
}

func TestCheckOnlyOne(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.plan().checkOnlyOne("first") }, inputtest.Rows{
		{"addonName: coredns", "refuse addonName: coredns is declared twice, as first and as a"},
	})
}

func TestPlanAgent(t *testing.T) {
	inputtest.Plans(t, func(cluster clusterinfo.Info) (input.Value[spec], input.Problems) {
		a, needed := planAgent(cluster)
		return input.Of(a).If(needed), checkForeignAgent(cluster.PodIdentityAgent.V)
	}, inputtest.Rows{
		{"", "child = c-eks-pod-identity-agent; preserve = true; OnCreate = OVERWRITE; Configuration = {}"},
		{"podIdentityAgent: {enabled: false}", "= absent"},
		{"autoMode: true, cni: {missing: true}", "= absent"},
		{"autoMode: true, cni: {}", "name = eks-pod-identity-agent"},
		{"podIdentityAgent: {version: v}", "Version = v", "refuse podIdentityAgentOptions: something else"},
	}.From("cluster: !eksCluster c, name: c, defaults: secure"))
}

func TestPlanLateCoreDNS(t *testing.T) {
	on := func(taints ...string) func(clusterinfo.Info) input.Value[spec] {
		return func(cluster clusterinfo.Info) input.Value[spec] {
			cluster.Component = urn.New("stack", "project", "", clusterinfo.Token, "c")
			a, due := planLateCoreDNS(cluster, ordering.Nodes{Group: "g", Taints: taints})
			return input.Of(a).If(due)
		}
	}
	inputtest.Values(t, on("CriticalAddonsOnly"), inputtest.Rows{
		{"", "= absent"},
		{"coreDns: {}", "child = c-coredns; preserve = true"},
	})
	inputtest.Values(t, on("gpu"), inputtest.Rows{
		{"coreDns: {}", "= absent"},
		{"coreDns: {configurationValues: {tolerations: []}}", "child = c-coredns"},
	})
}
