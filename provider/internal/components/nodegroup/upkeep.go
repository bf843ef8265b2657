package nodegroup

import (
	"math"
	"slices"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
)

// upkeep is how EKS rolls and repairs a managed group, and what it keeps in reserve.
type upkeep struct {
	pace    UpdateConfig
	repair  RepairConfig
	reserve input.Value[WarmPool]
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
	for _, override := range c.Overrides.V {
		problems.Between(override.Wait, 1, math.MaxInt32)
	}
	for _, limit := range input.GivenIn(c.RepairLimits) {
		if !input.MayBeTrue(c.Enabled) {
			problems.Refuse(limit, "has no effect while repair is off; set nodeRepairConfig.enabled to true")
		}
	}
	return problems
}

// https://docs.aws.amazon.com/eks/latest/userguide/warm-pools-managed-node-groups.html
func (a ManagedArgs) checkWarmPool(system nodeos.OS, hasOwnImage bool) (problems input.Problems) {
	pool := a.WarmPool.V
	problems.Between(pool.Min, 0, math.MaxInt32)
	problems.Between(pool.Prepared, groupsMaximum, math.MaxInt32)
	if a.WarmPool.Given && hasOwnImage {
		problems.Refuse(a.WarmPool, "needs an image that EKS picks, and this group names its own; remove one of them")
	}
	if a.WarmPool.Given && a.CapacityType.V == "SPOT" {
		problems.Refuse(a.WarmPool, "cannot hold spot instances; remove it, or set capacityType to ON_DEMAND")
	}
	hibernates := pool.State.If(pool.State.V == "HIBERNATED")
	for _, resumes := range []input.Meta{hibernates.Meta, input.IfTrue(pool.Reuse).Meta} {
		if resumes.Given && system.Traits().JoinsOnce {
			problems.Refuse(resumes, "does not work on %s; remove it", system)
		}
	}
	return problems
}

// groupsMaximum is the prepared capacity that follows the group's maxSize.
const groupsMaximum = -1

func (a ManagedArgs) checkProvider(aws component.AWS) input.Problems {
	return slices.Concat(
		awsversion.Check(aws, awsversion.UpdateStrategy, a.UpdateConfig.V.Strategy.Meta),
		awsversion.Check(aws, awsversion.RepairThresholds, input.GivenIn(a.RepairConfig.V.RepairLimits)...),
		awsversion.Check(aws, awsversion.WarmPool, a.WarmPool.Meta),
	)
}

// sticky says which are set of the options that must be reset once the program drops them.
func (u upkeep) sticky() launchtemplate.Sticky {
	return launchtemplate.Sticky{
		"repair": !u.repair.Enabled.Absent(), "strategy": !u.pace.Strategy.Absent(),
		"preparedCapacity": !u.reserve.V.Prepared.Absent(),
	}
}

// planUpkeep makes the removal of such an option take effect.
func planUpkeep(u upkeep, ever launchtemplate.Sticky, aws component.AWS) upkeep {
	u.repair.Enabled = u.repair.Enabled.OrIf(ever["repair"], false)
	u.reserve.V.Prepared = u.reserve.V.Prepared.OrIf(ever["preparedCapacity"], groupsMaximum)
	strategy := u.pace.Strategy.OrIf(ever["strategy"], "DEFAULT")
	u.pace.Strategy = strategy.If(awsversion.Has(aws, awsversion.UpdateStrategy))
	return u
}

// withDefaults spells them out, since EKS keeps a field that an update leaves out.
func (p WarmPool) withDefaults() WarmPool {
	return WarmPool{p.Min.Or(0), p.Prepared, p.State.Or("STOPPED"), p.Reuse.Or(false)}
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
