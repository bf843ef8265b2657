package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// --target leaves out a component's State, and may leave out any of its children.

func TestWhatATargetedRerunMakesAgainIsNotMadeAThirdTime(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + managed("g", "nodeGroupName: general")
	failWait(h, sandbox.Create, sandbox.NodeGroup, program)
	h.Up("", "--target", "**nodeGroup:NodeGroup::g")
	h.RequireNone("failed in EKS", h.Cloud.Failures())
	assert.Empty(t, changesLike(h.Up(""), "replace"))

	failWait(h, sandbox.Create, sandbox.Addon, program+member("Addon", "metrics", "addonName: metrics-server"))
	h.Up("", "--target", "**addon:Addon::metrics")
	changesOnly(t, h.Up(""))
}

func TestUndoingAnEditThatTargetSkippedMovesNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := func(refresh, tag string) string {
		const properties = "addonRefresh: %s, nodeGroupOptions: {imageRefresh: %[1]s}, clusterTags: {x: %s}"
		return clusterWith(properties, refresh, tag)
	}
	h.Up(program("a", "old"))
	h.Cloud.PublishReleases()
	h.Up(program("b", "new"), "--target", eksCluster(t, h).URN)
	changesOnly(t, h.Up(program("a", "new")))
}

func TestARollThatNeverStartedIsStartedByARerun(t *testing.T) {
	t.Parallel()
	sized := func(cluster, size string) string {
		return emptyClusterWith("%s", cluster) + selfManaged("s", "nodeRootVolumeSize: "+size)
	}
	template := []string{"--target", "**LaunchTemplate::s-launchTemplate"}
	for name, c := range map[string]struct {
		cluster, size string
		before, flags []string
	}{
		"with no edit":              {cluster: "defaults: classic", size: "50"},
		"targeted":                  {size: "60", flags: append(template, "--target-dependents")},
		"after a targeted template": {size: "60", before: template},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			h.Up(sized(c.cluster, "50"))
			h.Cloud.PublishReleases()
			if c.before != nil {
				h.Up(sized(c.cluster, c.size), c.before...)
			}
			update := sandbox.Match{Op: sandbox.Update, Kind: sandbox.AutoScalingGroup}
			lift := h.Cloud.FailPartially(update, sandbox.ErrQuota)
			h.RequireFailure(h.TryUp(sized(c.cluster, c.size), c.flags...))
			lift()
			require.Zero(t, h.Resource(sandbox.AutoScalingGroup, "s").Rolls)
			h.Up("", "--refresh")
			equal(t, "rolls", h.Resource(sandbox.AutoScalingGroup, "s").Rolls, 1)
			h.RequireSettled()
		})
	}
}

// The engine tells a component nothing by which it could tell such a run from a destroy.
func TestATargetedRunThatChangesNothingWarnsOfAnEarlierFailure(t *testing.T) {
	t.Parallel()
	h := start(t)
	allowing := func(cidr string) string {
		return emptyClusterWith("endpointPrivateAccess: true, publicAccessCidrs: [%s]", cidr)
	}
	h.Up(allowing("0.0.0.0/0"))
	target := []string{"--target", eksCluster(t, h).URN}
	lift := h.Cloud.FailPartially(sandbox.Match{Op: sandbox.Update, Kind: sandbox.Cluster}, sandbox.ErrQuota)
	h.RequireFailure(h.TryUp(allowing("203.0.113.0/24"), target...))
	lift()
	h.RequireFailure(h.TryUp("", target...), "publicAccessCidrs")
	warns(t, h.Up("", target...), "did not finish its last update")
	h.RequireFailure(h.TryUp(""), "publicAccessCidrs")
}
