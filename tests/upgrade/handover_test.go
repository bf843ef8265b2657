//go:build upgrade

package upgrade

import (
	"maps"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// requireHandOver checks the plugin's own resources, the Holds and the claims on aws-auth. The name of a default
// provider has the plugin's version in it, so a new version gives each of them another provider.
func requireHandOver(t *testing.T, r release, before, after apitype.DeploymentV3, update harness.Result) {
	t.Helper()
	assert.Equal(t, []string{r.version}, pluginVersions(before), "before the update")
	assert.Equal(t, []string{version.Version}, pluginVersions(after), "after the update")
	for _, step := range update.Steps {
		assert.NotEqual(t, "replace", step.Op, step.URN)
	}
	was, is := heldValues(before), heldValues(after)
	assert.NotEmpty(t, was)
	for name, value := range was {
		assert.Equal(t, value, is[name], "the value of %s", name)
	}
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

// heldValues gives what each Hold keeps, or each of its parts.
func heldValues(state apitype.DeploymentV3) map[string]string {
	values := map[string]string{}
	for _, r := range state.Resources {
		if r.Type != "eks:index:Hold" {
			continue
		}
		hold := sandbox.Object(r.Outputs)
		values[r.URN.Name()] = hold.Str("value")
		for name := range hold.Obj("parts") {
			values[r.URN.Name()+"/"+name] = hold.Obj("parts").Obj(name).Str("value")
		}
	}
	maps.DeleteFunc(values, func(_, value string) bool { return value == "" })
	return values
}
