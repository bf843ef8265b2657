//go:build upgrade

package upgrade

import (
	"flag"
	"reflect"
	"slices"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

var update = flag.Bool("update", false, "record the state that each release's plugin leaves")

var every = flag.Int("every", 7, "resume a migration from one checkpoint in this many")

func TestDeployedStacksStayAsTheyAre(t *testing.T) {
	forEachStack(t, func(t *testing.T, r release, s scenario) {
		plugin := r.plugin(t)
		h := harness.New(t, harness.Options{Sandbox: sandbox.Options{AWS: r.aws}})
		h.Must(h.InstallOnly(plugin, r.version))
		s.deploy(t, h)
		if *update {
			takeSnapshot(t, h).save(h, r.snapshotFile(s))
		}
		h.Must(h.Install(h.PluginFile(), version.Version))
		requireNothingMoves(t, h, r, s)
	})
}

func TestRecordedStacksStayAsTheyAre(t *testing.T) {
	forEachStack(t, func(t *testing.T, r release, s scenario) {
		requireNothingMoves(t, restored(t, r, s), r, s)
	})
}

// restored is a recorded stack, on a machine where today's plugin serves every version, as one on the PATH does.
func restored(t *testing.T, r release, s scenario) *harness.T {
	t.Helper()
	h := harness.New(t, harness.Options{Sandbox: sandbox.Options{AWS: r.aws}})
	s.restore(t, h, r.snapshotFile(s))
	// Programs move on, and the components' resources must not follow.
	h.Cloud.InstallAWS(schemas.AWS7)
	return h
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
	before, released := awsAuthData(h), h.State()
	h.RequireNone("the preview shows changes", h.Preview("").CloudChanges())
	updated := h.Up("")
	h.RequireNone("the update made changes", updated.CloudChanges())
	requireHandOver(t, r, released, h.State(), updated)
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
