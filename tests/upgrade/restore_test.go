//go:build upgrade

package upgrade

import (
	"maps"
	"net/http/httptest"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/rehearsal"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// restore puts a snapshot's resources in the sandbox, as a rehearsal does, and imports its state.
func restore(t *testing.T, h *harness.T, s snapshot) {
	t.Helper()
	for _, image := range s.Images {
		h.Cloud.AddImage(image)
	}
	h.Cloud.Resume(rehearsal.Recorded(s.Deployment.Resources), account.Saved{})
	for cluster, recorded := range s.AWSAuth {
		h.Cloud.EditAWSAuth(cluster, func(configMap sandbox.Object) { maps.Copy(configMap, recorded) })
	}
	clusters := httptest.NewServer(h.Cloud.Kubernetes())
	t.Cleanup(clusters.Close)
	h.Variables = append(h.Variables, kubeapi.EmulatorVariable+"="+clusters.URL)
	h.Must(h.Import(t.Context(), s.Deployment))
}
