package harness

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Leaks lists what a destroy has left and should not have. A log group with a retention is kept on purpose.
func (h *T) Leaks() []string {
	left := h.Cloud.Leftovers()
	for _, logs := range h.Cloud.Resources(sandbox.LogGroup) {
		if at := slices.Index(left, "LogGroup "+logs.Name()); at >= 0 && logs.State.Int("retentionInDays") > 0 {
			left = slices.Delete(left, at, at+1)
		}
	}
	return left
}
