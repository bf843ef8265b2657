package golden

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

var update = flag.Bool("update", false, "rewrite the recordings")

// ReleaseFor gives the pulumi-aws that a folder of testdata is recorded on. It is v6, where the stacks of release 0.1
// are, unless the folder is for the inputs that only v7 has.
func ReleaseFor(dir string) string {
	if strings.HasSuffix(dir, "-v7") {
		return schemas.AWS7
	}
	return schemas.AWS6
}

// Deploy previews a stack's program, deploys it and previews it again, and checks all that the plugin asked of the
// engine against the recording in file. It returns the second preview, which must show no change.
func Deploy(t *testing.T, h *harness.T, file string) harness.Result {
	t.Helper()
	firstPreview := observe(t, h, h.Preview)
	deployed := observe(t, h, h.Up)
	nextPreview := observe(t, h, h.Preview)
	h.RequireNone("a second preview shows changes", nextPreview.Changes())

	read := func(o operation) run {
		recorded, err := readRun(o, h.Cloud)
		h.Must(err)
		return recorded
	}
	got, err := writeRows(entries(read(firstPreview), read(deployed), read(nextPreview)))
	h.Must(err)
	if *update {
		h.Must(os.WriteFile(file, []byte(got), 0o644))
	}
	want, err := os.ReadFile(file)
	h.Must(err)
	if got != string(want) {
		t.Errorf("the plugin departs from %s, which can move users' resources; if that is meant, run with -update\n%s",
			file, Difference(string(want), got))
	}
	return nextPreview.Result
}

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
