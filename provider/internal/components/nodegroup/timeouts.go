package nodegroup

import (
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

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
