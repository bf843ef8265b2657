package cluster

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
)

func TestCheckProxyStays(t *testing.T) {
	type update struct {
		Proxy    input.Value[string]     `pulumi:"proxy"`
		Defaults string                  `pulumi:"defaults"`
		Last     controlplane.LastUpdate `pulumi:"last"`
	}
	last := func(set string) string {
		return "last: {eksCluster: !eksCluster c, defaults: " + set + ", facts: {proxy: old}}"
	}
	inputtest.Checks(t, func(u update) input.Problems {
		return checkProxyStays(u.Proxy, defaults.Named(u.Defaults), u.Last)
	}, inputtest.Rows{
		{"defaults: secure, proxy: new"},
		{"defaults: secure, proxy: old, " + last("secure")},
		{"defaults: classic, proxy: new, " + last("classic")},
		{"defaults: secure, proxy: new, " + last("secure"), "refuse proxy: without this edit first"},
		{"defaults: secure, proxy: old, " + last("classic"), "refuse proxy: without this edit first"},
	})
}
