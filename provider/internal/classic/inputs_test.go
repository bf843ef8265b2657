package classic

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
)

func TestPlanInputs(t *testing.T) {
	type args struct {
		Defaults string              `pulumi:"defaults"`
		Encrypt  input.Value[bool]   `pulumi:"encryptRootBlockDevice"`
		Custom   input.Value[bool]   `pulumi:"customNetworkConfig"`
		Prefixes input.Value[bool]   `pulumi:"enablePrefixDelegation"`
		MTU      input.Value[int]    `pulumi:"eniMtu"`
		Proxy    input.Value[string] `pulumi:"proxy"`
		Refresh  input.Value[string] `pulumi:"addonRefresh"`
	}
	plan := func(a args) (args, input.Problems) { return PlanInputs(defaults.Named(a.Defaults), a) }
	inputtest.Plans(t, plan, inputtest.Rows{
		{"encryptRootBlockDevice: true", "= {}", "warn encryptRootBlockDevice: defaults: secure-v3 on the cluster"},
		{"encryptRootBlockDevice: true, defaults: secure", "Encrypt = true"},
		{"customNetworkConfig: true", "= {}", "warn customNetworkConfig: has no effect"},
		{"customNetworkConfig: false", "Custom = false"},
		{"enablePrefixDelegation: false", "= {}"},
		{"eniMtu: 0", "= {}", "warn eniMtu: has no effect"},
		{"eniMtu: !output 0", "MTU = 0"},
		{"eniMtu: UNKNOWN", "MTU = unknown"},
		{"proxy: p", "Proxy = p", "warn proxy: only to writes to aws-auth"},
		{"addonRefresh: may", "Refresh = may", "warn addonRefresh: has no effect"},
	})
}

func TestCountsAsSet(t *testing.T) {
	type args struct {
		Defaults string            `pulumi:"defaults"`
		On       input.Value[bool] `pulumi:"on"`
	}
	plan := func(a args) (bool, input.Problems) { return CountsAsSet(defaults.Named(a.Defaults), a.On) }
	inputtest.Plans(t, plan, inputtest.Rows{
		{"on: false", "= false"},
		{"on: !output false", "= true", "warn on: counts as set"},
		{"on: !output false, defaults: secure", "= false"},
	})
}
