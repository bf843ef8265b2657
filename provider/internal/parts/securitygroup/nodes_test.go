package securitygroup

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

func TestPlanNodeRules(t *testing.T) {
	inputtest.Values(t, func(cluster clusterinfo.Info) []Rule {
		return planNodeRules(cluster, input.Of("nodes"))
	}, inputtest.Rows{
		{"", "0.Source = nodes; 0.Group = primary; 0.ToPort = 443; 2.Source = primary; 2.FromPort = 1025"},
		{"clusterSecurityGroup: !group own", "0.Group = own; 3.Source = own; 4.CIDR = 0.0.0.0/0"},
		{"ipFamily: ipv6", "5.Name = eksNodeInternetEgressRuleIpv6; 5.CIDR = ::/0"},
		{"ipFamily: ipv6, defaults: classic", "~ CIDR: 0.0.0.0/0}]"},
	}.From("defaults: secure, primarySecurityGroupId: primary"))
}

func TestCheckNodeTags(t *testing.T) {
	inputtest.Checks(t, CheckNodeTags, inputtest.Rows{
		{"defaults: secure", `warn nodeSecurityGroupTags["kubernetes.io/cluster/c"]: goes on no new security group`},
		{"defaults: classic"},
	}.From("nodeSecurityGroupTags: {kubernetes.io/cluster/c: owned, team: a}"))
}

func TestCheck(t *testing.T) {
	var cluster clusterinfo.Info
	cluster.VpcID = input.Of("v")
	inputtest.Checks(t, func(args Args) input.Problems { return args.check(cluster) }, inputtest.Rows{
		{"vpcId: v"},
		{"vpcId: w", "refuse vpcId: not the cluster's VPC, v"},
	}.From("eksCluster: !eksCluster c, clusterSecurityGroup: !group g"))
}
