package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestTheMoveToAPIWaitsUntilEveryRunningNodeHasAnEntry(t *testing.T) {
	t.Parallel()
	h := start(t)
	inMode := func(mode string) string {
		return clusterWith("authenticationMode: %s", mode) + nodeRole("batchRole") +
			managed("general") + selfManaged("web") +
			selfManaged("batch", "desiredCapacity: 20", `nodeRole: "${batchRole}"`)
	}
	h.Up(inMode(configMapMode))
	group := h.Resource(sandbox.AutoScalingGroup, "batch").ID
	role := h.Resource(sandbox.Role, "batchRole").ID

	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Create, Kind: sandbox.AccessEntry}, sandbox.ErrDenied)
	h.RequireFailure(h.TryUp(inMode(mixedMode)))
	lift()
	h.Cloud.ForgetCalls()
	h.RequireFailure(h.TryPreview(inMode(apiMode)), "authenticationMode", group, role, "to its end first")
	assert.Len(t, h.Cloud.Lookups("getInstance"), 2, "one for each profile")
	h.RequireFailure(h.TryUp(""), group, role, h.Resource(sandbox.AutoScalingGroup, "web").ID)

	h.Up(inMode(mixedMode), "--exclude-dependents",
		"--exclude", "**NodeGroupV2::batch", "--exclude", "**Entry::*batch*")
	refused := h.TryUp(inMode(apiMode))
	h.RequireFailure(refused, group, role)
	assert.NotContains(t, refused.Printed, "prod-instanceRole")

	lift = h.Cloud.Fail(sandbox.Match{Op: sandbox.Lookup, Name: "getAmiIds"}, sandbox.ErrDenied)
	h.RequireFailure(h.TryPreview(""), "instance i-", role)
	lift()
	lift = h.Cloud.Fail(sandbox.Match{Op: sandbox.Lookup, Name: "getInstances"}, sandbox.ErrDenied)
	h.RequireFailure(h.TryUp(""), "looking up instances")
	lift()
	assert.Equal(t, mixedMode, eksCluster(t, h).State.Str("accessConfig.authenticationMode"))

	h.Up(inMode(mixedMode))
	h.Up(inMode(apiMode))
	h.RequireJoined(4)
	h.Cloud.ForgetCalls()
	h.RequireSettled()
	assert.Empty(t, h.Cloud.Lookups("getInstances"))
}
