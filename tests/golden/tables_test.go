package golden_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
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
					t.Errorf("%s has changed, which moves users' resources; if that is meant, run with -update\n%s", file, difference(want, got))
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

// difference shows, for each row that is in only one table, the lines that the other's row of that name lacks.
func difference(want, got string) string {
	var text strings.Builder
	show := func(sign, table, other string) {
		others := strings.Split(other, "\n- ")
		for row := range strings.SplitSeq(table, "\n- ") {
			if slices.Contains(others, row) {
				continue
			}
			lines, shared := strings.Split(row, "\n"), []string{}
			if at := slices.IndexFunc(others, func(o string) bool { return strings.HasPrefix(o, lines[0]+"\n"+lines[1]) }); at >= 0 {
				shared = strings.Split(others[at], "\n")
			}
			fmt.Fprintln(&text, sign, lines[0])
			for _, line := range lines[1:] {
				if !slices.Contains(shared, line) {
					fmt.Fprintln(&text, sign, line)
				}
			}
		}
	}
	show("-", want, got)
	show("+", got, want)
	return text.String()
}
