package nodegroup

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
)

func TestPlanSelfManagedSecurity(t *testing.T) {
	inputtest.Plans(t, func(w selfManagedWorld) (input.Value[[]string], input.Problems) {
		own := w.GivenSecurityGroup().Or("created")
		return planSelfManagedSecurity(w.SelfManagedOptions, w.cluster(), own), w.checkSecurity(w.cluster())
	}, inputtest.Rows{
		{"extraNodeSecurityGroupIds: [x, primary]", "= [created, primary, x]"},
		{"nodeSecurityGroupId: own", "= [own, primary]"},
		{"clusterIngressRuleId: r", "mistake clusterIngressRuleId: no effect without nodeSecurityGroup"},
		{"defaults: classic, nodeSecurityGroup: !group own, clusterIngressRule: !rule r", "= [own]"},
		{"defaults: classic, nodeSecurityGroupId: own", "warn nodeSecurityGroupId: give that rule"},
	})
}

func TestPlanManagedSecurity(t *testing.T) {
	inputtest.Values(t, func(w managedWorld) input.Value[[]string] {
		return w.group().planManagedSecurity(input.Of("remote").If(w.RemoteAccess.Given))
	}, inputtest.Rows{
		{"", "= absent"},
		{"nodeAssociatePublicIpAddress: false", "= [primary]"},
		{"remoteAccess: {}, extraNodeSecurityGroups: [!group x]", "= [primary, remote, x]"},
	})
}

func TestPlanRemoteAccess(t *testing.T) {
	inputtest.Plans(t, func(args ManagedArgs) ([]securitygroup.Rule, input.Problems) {
		return planRemoteAccess(args.RemoteAccess, args.OperatingSystem.V, input.Of("remote"))
	}, inputtest.Rows{
		{"remoteAccess: {}", "0.CIDR = 0.0.0.0/0; 0.ToPort = 22", "warn remoteAccess: opens port 22"},
		{"remoteAccess: {}, operatingSystem: Windows", "0.ToPort = 3389", "warn remoteAccess: opens port 3389"},
		{
			"remoteAccess: {sourceSecurityGroupIds: [s, s, UNKNOWN]}",
			"0.Name = remoteAccessRule-s; 0.Source = s; 1.Name = remoteAccessRule-1",
		},
	})
}
