package cluster

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
)

func TestWhichSelectorsPickCoreDNS(t *testing.T) {
	with := func(labels string) string {
		return "fargate: {selectors: [{namespace: kube-system, labels: {" + labels + "}}]}"
	}
	const component = "eks.amazonaws.com/component: coredns"
	inputtest.Plans(t, func(w world) (bool, input.Problems) {
		profiles := planFargate("c", w.Args)
		own := compute{runsSystemPods: w.HasNodes, runsDNSOnFargate: runsCoreDNS(profiles, w.set())}
		return own.runsDNSOnFargate, checkDNSOnFargate(profiles, w.set(), own)
	}, inputtest.Rows{
		{with(component), "= true"},
		{with(component + ", k8s-app: kube-dns"), "= true"},
		{with("'*component': 'core*'"), "= true"},
		{with(component + ", tier: dns"), "= false"},
		{with("k8s-app: coredns"), "= false"},
		{with(component) + ", defaults: secure", "= false", "warn fargate.selectors: k8s-app: kube-dns"},
		{with(component) + ", defaults: secure, hasNodes: true", "= false"},
	}.From("defaults: secure-v2"))
}

func TestSelectorsThatMissCoreDNS(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		last := controlplane.LastUpdate{EKSCluster: input.Of(input.Ref{}).If(w.Ever)}
		last.Facts = w.Info.Facts
		return w.checkDNSHasCompute(planFargate("c", w.Args), compute{runsSystemPods: w.HasNodes}, last)
	}, inputtest.Rows{
		{"", "warn fargate.selectors: pick no pod of CoreDNS"},
		{"ever: true, info: {hasCompute: true}", "warn fargate.selectors: pick no pod of CoreDNS"},
		{"ever: true"},
		{"hasNodes: true"},
		{"autoMode: {enabled: true}"},
		{"corednsAddonOptions: {enabled: false}"},
		{"fargate: true"},
		{"fargate: null"},
		{"fargateProfiles: {dns: {selectors: [{namespace: kube-system, labels: {k8s-app: kube-dns}}]}}"},
	}.From("fargate: {selectors: [{namespace: shop}]}"))
}

func TestPlanFargateNamespaces(t *testing.T) {
	inputtest.Values(t, func(args Args) input.Value[[]string] {
		return planFargateNamespaces(planFargate("c", args))
	}, inputtest.Rows{
		{"", "= absent"},
		{"fargate: true", "= [default, kube-system]"},
		{"fargate: {selectors: [{namespace: a, labels: {b: c}}, {namespace: UNKNOWN}, {namespace: d}]}", "= [d]"},
	})
}
