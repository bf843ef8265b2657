package golden_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/pulumieksgo/pulumi-eks-go/tests/golden"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

var update = flag.Bool("update", false, "rewrite the tables in testdata")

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

func TestTables(t *testing.T) {
	for _, program := range programs(t) {
		for _, set := range sets {
			dir := filepath.Dir(program)
			t.Run(filepath.Base(dir)+"/"+set, func(t *testing.T) {
				t.Parallel()
				h := harness.New(t, harness.Options{})
				h.Must(h.SetConfig("defaults", set))
				h.Up(string(read(t, program)))
				h.RequireNone("nodes would not join", h.Cloud.Stranded())

				stack := h.State().Resources
				got, err := golden.Table(childrenIn(stack), stack, h.Cloud)
				h.Must(err)
				file := filepath.Join(dir, set+".yaml")
				if *update {
					h.Must(os.WriteFile(file, []byte(got), 0o644))
				}
				if want := string(read(t, file)); got != want {
					t.Errorf("%s has changed, which moves users' resources; if that is meant, run with -update\n%s", file, golden.Difference(want, got))
				}
				if !testing.Short() {
					h.RequireSettled()
				}
			})
		}
	}
}

// childrenIn keeps the components and what they declare. It leaves out dependencies, because
// a resource that several components share has those of whichever came first.
func childrenIn(stack []apitype.ResourceV3) (children []apitype.ResourceV3) {
	for _, r := range stack {
		if strings.Contains(string(r.URN.QualifiedType()), "eks:index:") {
			r.Dependencies = nil
			children = append(children, r)
		}
	}
	return children
}
