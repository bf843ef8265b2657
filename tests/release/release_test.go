//go:build release

package release

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func TestArchive(t *testing.T) {
	h, home := emptyHome(t)
	// This is the name that Pulumi asks a GitHub release for.
	name := fmt.Sprintf("pulumi-resource-eks-v%s-%s-%s.tar.gz", version.Version, runtime.GOOS, runtime.GOARCH)
	archive := filepath.Join(h.Root, "dist", name)
	sums := read(h, "dist", "pulumi-eks-go-v"+version.Version+"-checksums.txt")
	want := fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(read(h, "dist", name))), name)
	if !strings.Contains(sums, want) {
		t.Errorf("the checksums lack %q:\n%s", want, sums)
	}

	// Without --reinstall, Pulumi keeps an earlier build of the same version, and says nothing.
	installed := filepath.Join(home, "plugins", "resource-eks-v"+version.Version)
	h.Must(os.MkdirAll(installed, 0o700))
	h.Must(os.WriteFile(filepath.Join(installed, "pulumi-resource-eks"), []byte("an earlier build"), 0o600))
	_, err := h.Pulumi(t.Context(), "plugin", "install", "resource", "eks", version.Version,
		"--reinstall", "--file", archive)
	h.Must(err)
	rehearse := exec.CommandContext(t.Context(), filepath.Join(installed, "pulumi-eks-sandbox"),
		"up", filepath.Join(h.Root, "examples", "quickstart"))
	rehearse.Env = h.Env()
	if printed, err := rehearse.CombinedOutput(); err != nil || !strings.Contains(string(printed), " joins\n") {
		t.Errorf("the archive's sandbox: %v\n%s", err, printed)
	}
	doctor := exec.CommandContext(t.Context(), filepath.Join(installed, "pulumi-eks"), "doctor", "absent")
	doctor.Env = h.Env()
	if printed, _ := doctor.CombinedOutput(); !strings.Contains(string(printed), "DescribeCluster: not found") {
		t.Errorf("the archive's doctor: %s", printed)
	}
	deployQuickstart(h)
}

// TestInstallFromClone builds what is committed, so it also fails on a file that was never added.
func TestInstallFromClone(t *testing.T) {
	h, home := emptyHome(t)
	clone := t.TempDir()
	for _, command := range [][]string{
		{"git", "clone", "--quiet", "file://" + filepath.ToSlash(h.Root), clone},
		{"make", "-C", clone, "install", "PULUMI_HOME=" + home},
	} {
		if printed, err := exec.CommandContext(t.Context(), command[0], command[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", command, err, printed)
		}
	}
	h.Must(os.RemoveAll(clone))
	deployQuickstart(h)
}

// A program written with pulumi-eks's SDK asks for that project's version, and our own resources ask for ours.
func TestPluginsEntryServesEveryVersion(t *testing.T) {
	h, _ := emptyHome(t)
	h.Up(fmt.Sprintf(`
plugins:
  providers: [{name: eks, path: %q}]
resources:
  prod: {type: eks:Cluster, options: {version: 3.9.1}}
`, filepath.Join(h.Root, "bin")))
	h.RequireJoined(1)
	h.Destroy()
}

// emptyHome opens a stack that finds plugins only in a new Pulumi home, and shows that ours is not to be found yet.
func emptyHome(t *testing.T) (*harness.T, string) {
	t.Helper()
	home := t.TempDir()
	h := harness.New(t, harness.Options{
		NoPlugin: true, Env: []string{"PULUMI_HOME=" + home, "PULUMI_IGNORE_AMBIENT_PLUGINS=true"},
	}).Another("quickstart")
	h.StockHost = true // It asks the installed plugin for its schema.
	h.RequireFailure(h.TryPreview(read(h, "examples", "quickstart", "Pulumi.yaml")), "pulumi-resource-eks")
	return h, home
}

func deployQuickstart(h *harness.T) {
	h.Up("")
	h.RequireJoined(2)
	h.RequireSettled()
	h.Destroy()
	h.RequireNone("resources are left", h.Leaks())
}

func read(h *harness.T, path ...string) string {
	content, err := os.ReadFile(filepath.Join(h.Root, filepath.Join(path...)))
	h.Must(err)
	return string(content)
}
