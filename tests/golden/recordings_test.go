package golden_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/golden"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

var update = flag.Bool("update", false, "rewrite the recordings")

// variant is a way to deploy a program of testdata.
type variant struct {
	name, defaults, aws string
	// untagged takes the cluster for one that pulumi-eks made.
	untagged bool
}

var today = variant{name: "secure-v3", defaults: "secure-v3", aws: schemas.AWS7}

// older lists a program's other variants. Each is recorded as its difference from the one before.
func older(dir string) []variant {
	v2 := variant{"secure-v2", "secure-v2", schemas.AWS7, false}
	if golden.NeedsV7(dir) {
		return []variant{v2, {"secure", "secure", schemas.AWS7, false}, {"classic", "classic", schemas.AWS7, false}}
	}
	// Stacks with the older sets began on v6, and stay there until they ask to move.
	variants := []variant{
		v2,
		{"v6", "secure-v2", schemas.AWS6, false},
		{"secure", "secure", schemas.AWS6, false},
		{"classic", "classic", schemas.AWS6, false},
	}
	if slices.Contains([]string{"control-plane", "no-inputs"}, filepath.Base(dir)) {
		variants = append(variants, variant{"adopted", "classic", schemas.AWS6, true})
	}
	return variants
}

func (v variant) record(t *testing.T, dir string) recorded {
	t.Helper()
	h := harness.New(t, harness.Options{Sandbox: sandbox.Options{AWS: v.aws}})
	golden.Load(h, dir, v.defaults)
	if v.untagged {
		h.Up("")
		h.UntagClusters()
		h.Must(h.SetConfig("defaults", ""))
	}
	return recorded{golden.Record(t, h), filepath.Join(dir, v.name+".yaml")}
}

func TestRecordingsOfPrograms(t *testing.T) {
	t.Parallel()
	const plainDir = "testdata/no-inputs"
	plain := today.record(t, plainDir)
	plain.check(t, "", plain.Recording)
	for _, program := range programs(t) {
		dir := filepath.Dir(program)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			last := plain
			if dir != plainDir {
				last = today.record(t, dir)
				last.check(t, plain.file, last.Beside(plain.Recording))
			}
			for _, v := range older(dir) {
				next := v.record(t, dir)
				next.check(t, last.file, next.Since(last.Recording))
				last = next
			}
		})
	}
}

func TestRecordingsOfExamples(t *testing.T) {
	t.Parallel()
	const plainName = "quickstart"
	plain := recordExample(t, plainName)[0]
	plain.check(t, "", plain.Recording)
	for _, name := range slices.DeleteFunc(harness.YAMLExamples(t), func(n string) bool { return n == plainName }) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, project := range recordExample(t, name) {
				project.check(t, plain.file, project.Beside(plain.Recording))
			}
		})
	}
}

func recordExample(t *testing.T, name string) (projects []recorded) {
	t.Helper()
	for h := range harness.ExampleStacks(t, name, harness.Options{Sandbox: sandbox.Options{AWS: today.aws}}) {
		projects = append(projects, recorded{golden.Record(t, h), filepath.Join("examples", h.Project+".yaml")})
	}
	return projects
}

// recorded is what the plugin did just now, and the file that must say so.
type recorded struct {
	golden.Recording
	file string
}

// check holds the file to what is left of the recording beside that of the file base, if there is one.
func (r recorded) check(t *testing.T, base string, left golden.Recording) {
	t.Helper()
	got, err := left.YAML()
	require.NoError(t, err)
	if base != "" {
		got = "# What differs from " + strings.TrimPrefix(base, filepath.Dir(r.file)+"/") + ".\n" + got
	}
	if *update {
		require.NoError(t, os.WriteFile(r.file, []byte(got), 0o644))
	}
	if want := string(read(t, r.file)); got != want {
		t.Errorf("the plugin departs from %s, which can move users' resources:\n%s\nIf that is meant, run %s",
			r.file, golden.Difference(want, got), "`make recordings`")
	}
}

func programs(t *testing.T) []string {
	t.Helper()
	files, err := filepath.Glob("testdata/*/Pulumi.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	return files
}

func read(t *testing.T, file string) []byte {
	t.Helper()
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	return text
}
