package harness

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Leaks lists what a destroy has left and should not have. A log group with a retention is kept on purpose.
func (w *Workspace) Leaks() []string { return leaks(w.Cloud) }

// Leaks is the same for the other region.
func (n *Neighbourhood) Leaks() []string { return leaks(n.Cloud) }

func leaks(cloud *sandbox.Sandbox) []string {
	left := cloud.Leftovers()
	for _, logs := range cloud.Resources(sandbox.LogGroup) {
		if at := slices.Index(left, "LogGroup "+logs.Name()); at >= 0 && logs.State.Int("retentionInDays") > 0 {
			left = slices.Delete(left, at, at+1)
		}
	}
	return left
}
