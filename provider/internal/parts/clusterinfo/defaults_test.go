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
		Had      input.Value[string] `pulumi:"had"`
		InStack  bool                `pulumi:"inStack"`
		Untagged bool                `pulumi:"untagged"`
		StandIn  input.Value[string] `pulumi:"standIn"`
	}
	inputtest.Values(t, func(m member) input.Value[string] {
		info := Info{Facts: Facts{DefaultsName: m.Cluster}, Untagged: m.Untagged}
		if m.InStack {
			info.Component = "cluster"
		}
		return m.plan(info, m.Had, m.StandIn)
	}, inputtest.Rows{
		{"standIn: secure-v2", "= secure"},
		{"untagged: true", "= secure"},
		{"untagged: true, standIn: secure-v2", "= secure-v2"},
		{"untagged: true, standIn: secure-v2, cluster: classic", "= classic"},
		{"had: classic", "= classic"},
		{"had: classic, inStack: true", "= secure"},
		{"had: classic, defaults: secure-v2", "= secure-v2"},
	}.From("cluster: secure"))
}
