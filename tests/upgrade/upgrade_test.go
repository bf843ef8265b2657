//go:build upgrade

package upgrade

import (
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

var update = flag.Bool("update", false, "record the state that each release's plugin leaves")

func TestDeployedStacksStayAsTheyAre(t *testing.T) {
	forEachStack(t, func(t *testing.T, r release, s scenario) {
		// The released plugin hides today's for as long as this link is on PATH.
		plugin, first := r.plugin(t), t.TempDir()
		link := filepath.Join(first, filepath.Base(plugin))
		h := harness.New(t, harness.Options{Path: []string{first}, Sandbox: sandbox.Options{AWS: r.aws}})
		h.Must(os.Symlink(plugin, link))
		s.deploy(t, h)
		if *update {
			takeSnapshot(t, h).save(h, r.snapshotFile(s))
		}
		h.Must(os.Remove(link))
		requireNothingMoves(t, h, r, s)
	})
}

func TestRecordedStacksStayAsTheyAre(t *testing.T) {
	forEachStack(t, func(t *testing.T, r release, s scenario) {
		h := harness.New(t, harness.Options{Sandbox: sandbox.Options{AWS: r.aws}})
		s.restore(t, h, r.snapshotFile(s))
		// Programs move on, and the components' resources must not follow.
		h.Cloud.InstallAWS(schemas.AWS7)
		requireNothingMoves(t, h, r, s)
	})
}

func forEachStack(t *testing.T, test func(*testing.T, release, scenario)) {
	t.Parallel()
	for _, r := range releases(t) {
		for _, s := range r.scenarios {
			t.Run(r.commit+"/"+s.String(), func(t *testing.T) {
				t.Parallel()
				test(t, r, s)
			})
		}
	}
}

// requireNothingMoves updates the stack with today's plugin.
func requireNothingMoves(t *testing.T, h *harness.T, r release, s scenario) {
	t.Helper()
	if s.holdsVersions() {
		// A plugin that forgot what the release held would take these. Classic groups are meant to.
		h.Cloud.PublishReleases()
	}
	before := awsAuthData(h)
	h.RequireNone("the preview shows changes", h.Preview("").CloudChanges())
	h.RequireNone("the update made changes", h.Up("").CloudChanges())
	// The plugin writes aws-auth itself, so no step would show this.
	if after := awsAuthData(h); !reflect.DeepEqual(before, after) {
		t.Fatalf("aws-auth was\n%v\nand is now\n%v", before, after)
	}
	h.RequireNone("nodes would not join", h.Cloud.Stranded())
	if got := h.AWSReleases(); !slices.Equal(got, []string{r.aws}) {
		t.Errorf("the resources have moved to pulumi-aws %q", got)
	}
	// What the update dropped from the state would show only now.
	h.RequireSettled()
}

func awsAuthData(h *harness.T) map[string]sandbox.Object {
	data := map[string]sandbox.Object{}
	for cluster, configMap := range awsAuths(h) {
		data[cluster] = configMap.Obj("data")
	}
	return data
}
