package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestARefusalDoesNotPrintAHugeScript(t *testing.T) {
	t.Parallel()
	h := start(t)
	script := strings.Repeat("echo padding;", 2<<20/13)
	refused := h.TryPreview(emptyClusterWith("") + managed("general", `preBootstrapUserData: "`+script+`"`))
	h.RequireFailure(refused, "preBootstrapUserData", "shorten it")
	for _, diagnostic := range refused.Diagnostics {
		// The YAML host quotes the program's own lines, so only what the engine says of the component counts.
		if strings.Contains(diagnostic.Message, "has a problem") {
			said, _, _ := strings.Cut(diagnostic.Message, "shorten it")
			assert.Less(t, len(said), 2000)
			return
		}
	}
	t.Error("the engine did not word the refusal as expected")
}

func TestAPreviewWarnsOfACNIThatSkipsMinorVersions(t *testing.T) {
	t.Parallel()
	h := start(t)
	pinned := func(minor int) string {
		return emptyClusterWith("vpcCniOptions: {addonVersion: v1.%d.0-eksbuild.1}", minor)
	}
	h.Up(pinned(18))
	assert.Empty(t, h.Preview(pinned(19)).Messages("warning"))
	assert.Contains(t, strings.Join(h.Preview(pinned(20)).Messages("warning"), "\n"), "one minor version at a time")
}

// The engine decides this, so docs/troubleshooting.md gives the way out.
func TestContinueOnErrorDeletesAGroupWhoseSuccessorFailed(t *testing.T) {
	t.Parallel()
	h := start(t)
	blue, green := emptyClusterWith("")+managed("blue"), emptyClusterWith("")+managed("green")
	h.Up(blue)
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Create, Kind: sandbox.NodeGroup}, sandbox.ErrDenied)

	h.RequireFailure(h.TryUp(green), "AccessDenied")
	h.RequireJoined(1)
	h.RequireFailure(h.TryUp(green, "--continue-on-error"), "AccessDenied")
	assert.Empty(t, h.Cloud.Resources(sandbox.NodeGroup))

	lift()
	h.Up(blue)
	h.RequireJoined(1)
}
