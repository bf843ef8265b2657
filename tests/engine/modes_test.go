package engine

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestAClusterMovesFromAwsAuthToAccessEntriesWithNoNodeLosingAccess(t *testing.T) {
	t.Parallel()
	h := start(t)
	inMode := func(mode, admins string) string {
		return clusterWith(`authenticationMode: %s, privateSubnetIds: "${privateSubnets}",
      fargateProfiles: {jobs: {selectors: [{namespace: jobs}]}}, %s`, mode, admins) +
			nodeRole("shared", "path: /eks/") + managed("general") + selfManaged("batch") +
			managed("sharing", `nodeRole: "${shared}"`) + selfManaged("sharingToo", `nodeRole: "${shared}"`)
	}
	const groups = 6
	h.Up(inMode(configMapMode, adminMapping))
	h.RequireJoined(groups)
	h.RequireFailure(h.TryPreview(inMode(apiMode, adminEntry)), "authenticationMode", "deploy API_AND_CONFIG_MAP first")
	h.RequireFailure(h.TryUp(""), "authenticationMode")

	losesNothing(t, h.Preview(inMode(mixedMode, adminMapping)))
	losesNothing(t, h.Up(""))
	h.RequireJoined(groups)
	sameItems(t, "people in the mixed mode", people(t, h), "admin")

	losesNothing(t, h.Up(inMode(apiMode, adminEntry)))
	h.RequireJoined(groups)
	find(t, h, sandbox.AccessPolicyAssociation, "principalArn", h.Cloud.AdminARN())

	h.Cloud.ForgetCalls()
	h.RequireFailure(h.TryPreview(inMode(mixedMode, adminEntry)), "authenticationMode", "cannot go back")
	// With the mode left out, the cluster keeps the one that it has.
	sameItems(t, "changes", h.Preview(edit(inMode(apiMode, adminEntry), "authenticationMode: API, ", "")).Changes())
	destroyCleanly(t, h)
	equal(t, "Kubernetes calls in API mode", h.Cloud.KubernetesCalls(), 0)
}

func TestInputsThatAModeHasNoPlaceForAreRefused(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.RequireFailure(h.TryPreview(clusterWith("authenticationMode: API, %s, %s", adminMapping, aliceMapping)),
		"roleMappings", "userMappings", "move them to accessEntries")
	needsEntries := clusterWith(`authenticationMode: CONFIG_MAP, bootstrapClusterCreatorAdminPermissions: false,
      autoMode: {enabled: true}, %s`, adminEntry)
	h.RequireFailure(h.TryPreview(needsEntries),
		"accessEntries", "autoMode.enabled", "bootstrapClusterCreatorAdminPermissions")
}
