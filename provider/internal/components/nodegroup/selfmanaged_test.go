package nodegroup

import (
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/ordering"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

func TestPlanInherited(t *testing.T) {
	inputtest.Plans(t, func(w selfManagedWorld) (Options, input.Problems) {
		g, problems := w.group()
		return g.Options, problems
	}, inputtest.Rows{
		{"", "= {}"},
		{"info: {publicIpAddress: false}", "PublicIPAddress = false"},
		{
			"encryptRootBlockDevice: true, cloudFormationTags: {a: x}",
			"VolumeEncrypted = true; AutoScalingGroupTags.a = x",
		},
		{"defaults: classic", "PublicIPAddress = true"},
		{"defaults: classic, enableEfaSupport: true", "PublicIPAddress = absent"},
		{
			"defaults: classic, encryptRootBlockDevice: true",
			"VolumeEncrypted = absent", "warn encryptRootBlockDevice: has no effect",
		},
	})
}

func TestPlanPurchase(t *testing.T) {
	inputtest.Plans(t, selfManagedWorld.plan, inputtest.Rows{
		{
			"instanceType: a, spotPrice: 1",
			"group.mix = absent; template.group.InstanceType = a; template.market = spot; template.group.SpotPrice = 1",
		},
		{
			"instanceTypes: [a, b, a]",
			"group.mix.types = [a, b]; group.mix.OnDemandPercentage = 100; group.rebalance = absent",
			"template.group.InstanceType = absent",
		},
		{
			"capacityType: SPOT, spotPrice: 1",
			"group.mix.OnDemandPercentage = 0; group.mix.MaxPrice = 1; group.rebalance = true; template.market =",
			"group.mix.SpotAllocationStrategy = price-capacity-optimized",
		},
	})
}

func TestPlanRefresh(t *testing.T) {
	inputtest.Plans(t, selfManagedWorld.plan, inputtest.Rows{
		{"", "group.refresh = {MinHealthy: 100, MaxHealthy: 110}"},
		{"minRefreshPercentage: 5", "group.refresh = {MinHealthy: 5, MaxHealthy: 105}"},
		{"instanceRefresh: {enabled: false}", "group.refresh = absent"},
		{"defaults: classic", "group.refresh = {MinHealthy: 50}"},
		{"defaults: classic, instanceRefresh: {maxHealthyPercentage: 150}", "group.refresh.MinHealthy = 100"},
	})
}

func TestPlanScalingGroupTags(t *testing.T) {
	inputtest.Plans(t, selfManagedWorld.plan, inputtest.Rows{
		{"", "group.tags.0.Value = c-worker; group.tags.1.Key = kubernetes.io/cluster/c"},
		{"autoScalingGroupTags: {Name: mine}", "group.tags.0.Value = mine"},
		{
			"autoScalingGroupTags: {Name: mine}, defaults: classic",
			"group.tags.0.Value = mine; group.tags.2.Value = c-worker", "warn autoScalingGroupTags.Name: sent beside",
		},
	})
}

func TestPlanProfile(t *testing.T) {
	inputtest.Values(t, func(w selfManagedWorld) clusterinfo.Profile {
		cluster := clusterinfo.Info{Profile: clusterinfo.Profile{Name: input.Of("inherited")}}
		return planProfile(w.SelfManagedOptions, cluster)
	}, inputtest.Rows{
		{"", "= {Name: inherited}; Name.Path = cluster"},
		{"instanceProfileName: own", "= {Name: own}"},
		{"rolePath: /eks/", "= {}"},
	})
}

func TestPlanRole(t *testing.T) {
	inputtest.Values(t, func(w selfManagedWorld) role.Spec {
		return planRole(w.cluster(), w.Governance, w.Tags, input.Of(aws.GetPartitionResult{Partition: "aws"}))
	}, inputtest.Rows{
		{"", "Policies.2 = AmazonEKS_CNI_Policy; Inline = {cni-ipv6: absent}"},
		{"info: {ipFamily: ipv6, rolePath: /eks/}", "Inline.cni-ipv6 ~ ec2:AssignIpv6Addresses; RolePath = /eks/"},
		{
			"info: {cni: {hasOwnRole: true}}",
			"Policies = [AmazonEKSWorkerNodePolicy, AmazonEC2ContainerRegistryReadOnly]",
		},
	})
}

func TestPlanNodes(t *testing.T) {
	inputtest.Values(t, func(w selfManagedWorld) ordering.Nodes {
		plan, _ := w.plan()
		return plan.planReady("g", plan.group.sizes.Desired)
	}, inputtest.Rows{
		{"taints: {a: {effect: NoExecute}, b: {effect: PreferNoSchedule}}", "= {Group: g, Taints: [a]}"},
		{"desiredCapacity: 0", "= {}"},
		{"operatingSystem: Windows", "= {}"},
	})
}
