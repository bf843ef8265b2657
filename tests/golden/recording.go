package golden

import (
	"path/filepath"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// Record previews a stack's program, deploys it and previews it again, and returns all that the plugin asked of the
// engine. The second preview must show no change.
func Record(t *testing.T, h *harness.T) Recording {
	t.Helper()
	firstPreview := observe(t, h, h.Preview)
	deployed := observe(t, h, h.Up)
	nextPreview := observe(t, h, h.Preview)
	h.RequireNone("a second preview shows changes", nextPreview.Changes())
	h.RequireNone("nodes would not join", h.Cloud.Stranded())

	read := func(o operation) run {
		recorded, err := readRun(o, h.Cloud)
		h.Must(err)
		return recorded
	}
	return newRecording(read(firstPreview), read(deployed), read(nextPreview))
}

// YAML is the same text for equal recordings.
func (r Recording) YAML() (string, error) { return write(r) }

// operation is a preview or an update, with the calls that passed through the engine.
type operation struct {
	harness.Result
	calls []call
}

func observe(t *testing.T, h *harness.T, perform func(string, ...string) harness.Result) operation {
	t.Helper()
	log := filepath.Join(t.TempDir(), "grpc.jsonl")
	h.Setenv("PULUMI_DEBUG_GRPC", log)
	defer h.Setenv("PULUMI_DEBUG_GRPC", "")
	result := perform("")
	calls, err := readCalls(log)
	h.Must(err)
	return operation{result, calls}
}
