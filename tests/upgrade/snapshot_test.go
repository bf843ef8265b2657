//go:build upgrade

package upgrade

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// snapshot is a stack's state, with its secrets in the clear, and what of the cloud the state does not tell.
type snapshot struct {
	Deployment apitype.DeploymentV3
	// AWSAuth holds the ConfigMap of each cluster that has one.
	AWSAuth map[string]sandbox.Object
	Images  []sandbox.Image
}

func takeSnapshot(t *testing.T, h *harness.T) snapshot {
	t.Helper()
	export, err := h.Pulumi(t.Context(), "stack", "export", "--show-secrets")
	h.Must(err)
	s := snapshot{AWSAuth: awsAuths(h)}
	h.Must(json.Unmarshal(export, &s))
	for i := range s.Deployment.Resources {
		// These name folders of the machine that recorded them.
		r := &s.Deployment.Resources[i]
		r.SourcePosition, r.StackTrace = "", nil
	}
	for _, group := range h.Cloud.Verdicts() {
		if group.Image.ID != "" {
			s.Images = append(s.Images, group.Image)
		}
	}
	return s
}

func awsAuths(h *harness.T) map[string]sandbox.Object {
	byCluster := map[string]sandbox.Object{}
	for _, cluster := range h.Cloud.Resources(sandbox.Cluster) {
		if configMap := h.Cloud.AWSAuth(cluster.ID); configMap != nil {
			byCluster[cluster.ID] = configMap
		}
	}
	return byCluster
}

func (s snapshot) save(h *harness.T, file string) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	h.Must(cmp.Or(json.NewEncoder(packer).Encode(s), packer.Close()))
	h.Must(os.MkdirAll(filepath.Dir(file), 0o755))
	h.Must(os.WriteFile(file, packed.Bytes(), 0o644))
}

func loadSnapshot(h *harness.T, file string) (s snapshot) {
	packed, err := os.ReadFile(file)
	h.Must(err)
	text, err := gzip.NewReader(bytes.NewReader(packed))
	h.Must(err)
	h.Must(json.NewDecoder(text).Decode(&s))
	return s
}
