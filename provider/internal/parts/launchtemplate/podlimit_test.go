package launchtemplate

import (
	"testing"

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
