package clusterinfo

import (
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

type world struct {
	Target
	InStack    bool                                 `pulumi:"inStack"`
	Preview    bool                                 `pulumi:"preview"`
	Candidates []Info                               `pulumi:"candidates"`
	Found      input.Value[eks.LookupClusterResult] `pulumi:"found"`
}

func TestCheckTarget(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems { return w.check(w.InStack) }, inputtest.Rows{
		{"clusterName: c"},
		{"cluster: UNKNOWN"},
		{"cluster: !cluster c, inStack: true"},
		{"cluster: {cluster: !eksCluster c}"},
		{"", "refuse cluster: is required"},
		{"cluster: !cluster c", "refuse cluster: another stack"},
		{"cluster: {vpcId: v}", "refuse cluster: must be a Cluster"},
	})
}

func TestPlanName(t *testing.T) {
	inputtest.Plans(t, func(w world) (Info, input.Problems) { return w.planName(w.Candidates[0]) }, inputtest.Rows{
		{"", "Name = c"},
		{"clusterName: c", "Name = c"},
		{"clusterName: d", "Name = d", "mistake clusterName: another cluster"},
	}.From("candidates: [{name: c}]"))
}

func TestPlanCandidate(t *testing.T) {
	inputtest.Values(t, func(w world) input.Value[Info] {
		info, found := planCandidate(w.ClusterName, w.Candidates)
		return input.Of(info).If(found)
	}, inputtest.Rows{
		{"clusterName: b, candidates: [{name: a}, {name: UNKNOWN}, {name: b}]", "= {Name: b}"},
		{"clusterName: b, candidates: [{name: a}, {name: UNKNOWN}]", "= {Name: unknown}"},
		{"clusterName: b, candidates: [{name: a}]", "= absent"},
		{"clusterName: UNKNOWN, candidates: [{name: a}]", "= {Name: a}"},
		{"clusterName: UNKNOWN, candidates: [{name: a}, {name: b}]", "= absent"},
	})
}

func TestCheckExists(t *testing.T) {
	inputtest.Checks(t, func(w world) input.Problems {
		return checkExists(w.ClusterName, w.Found, w.Preview)
	}, inputtest.Rows{
		{"clusterName: c, found: {name: c}"},
		{"clusterName: !output c, preview: true"},
		{"clusterName: !output c", `refuse clusterName: no EKS cluster named "c"`},
		{"clusterName: c, preview: true", `refuse clusterName: no EKS cluster named "c"`},
	})
}
