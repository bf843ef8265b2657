package engine

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestARotatedCAReachesSelfManagedNodes(t *testing.T) {
	t.Parallel()
	for _, refreshes := range []bool{false, true} {
		t.Run(fmt.Sprint("refresh ", refreshes), func(t *testing.T) {
			t.Parallel()
			h := start(t)
			h.Up(emptyClusterWith("storageClasses: {fast: {type: gp3}}, "+adminMapping) +
				selfManaged("batch") + managed("general"))
			h.Must(h.Cloud.AppendCA(eksCluster(t, h).ID))
			bundle := eksCluster(t, h).State.Str("certificateAuthority.data")
			assert.NotEqual(t, bundle, h.Verdict("batch").Boot.CA)
			h.RequireJoined(2)
			if refreshes {
				h.Refresh()
			}

			warns(t, h.Preview(""), "rotates the cluster's CA", "update-nodegroup-version", "kubeconfig")
			up := h.Up("")
			for _, step := range up.Steps {
				assert.Contains(t, []string{"same", "update", "read"}, step.Op, step.String())
			}
			equal(t, "the nodes' CA", h.Verdict("batch").Boot.CA, bundle)
			equal(t, "self-managed rolls", h.Resource(sandbox.AutoScalingGroup, "batch").Rolls, 1)
			equal(t, "managed rolls", h.Resource(sandbox.NodeGroup, "general").Rolls, 0)
			h.RequireJoined(2)

			next := h.Preview("")
			sameItems(t, "changes", next.Changes())
			assert.NotContains(t, next.Printed, "rotates")
		})
	}
}
