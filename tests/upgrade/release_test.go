//go:build upgrade

package upgrade

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// release is a line of releases.txt.
type release struct{ version, commit string }

func releases(t *testing.T) (all []release) {
	t.Helper()
	for line := range strings.SplitSeq(strings.TrimSpace(read(t, "releases.txt")), "\n") {
		fields := strings.Fields(line)
		if len(fields) != 2 {
			t.Fatalf("releases.txt has the line %q, want a version and a commit", line)
		}
		all = append(all, release{version: fields[0], commit: fields[1]})
	}
	return all
}

func (r release) snapshotFile(s scenario) string {
	return filepath.Join("released", r.version, s.String()+".json.gz")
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
