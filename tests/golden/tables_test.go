package golden_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/golden"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

var sets = []string{"secure", "classic"}

func programs(t *testing.T) []string {
	t.Helper()
	files, err := filepath.Glob("testdata/*/Pulumi.yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("found no programs: %v", err)
	}
	return files
}

func read(t *testing.T, file string) []byte {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// adopted names the programs that are also recorded on a cluster that pulumi-eks seems to have made.
var adopted = []string{"control-plane", "no-inputs"}

func TestTables(t *testing.T) {
	for _, program := range programs(t) {
		dir := filepath.Dir(program)
		record := func(name string, prepare func(*harness.T)) {
			t.Run(filepath.Base(dir)+"/"+name, func(t *testing.T) {
				t.Parallel()
				h := harness.New(t, harness.Options{Sandbox: sandbox.Options{AWS: golden.ReleaseFor(dir)}})
				h.Must(h.SetProgram(string(read(t, program))))
				prepare(h)
				golden.Deploy(t, h, filepath.Join(dir, name+".yaml"))
				h.RequireNone("nodes would not join", h.Cloud.Stranded())
			})
		}
		for _, set := range sets {
			record(set, func(h *harness.T) { h.Must(h.SetConfig("defaults", set)) })
		}
		if slices.Contains(adopted, filepath.Base(dir)) {
			record("adopted", deployUntagged)
		}
	}
}

func deployUntagged(h *harness.T) {
	h.Must(h.SetConfig("defaults", "classic"))
	h.Up("")
	h.UntagClusters()
	h.Must(h.SetConfig("defaults", ""))
}
