package clusterinfo

import (
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// The prefixes are in users' URNs, so they may never change.
func TestPlanCluster(t *testing.T) {
	type found struct {
		ControlPlane
		Last state.Location `pulumi:"last"`
	}
	const west = `arn: "arn:aws:eks:us-west-2:111122223333:cluster/prod"`
	secretWest := strings.Replace(west, " ", " !secret ", 1)
	const lastInWest = `last: {account: "111122223333", region: us-west-2, prefix: kept}`
	inputtest.Plans(t, func(f found) (state.Location, input.Problems) {
		cluster := Info{Facts: Facts{ControlPlane: f.ControlPlane}, foundIn: f.location()}
		return planCluster(input.Path("clusterName"), cluster, f.Last)
	}, inputtest.Rows{
		{west, "Prefix = cluster-4eed9081f1ac365b"},
		{"name: !secret prod, " + secretWest, "Prefix = cluster-4eed9081f1ac365b"},
		{strings.Replace(west, "west-2", "east-1", 1) + ", " + lastInWest, "Prefix = cluster-c2f3c773aea39026"},
		{
			`arn: "arn:aws:eks:us-west-2:444455556666:cluster/prod", ` + lastInWest,
			"Prefix = cluster-b0ebe7e1d4202025", "refuse clusterName: is deployed in the account 111122223333",
		},
		{"arn: UNKNOWN, " + lastInWest, "Prefix = kept"},
	}.From("name: prod"))
}

func TestCheckTheCoreOfAnotherStack(t *testing.T) {
	type given struct {
		Core  Core `pulumi:"core"`
		Found Info `pulumi:"found"`
	}
	inputtest.Checks(t, func(g given) input.Problems { return g.Core.checkSame(g.Found) }, inputtest.Rows{
		{"found: {endpoint: a}"},
		{"found: {endpoint: UNKNOWN}"},
		{"found: {endpoint: b, cluster: !eksCluster c}"},
		{"found: {endpoint: b}", "refuse core.endpoint: a provider for the cluster's account and region"},
	}.From("core: {endpoint: a}"))
}

func TestCheckProvider(t *testing.T) {
	type sides struct {
		Cluster  ControlPlane `pulumi:"cluster"`
		Provider ControlPlane `pulumi:"provider"`
	}
	inputtest.Checks(t, func(s sides) input.Problems {
		cluster := Info{Component: "prod"}
		return checkProvider(input.Path("cluster"), cluster, s.Cluster.location(), s.Provider.location())
	}, inputtest.Rows{
		{`provider: {arn: "arn:aws:eks:us-west-2:1:"}`},
		{`provider: {arn: UNKNOWN}`},
		{`provider: {arn: "arn:aws:eks:us-west-2:2:"}`, "refuse cluster: acts in us-west-2 of the account 2"},
		{`provider: {arn: "arn:aws:eks:us-east-1:1:"}`, "refuse cluster: on the default AWS provider"},
	}.From(`cluster: {arn: "arn:aws:eks:us-west-2:1:cluster/prod"}`))
}
