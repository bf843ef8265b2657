package clusterinfo

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestPlanDefaults(t *testing.T) {
	type member struct {
		OwnDefaults
		Cluster  input.Value[string] `pulumi:"cluster"`
		Held     input.Value[string] `pulumi:"held"`
		InStack  bool                `pulumi:"inStack"`
		Untagged bool                `pulumi:"untagged"`
		IsNew    bool                `pulumi:"new"`
	}
	inputtest.Values(t, func(m member) input.Value[string] {
		info := Info{Facts: Facts{DefaultsName: m.Cluster}, Untagged: m.Untagged}
		if m.InStack {
			info.Component = "cluster"
		}
		return planDefaults(m.OwnDefaults, info, m.Held, m.IsNew)
	}, inputtest.Rows{
		{"new: true", "= secure"},
		{"untagged: true", "= secure"},
		{"untagged: true, new: true", "= secure-v2"},
		{"untagged: true, new: true, cluster: classic", "= classic"},
		{"held: classic", "= classic"},
		{"held: classic, inStack: true", "= secure"},
		{"held: classic, defaults: secure-v2", "= secure-v2"},
	}.From("cluster: secure"))
}
