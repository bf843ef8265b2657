//go:build upgrade

package upgrade

import (
	"maps"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// requireHandOver checks the plugin's own resources. The Holds have given way to States, and the claims on aws-auth
// have another provider, since the name of a default one has the plugin's version in it.
func requireHandOver(t *testing.T, r release, before, after apitype.DeploymentV3, update harness.Result) {
	t.Helper()
	assert.Equal(t, []string{r.version}, pluginVersions(before), "before the update")
	assert.NotContains(t, pluginVersions(after), r.version, "after the update")
	for _, step := range update.Steps {
		assert.NotEqual(t, "replace", step.Op, step.URN)
	}
	assert.NotEmpty(t, holds(before))
	assert.Empty(t, holds(after))
}

// pluginVersions lists the versions of the providers that the plugin's own resources have.
func pluginVersions(state apitype.DeploymentV3) []string {
	versions, used := map[string]string{}, map[string]bool{}
	for _, r := range state.Resources {
		versions[string(r.URN)+"::"+string(r.ID)] = sandbox.Object(r.Inputs).Str("version")
		if r.Type.Package() == "eks" && r.Custom {
			used[versions[r.Provider]] = true
		}
	}
	return slices.Sorted(maps.Keys(used))
}

func holds(state apitype.DeploymentV3) []apitype.ResourceV3 {
	isOther := func(r apitype.ResourceV3) bool { return r.Type != "eks:index:Hold" }
	return slices.DeleteFunc(slices.Clone(state.Resources), isOther)
}
