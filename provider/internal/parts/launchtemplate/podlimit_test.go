package launchtemplate

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestPlanPodLimit(t *testing.T) {
	const (
		small = "{maximumNetworkInterfaces: 3, maximumIpv4AddressesPerInterface: 10}"
		large = "{maximumNetworkInterfaces: 8, maximumIpv4AddressesPerInterface: 30, defaultVcpus: 16}"
	)
	withCNI := func(cni string) string { return "cluster: {" + running + ", cni: {" + cni + "}}" }
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"", "userData ~ --max-pods=20"},
		{"described: [" + large + "]", "userData ~ --max-pods=110"},
		{"os: Bottlerocket", "userData ~ max-pods = 20"},
		{"kubeletExtraArgs: --max-pods=15", `userData ~ "--max-pods=15"` + "\n\n"},
		{"merged: true", "userData = absent"},
		{withCNI("customNetwork: true, prefixDelegation: true"), "userData ~ --max-pods=110"},
		{withCNI("customNetwork: UNKNOWN"), "userData = unknown"},
		{"defaults: secure", "warn kubeletExtraArgs: addresses for only 20 pods"},
		{"defaults: secure, kubeletExtraArgs: --max-pods=15", "userData ~ --max-pods=15"},
	}.From(usual+", defaults: secure-v2, described: ["+large+", "+small+"], "+withCNI("customNetwork: true")))
}

func TestThePodLimitOfSeveralCards(t *testing.T) {
	const p5 = usual + ", defaults: secure-v2, cluster: {" + running + ", cni: {customNetwork: true}}, described: [{" +
		"maximumNetworkInterfaces: 64, maximumIpv4AddressesPerInterface: 50, defaultVcpus: 192, " +
		"networkCards: [{index: 0, maximumInterfaces: 2}, {index: 1, maximumInterfaces: 2}]}]"
	inputtest.Plans(t, world.plan, inputtest.Rows{{"", "userData ~ --max-pods=51"}}.From(p5))

	whileRunning := func(w world) (Template, input.Problems) {
		template, _ := w.plan()
		return planKeptPodLimit(template, true)
	}
	inputtest.Plans(t, whileRunning, inputtest.Rows{
		{"", "userData ~ --max-pods=250", "warn kubeletExtraArgs: only 51 pods"},
		{"kubeletExtraArgs: --max-pods=51", "userData ~ --max-pods=51; allCards = absent"},
	}.From(p5))
}
