//go:build upgrade

package upgrade

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// release is a line of releases.txt, and the stacks that stand for those of its users.
type release struct {
	commit, version string
	// aws is the release of pulumi-aws that the stacks are deployed on.
	aws       string
	scenarios []scenario
}

var described = []release{
	{"ef06945", "0.1.0", schemas.AWS6, []scenario{
		{"every-component", "secure"}, {"every-component", "classic"},
		{"serverless", "secure"}, {"serverless", "classic"},
		{"edited", "secure"}, {"edited", "classic"}, {"edited", adopted},
	}},
	{"6806a96", "0.1.0", schemas.AWS7, []scenario{
		{"every-component", "secure-v2"}, {"serverless", "secure-v2"}, {"platform", "secure-v2"},
		{"edited", "secure-v2"}, {"edited", adopted},
	}},
}

func releases(t *testing.T) (all []release) {
	t.Helper()
	for _, commit := range strings.Fields(read(t, "releases.txt")) {
		i := slices.IndexFunc(described, func(r release) bool { return r.commit == commit })
		if i < 0 {
			t.Fatalf("releases.txt has %s, and release_test.go gives it no scenarios", commit)
		}
		all = append(all, described[i])
	}
	return all
}

func (r release) snapshotFile(s scenario) string {
	return filepath.Join("released", r.commit, s.String()+".json.gz")
}

// plugin returns the path of the release's plugin. It skips the test if the clone cannot build one.
func (r release) plugin(t *testing.T) string {
	t.Helper()
	file, err := filepath.Abs(filepath.Join("..", "..", "bin", "released", r.commit, "pulumi-resource-eks"))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(file); err == nil {
		return file
	}
	if exec.Command("git", "cat-file", "-e", r.commit+"^{commit}").Run() != nil {
		t.Skipf("this clone lacks the commit %s", r.commit)
	}
	t.Fatalf("%s is missing: run `make released`", file)
	return ""
}
