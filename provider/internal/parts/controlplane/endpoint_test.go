package controlplane

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
)

func TestCheckPrivateAccess(t *testing.T) {
	inputtest.Checks(t, NetworkArgs.checkPrivateAccess, inputtest.Rows{
		{"", "warn endpointPublicAccess: only nodes can reach"},
		{"privateAccessCidrs: []"},
		{"privateAccessCidrs: [10.1.0.0/16], privateAccessSecurityGroupIds: [sg-1, UNKNOWN]"},
		{"privateAccessCidrs: [10.1.0.1/16]", "refuse privateAccessCidrs[0]: starts at its network address"},
		{"privateAccessSecurityGroupIds: [bastion]", "refuse privateAccessSecurityGroupIds[0]: security group's ID"},
		{"endpointPrivateAccess: false, privateAccessCidrs: [10.1.0.0/16]", "refuse privateAccessCidrs: which is off"},
	}.From("endpointPublicAccess: false, endpointPrivateAccess: true"))
}

func TestPlanPrivateAccess(t *testing.T) {
	plan := func(a NetworkArgs) []securitygroup.Rule { return a.planPrivateAccess(input.Of("plane")) }
	inputtest.Values(t, plan, inputtest.Rows{
		{"", "= []"},
		{
			"privateAccessCidrs: [10.1.0.0/16, 'fd00::/8'], hybridNodes: {nodeCidrs: [10.1.0.0/16]}, " +
				"privateAccessSecurityGroupIds: [UNKNOWN]",
			"0.Name = privateAccess-10.1.0.0/16; 0.ToPort = 443; 0.Group = plane",
			"1.Name = privateAccess-fd00--/8; 1.CIDR = fd00::/8", "2.Name = privateAccess-0; 2.Source = unknown",
		},
	})
}

func TestCheckHybrid(t *testing.T) {
	check := func(a Args) input.Problems {
		return append(a.checkHybrid(), a.checkRemoteRanges(vpcBlocks)...)
	}
	inputtest.Checks(t, check, inputtest.Rows{
		{"hybridNodes: {nodeCidrs: [10.1.0.0/16], podCidrs: [100.64.0.0/16, UNKNOWN]}"},
		{"hybridNodes: {nodeCidrs: []}", "refuse hybridNodes.nodeCidrs: is empty"},
		{"hybridNodes: {nodeCidrs: [8.8.8.0/24]}", "refuse hybridNodes.nodeCidrs[0]: must lie in"},
		{"hybridNodes: {nodeCidrs: [10.0.1.0/24]}", "mistake hybridNodes.nodeCidrs[0]: overlaps"},
		{
			"hybridNodes: {nodeCidrs: [10.1.0.0/16], podCidrs: [10.1.1.0/24]}",
			"mistake hybridNodes.podCidrs[0]: overlaps",
		},
		{
			"hybridNodes: {nodeCidrs: [" + inputtest.Repeat(16, "10.1.%d.0/24") + "]}",
			"refuse hybridNodes.nodeCidrs: allows 15",
		},
		{"ipFamily: ipv6", "refuse hybridNodes: IPv6"},
		{"endpointPrivateAccess: true", "warn hybridNodes: when there are two"},
	}.From("hybridNodes: {nodeCidrs: [10.1.0.0/16]}"))
}

func TestCheckRemoteNetworks(t *testing.T) {
	var has clusterinfo.RemoteNetworks
	has.Nodes.CIDRs = input.Of([]string{"a", "b"})
	inputtest.Checks(t, func(a NetworkArgs) input.Problems { return a.checkRemoteNetworks(has) }, inputtest.Rows{
		{"hybridNodes: {nodeCidrs: [b, a]}"},
		{"hybridNodes: {nodeCidrs: UNKNOWN}"},
		{"hybridNodes: {nodeCidrs: [a]}", "refuse hybridNodes: update-cluster-config"},
		{"", "refuse hybridNodes: update-cluster-config"},
	})
}
