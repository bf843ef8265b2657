package harness

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// UntagClusters removes the tag that names each cluster's defaults, and what remembers it in each format.
// The next update then takes the clusters for ones that pulumi-eks made.
func (h *T) UntagClusters() {
	h.t.Helper()
	untag := func(properties sandbox.Object) {
		const tag = "pulumi-eks-go/defaults"
		delete(properties.Obj("tags"), tag)
		delete(properties.Obj("tagsAll"), tag)
	}
	state := h.State()
	state.Resources = slices.DeleteFunc(state.Resources, func(r apitype.ResourceV3) bool {
		return r.Type == "eks:index:Hold" && strings.HasSuffix(r.URN.Name(), "-birth")
	})
	for _, r := range state.Resources {
		for _, stored := range []string{"__state.intent", "__result.intent"} {
			delete(sandbox.Object(r.Outputs).Obj(stored), "birth")
		}
		if sandbox.Kind(r.Type) == sandbox.Cluster {
			untag(r.Inputs)
			untag(r.Outputs)
			h.Must(h.Cloud.Edit(sandbox.Cluster, string(r.ID), untag))
		}
	}
	h.Must(h.Import(h.t.Context(), state))
}
