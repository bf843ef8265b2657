package nodegroup

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
)

func TestCheckRepair(t *testing.T) {
	inputtest.Checks(t, RepairConfig.check, inputtest.Rows{
		{"enabled: true, maxParallelNodesRepairedCount: 2, maxUnhealthyNodeThresholdPercentage: 100"},
		{"maxParallelNodesRepairedCount: 2", "refuse maxParallelNodesRepairedCount: repair is off"},
		{"enabled: true, maxUnhealthyNodeThresholdCount: 0", "refuse maxUnhealthyNodeThresholdCount: from 1"},
		{
			"enabled: true, maxParallelNodesRepairedCount: 2, maxParallelNodesRepairedPercentage: 5",
			"refuse maxParallelNodesRepairedPercentage: combined",
		},
	})
}

func TestAStrategyIsIgnoredUntilItHasBeenSet(t *testing.T) {
	v6, v7 := component.AWS{AWSRelease: "6.83.4"}, component.AWS{AWSRelease: "7.51.1"}
	paced, once := upkeep{pace: UpdateConfig{MaxUnavailable: input.Of(1)}}, launchtemplate.Sticky{"strategy": true}

	assert.Equal(t, []string{"updateConfig.updateStrategy"}, planUpkeep(paced, launchtemplate.Sticky{}, v7).ignored(v7))
	assert.Empty(t, planUpkeep(paced, once, v7).ignored(v7))
	assert.Equal(t, "DEFAULT", planUpkeep(paced, once, v7).pace.Strategy.V)
	assert.Empty(t, planUpkeep(paced, once, v6).ignored(v6))
	assert.True(t, planUpkeep(paced, once, v6).pace.Strategy.Absent())
}

func TestCheckWarmPool(t *testing.T) {
	check := func(a ManagedArgs) input.Problems {
		return a.checkWarmPool(a.OperatingSystem.Or(nodeos.Default).V, a.AMIID.Given)
	}
	inputtest.Checks(t, check, inputtest.Rows{
		{"warmPoolConfig: {poolState: HIBERNATED, reuseOnScaleIn: true}"},
		{"amiId: ami-1, capacityType: SPOT"},
		{"warmPoolConfig: {}, amiId: ami-1", "refuse warmPoolConfig: an image that EKS picks"},
		{"warmPoolConfig: {}, capacityType: SPOT", "refuse warmPoolConfig: spot"},
		{"warmPoolConfig: {poolState: RUNNING}, operatingSystem: Bottlerocket"},
		{
			"warmPoolConfig: {poolState: HIBERNATED}, operatingSystem: Bottlerocket",
			"refuse warmPoolConfig.poolState: Bottlerocket",
		},
	})
}
