//go:build upgrade

package upgrade

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const bareCluster = `resources:
  cluster: {type: eks:Cluster, properties: {skipDefaultNodeGroup: true}}`

func withGroup(properties string) string {
	return bareCluster + `
  batch: {type: eks:NodeGroupV2, properties: {cluster: "${cluster}", ` + properties + `}}`
}

// forEachPlugin runs a test on each release's plugin, until the test upgrades to today's.
func forEachPlugin(t *testing.T, test func(t *testing.T, h *harness.T, upgrade func())) {
	t.Parallel()
	for _, r := range releases(t) {
		t.Run(r.commit, func(t *testing.T) {
			t.Parallel()
			plugin, first := r.plugin(t), t.TempDir()
			h := harness.New(t, harness.Options{Path: []string{first}, Sandbox: sandbox.Options{AWS: r.aws}})
			h.Checkpoints = true
			link := filepath.Join(first, filepath.Base(plugin))
			h.Must(os.Symlink(plugin, link))
			test(t, h, func() {
				h.Must(os.Remove(link))
				h.Cloud.PublishReleases()
			})
		})
	}
}

func TestAFirstUpdateThatFailedIsFinishedWithItsOwnChoices(t *testing.T) {
	forEachPlugin(t, func(t *testing.T, h *harness.T, upgrade func()) {
		lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Create, Name: "cluster-coredns"}, sandbox.ErrDenied)
		h.RequireFailure(h.TryUp("resources: {cluster: {type: eks:Cluster}}"))
		lift()
		upgrade()
		assert.Equal(t, []string{"create Addon cluster-coredns"}, h.Up("").CloudChanges())
	})
}

func TestARollThatAnEarlierReleaseFailedToStartIsStarted(t *testing.T) {
	forEachPlugin(t, func(t *testing.T, h *harness.T, upgrade func()) {
		h.Up(withGroup("nodeRootVolumeSize: 50"))
		update := sandbox.Match{Op: sandbox.Update, Kind: sandbox.AutoScalingGroup}
		lift := h.Cloud.FailPartially(update, sandbox.ErrQuota)
		h.RequireFailure(h.TryUp(withGroup("nodeRootVolumeSize: 60")))
		lift()
		upgrade()
		h.RequireFailure(h.TryUp(""), "no instance refresh")
		h.Up("")
		assert.Equal(t, 1, h.Resource(sandbox.AutoScalingGroup, "batch").Rolls)
	})
}

func TestAnEditThatFailsInTheMigratingUpdateCanBeUndone(t *testing.T) {
	forEachPlugin(t, func(t *testing.T, h *harness.T, upgrade func()) {
		h.Up(withGroup("imageRefresh: a"))
		image := h.Verdict("batch").Image.ID
		upgrade()
		lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Update, Kind: sandbox.LaunchTemplate}, sandbox.ErrDenied)
		h.RequireFailure(h.TryUp(withGroup("imageRefresh: b")))
		lift()
		h.Up(withGroup("imageRefresh: a"), "--refresh")
		assert.Equal(t, image, h.Verdict("batch").Image.ID)
	})
}
