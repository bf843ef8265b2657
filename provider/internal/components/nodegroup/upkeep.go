package nodegroup

import (
	"math"
	"slices"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
)

// upkeep is how EKS rolls and repairs a managed group.
type upkeep struct {
	pace   UpdateConfig
	repair RepairConfig
}

func (c UpdateConfig) check() (problems input.Problems) {
	problems.Exclusive(c.MaxUnavailable, c.MaxUnavailablePercentage)
	problems.Between(c.MaxUnavailable, 1, 100)
	problems.Between(c.MaxUnavailablePercentage, 1, 100)
	return problems
}

func (c RepairConfig) check() (problems input.Problems) {
	problems.Exclusive(c.ParallelCount, c.ParallelPercentage)
	problems.Exclusive(c.UnhealthyCount, c.UnhealthyPercentage)
	problems.Between(c.ParallelCount, 1, math.MaxInt32)
	problems.Between(c.UnhealthyCount, 1, math.MaxInt32)
	problems.Between(c.ParallelPercentage, 1, 100)
	problems.Between(c.UnhealthyPercentage, 1, 100)
	for _, limit := range input.GivenIn(c.RepairLimits) {
		if !input.MayBeTrue(c.Enabled) {
			problems.Refuse(limit, "has no effect while repair is off; set nodeRepairConfig.enabled to true")
		}
	}
	return problems
}

func (a ManagedArgs) checkProvider(aws component.AWS) input.Problems {
	return slices.Concat(
		awsversion.Check(aws, awsversion.UpdateStrategy, a.UpdateConfig.V.Strategy.Meta),
		awsversion.Check(aws, awsversion.RepairThresholds, input.GivenIn(a.RepairConfig.V.RepairLimits)...),
	)
}

// sticky says which are set of the options that must be reset once the program drops them.
func (u upkeep) sticky() launchtemplate.Sticky {
	return launchtemplate.Sticky{"repair": !u.repair.Enabled.Absent(), "strategy": !u.pace.Strategy.Absent()}
}

// planUpkeep makes the removal of such an option take effect.
func planUpkeep(u upkeep, ever launchtemplate.Sticky, aws component.AWS) upkeep {
	u.repair.Enabled = u.repair.Enabled.OrIf(ever["repair"], false)
	strategy := u.pace.Strategy.OrIf(ever["strategy"], "DEFAULT")
	u.pace.Strategy = strategy.If(awsversion.Has(aws, awsversion.UpdateStrategy))
	return u
}

func (u upkeep) hasPace() bool {
	return !input.First(u.pace.MaxUnavailable, u.pace.MaxUnavailablePercentage).Absent()
}

// ignored has the strategy that EKS reports although none was sent, which the AWS provider would for ever remove.
func (u upkeep) ignored(aws component.AWS) []string {
	if u.hasPace() && u.pace.Strategy.Absent() && awsversion.Has(aws, awsversion.UpdateStrategy) {
		return []string{"updateConfig.updateStrategy"}
	}
	return nil
}

const (
	// providersTimeout is how long the AWS provider waits for a managed group's update.
	providersTimeout = time.Hour
	// perBatch allows for a launch, and for the 15 minutes that EKS gives pods to leave a node.
	perBatch       = 20 * time.Minute
	longestTimeout = 48 * time.Hour
)

// planRollTimeout fits the group at its largest. It is zero where the provider's own is enough.
func planRollTimeout(largest input.Value[int], pace UpdateConfig) time.Duration {
	atOnce := max(1, pace.MaxUnavailable.V, largest.V*pace.MaxUnavailablePercentage.V/100)
	batches := (largest.V + atOnce - 1) / atOnce
	if needed := time.Duration(batches) * perBatch; needed > providersTimeout {
		return min(needed, longestTimeout)
	}
	return 0
}
