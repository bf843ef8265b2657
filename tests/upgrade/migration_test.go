//go:build upgrade

package upgrade

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// forEachFormat runs a test on each release's stack of every component. Newer images and add-ons are out, so a choice
// that the migration loses shows as a change in AWS.
func forEachFormat(t *testing.T, test func(*testing.T, *harness.T)) {
	t.Parallel()
	for _, r := range releases(t) {
		t.Run(r.commit, func(t *testing.T) {
			t.Parallel()
			h := restored(t, r, r.scenarios[0])
			h.Cloud.PublishReleases()
			h.Cloud.ForgetCalls()
			test(t, h)
		})
	}
}

func requireMigratedUntouched(t *testing.T, h *harness.T) {
	t.Helper()
	for _, op := range []sandbox.Op{sandbox.Create, sandbox.Update, sandbox.Delete} {
		require.Empty(t, h.Cloud.Calls(sandbox.Match{Op: op}))
	}
	assert.Empty(t, holds(h.State()))
	h.RequireSettled()
}

// A killed update leaves the last checkpoint that it wrote.
func TestAMigrationResumesFromEveryCheckpoint(t *testing.T) {
	forEachFormat(t, func(t *testing.T, h *harness.T) {
		checkpoints := h.UpKeepingCheckpoints()
		assert.Greater(t, len(checkpoints), 20)
		for i, checkpoint := range checkpoints {
			if i%*every != 0 {
				continue
			}
			t.Logf("from checkpoint %d of %d", i, len(checkpoints))
			h.GoBackTo(checkpoint)
			h.Up("")
			requireMigratedUntouched(t, h)
		}
	})
}

func TestAMigrationRunsFromASavedPlan(t *testing.T) {
	forEachFormat(t, func(t *testing.T, h *harness.T) {
		h.Setenv("PULUMI_EXPERIMENTAL", "true")
		plan := filepath.Join(t.TempDir(), "plan.json")
		h.Preview("", "--save-plan", plan)
		h.Up("", "--plan", plan)
		requireMigratedUntouched(t, h)
	})
}

func TestAMigrationCanBeTargeted(t *testing.T) {
	forEachFormat(t, func(t *testing.T, h *harness.T) {
		released := h.State()
		for _, r := range released.Resources {
			isComponent := r.Type.Package() == "eks" && !r.Custom && r.URN.QualifiedType() == r.Type
			if !isComponent && sandbox.Kind(r.Type) != sandbox.Cluster {
				continue
			}
			t.Logf("targeting %s", r.URN.Name())
			h.Must(h.Import(t.Context(), released))
			// The engine cannot leave out a resource whose provider has a new version, such as a claim on aws-auth.
			if targeted := h.TryUp("", "--target", string(r.URN), "--target-dependents"); targeted.Err != nil {
				h.RequireFailure(targeted, "AwsAuthClaim", "a change of providers mixed with --target")
			}
			h.Up("")
			requireMigratedUntouched(t, h)
		}
	})
}

// The engine deletes a resource through the provider that made it, so CHANGELOG.md asks users to keep that installed.
func TestAMigrationEndsOnceTheEarlierPluginIsInstalled(t *testing.T) {
	forEachFormat(t, func(t *testing.T, h *harness.T) {
		earlier := pluginVersions(h.State())[0]
		h.Must(h.InstallOnly(h.PluginFile(), version.Version))
		h.RequireFailure(h.TryUp(""), fmt.Sprint("v", earlier))
		h.Must(h.Install(h.PluginFile(), earlier))
		h.Up("")
		requireMigratedUntouched(t, h)
	})
}
