package cluster

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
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

func TestPlanFargateNamespaces(t *testing.T) {
	inputtest.Values(t, func(args Args) input.Value[[]string] {
		return planFargateNamespaces(planFargate("c", args))
	}, inputtest.Rows{
		{"", "= absent"},
		{"fargate: true", "= [default, kube-system]"},
		{"fargate: {selectors: [{namespace: a, labels: {b: c}}, {namespace: UNKNOWN}, {namespace: d}]}", "= [d]"},
	})
}
