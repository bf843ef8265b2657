package access

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

type team struct {
	TeamArgs
	Info      clusterinfo.Info      `pulumi:"info"`
	Partition role.Partition        `pulumi:"partition"`
	Roles     input.Value[[]string] `pulumi:"roles"`
}

func TestCheckTeam(t *testing.T) {
	inputtest.Checks(t, func(w team) input.Problems { return w.check(w.Info) }, inputtest.Rows{
		{"namespaces: [shop, shop-*]"},
		{"policies: null, kubernetesGroups: [shop]"},
		{"principalArn: UNKNOWN", "refuse permissionSet: principalArn"},
		{"permissionSet: null", "refuse principalArn: is required"},
		{"policies: []", "refuse policies: could sign in and do nothing"},
		{"namespaces: []", "refuse namespaces: is empty"},
		{"policies: null, clusterPolicies: [View], namespaces: [shop]", "refuse namespaces: limits only policies"},
		{"info: {authenticationMode: CONFIG_MAP}", "refuse cluster: API_AND_CONFIG_MAP"},
	}.From("permissionSet: Developers, policies: [Edit]"))
}

func TestPlanGrant(t *testing.T) {
	plan := func(w team) (state.Grant, input.Problems) { return planGrant(w.TeamArgs, w.PrincipalARN, w.Partition) }
	const prefix = "arn:aws-cn:eks::aws:cluster-access-policy/"
	inputtest.Plans(t, plan, inputtest.Rows{
		{"policies: [cluster-admin]", "Policies = [" + prefix + "AmazonEKSClusterAdminPolicy]"},
		{"clusterPolicies: [AmazonEKSViewPolicy]", "ClusterPolicies = [" + prefix + "AmazonEKSViewPolicy]"},
		{"policies: ['" + prefix + "AmazonEKSEditPolicy']", "Policies = [" + prefix + "AmazonEKSEditPolicy]"},
		{"policies: [UNKNOWN]", "Policies = unknown"},
		{"policies: [Write]", "refuse policies[0]: use ClusterAdmin, Admin"},
		{"policies: [View], clusterPolicies: [view]", "refuse clusterPolicies[0]: listed twice"},
	}.From("partition: {partition: aws-cn}"))
}

func TestPlanPermissionSet(t *testing.T) {
	plan := func(w team) (input.Value[string], input.Problems) { return planPermissionSet(w.PermissionSet, w.Roles) }
	inputtest.Plans(t, plan, inputtest.Rows{
		{"roles: [r/AWSReservedSSO_Dev_Ops_0a, r/AWSReservedSSO_Dev_1b]", "= r/AWSReservedSSO_Dev_1b"},
		{"roles: UNKNOWN", "= unknown"},
		{"roles: [r/AWSReservedSSO_Dev_Ops_0a]", "refuse permissionSet: permission sets are [Dev_Ops]"},
		{"roles: [a/AWSReservedSSO_Dev_0a, b/AWSReservedSSO_Dev_1b]", "refuse permissionSet: has 2 roles"},
	}.From("permissionSet: dev"))
}
