package cluster

import (
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/ordering"
)

func TestPlanNodeAddons(t *testing.T) {
	inputtest.Plans(t, func(w world) (nodeAddons, input.Problems) {
		cniChoice, proxyChoice := planChoices(w.Args, w.plane())
		cni, cniProblems := planInstall(cniChoice, w.Ever, w.plane().HasSelfManagedAddons)
		proxy, proxyProblems := planInstall(proxyChoice, w.Ever, w.plane().HasSelfManagedAddons)
		addons, problems := planNodeAddons(w.Args, w.plane(), cni, proxy)
		return addons, slices.Concat(cniProblems, proxyProblems, problems)
	}, inputtest.Rows{
		{"", "cni = true; kubeProxy = true"},
		{"useDefaultVpcCni: true", "cni = false; forNodes = {Missing: false}"},
		{"useDefaultVpcCni: true, ever: true", "cni = true"},
		{"useDefaultVpcCni: true, kubeProxyAddonOptions: {enabled: false}", "cni = true; kubeProxy = false"},
		{"defaultAddonsToRemove: [vpc-cni], ever: true", "cni = false; forNodes = {Missing: true}"},
		{"autoMode: {enabled: true}", "= {forNodes: {Missing: true}}"},
		{
			"autoMode: {enabled: true}, vpcCniOptions: {enablePrefixDelegation: true}",
			"forNodes.PrefixDelegation = true",
		},
		{"vpcCniOptions: {customNetworkConfig: true}", "forNodes.CustomNetwork = true"},
		{"vpcCniOptions: {customNetworkConfig: true}, defaults: classic", "forNodes.CustomNetwork = absent"},
		{"vpcCniOptions: {enabled: false, eniMtu: 1500}", "mistake vpcCniOptions.eniMtu: does not install"},
		{"vpcCniOptions: {enabled: false, resolveConflictsOnUpdate: NONE}", "cni = false"},
		{
			"kubeProxyAddonOptions: {enabled: false}, bootstrapSelfManagedAddons: true",
			"warn kubeProxyAddonOptions.enabled: may still be there",
		},
		{
			"vpcCniOptions: {resolveConflictsOnCreate: NONE}, info: {name: UNKNOWN}",
			"warn vpcCniOptions.resolveConflictsOnCreate: use OVERWRITE",
		},
	})
}

func TestPlanCoreDNS(t *testing.T) {
	selecting := func(selector string) string { return "fargateProfiles: {p: {selectors: [" + selector + "]}}" }
	inputtest.Values(t, func(w world) coreDNS {
		nodes := ordering.Nodes{Group: input.Of[urn.URN]("g").If(w.HasNodes).V}
		onFargate := planDNSOnFargate(w.Args, w.set(), planFargate("c", w.Args), nodes)
		return planCoreDNS(w.Args, compute{runsSystemPods: w.HasNodes, runsDNSOnFargate: onFargate})
	}, inputtest.Rows{
		{"hasNodes: true", "canRun = true; options = {}"},
		{"skipDefaultNodeGroup: true", "canRun = false; underClassic = false"},
		{"autoMode: {enabled: true}", "canRun = false; underClassic = true"},
		{"autoMode: {enabled: true}, corednsAddonOptions: {}", "canRun = true"},
		{"fargate: true", "canRun = true; options.Configuration = {computeType: Fargate}"},
		{"fargate: true, hasNodes: true", "options = {}"},
		{selecting("{namespace: kube-*, labels: {k8s-app: kube-dns}}"), "canRun = true"},
		{selecting("{namespace: kube-system, labels: {k8s-app: other}}"), "canRun = false"},
		{"fargate: {selectors: [{namespace: web}]}", "canRun = false"},
		{"fargate: {selectors: [{namespace: web}]}, defaults: classic", "canRun = true"},
	})
}

func TestPlanLateCoreDNS(t *testing.T) {
	inputtest.Plans(t, func(w world) (input.Value[clusterinfo.AddonOptions], input.Problems) {
		return planLateCoreDNS(w.Args, w.plane(), w.Ever)
	}, inputtest.Rows{
		{"", "= absent"},
		{"ever: true", "= {}"},
		{"bootstrapSelfManagedAddons: false", "= {}"},
		{"corednsAddonOptions: {version: v}", "= {Version: v}"},
		{
			"corednsAddonOptions: {version: v, enabled: false}",
			"= absent", "mistake corednsAddonOptions.version: no effect",
		},
	})
}
