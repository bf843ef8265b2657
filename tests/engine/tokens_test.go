package engine

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func startWithoutCLI(t *testing.T) *harness.T {
	t.Helper()
	return harness.New(t, usual(harness.Options{NoAWSCLI: true}))
}

// signers lists the eks providers that the plugin has added to the stack.
func signers(h *harness.T) (names []string) {
	for _, resource := range h.State().Resources {
		if strings.HasPrefix(resource.URN.Name(), "eks-aws-auth") {
			names = append(names, resource.URN.Name())
		}
	}
	return names
}

// webIdentity is a setting of the AWS provider that no kubeconfig can express. The sandbox refuses an empty token.
func webIdentity(h *harness.T, token string) map[string]any {
	return map[string]any{"roleArn": h.Cloud.AdminARN(), "webIdentityToken": token}
}

func TestRowsAndTheWaitForNodesNeedNoCLI(t *testing.T) {
	t.Parallel()
	h := startWithoutCLI(t)
	waiting := selfManaged("batch", "waitForNodes: true")
	h.Up(emptyClusterWith("authenticationMode: CONFIG_MAP, %s", adminMapping) + waiting)
	h.RequireJoined(1)
	sameItems(t, "people", people(t, h), "admin")
	h.RequireNone("providers for an AWS provider that has no settings", signers(h))
}

func TestTokensAreSignedAsAnExplicitProvider(t *testing.T) {
	t.Parallel()
	h := startWithoutCLI(t)
	// Only the role that made this cluster may use it.
	program := emptyClusterWith("authenticationMode: CONFIG_MAP, %s", aliceMapping) + through("account") + `
  account:
    type: pulumi:providers:aws
    properties: {region: us-west-2, assumeRoleWithWebIdentity: {roleArn: "${adminArn}", webIdentityToken: hunter2}}` +
		selfManaged("batch", "waitForNodes: true") + through("account")
	h.Preview(program)
	up := h.Up("")
	h.RequireJoined(1)
	equal(t, "providers for two claims", len(signers(h)), 1)
	for _, resource := range h.State().Resources {
		stored, err := json.Marshal(resource)
		h.Must(err)
		for _, secret := range []string{"hunter2", "k8s-aws-v1", sandbox.Key + "-"} {
			if resource.Type != "pulumi:providers:aws" && strings.Contains(string(stored)+up.Printed, `"`+secret) {
				t.Errorf("%s or the output shows %s", resource.URN, secret)
			}
		}
	}
	h.Refresh()

	version := h.Cloud.AWSAuth(eksCluster(t, h).ID).Str("metadata.resourceVersion")
	changes := strings.Join(h.Up(edit(program, "hunter2", "renewed")).Changes(), "\n")
	contains(t, "the changes", changes, signers(h)[0]+" [awsSettings]")
	equal(t, "a claim is among "+changes, strings.Contains(changes, "AwsAuthClaim"), false)
	equal(t, "aws-auth's version", h.Cloud.AWSAuth(eksCluster(t, h).ID).Str("metadata.resourceVersion"), version)
	destroyCleanly(t, h)
}

func TestClaimsMoveBetweenProvidersUntouched(t *testing.T) {
	t.Parallel()
	h := startWithoutCLI(t)
	h.Up(emptyClusterWith("authenticationMode: CONFIG_MAP, %s", adminMapping))
	h.Cloud.ForgetCalls()
	for _, key := range []any{sandbox.Key, nil} {
		h.Must(h.SetConfig("aws:accessKey", key))
		h.Must(h.SetConfig("aws:secretKey", key))
		for _, change := range h.Up("").Changes() {
			contains(t, "a change", change, "eks-aws-auth")
		}
		equal(t, "there is a provider for the keys", len(signers(h)) == 1, key != nil)
	}
	equal(t, "Kubernetes calls", h.Cloud.KubernetesCalls(), 0)
}

func TestTheLastClaimIsDeletedWithFreshSettings(t *testing.T) {
	t.Parallel()
	const setting = "aws:assumeRoleWithWebIdentity"
	h := startWithoutCLI(t)
	h.Must(h.SetConfig(setting, webIdentity(h, "first")))
	program := emptyClusterWith("%s", aliceMapping)
	h.Up(program)
	// This leaves settings in the state that no longer work, as time would.
	h.Must(h.SetConfig(setting, webIdentity(h, "")))
	h.Up(program)
	h.RequireFailure(h.TryRefresh(), "no token could be signed", "AWS CLI")

	h.Must(h.SetConfig(setting, webIdentity(h, "fresh")))
	h.Up(edit(program, aliceMapping, ""))
	h.RequireNone("people", people(t, h))
}

func TestADestroyThatRunsTheProgramRenewsTheSettings(t *testing.T) {
	t.Parallel()
	const setting = "aws:assumeRoleWithWebIdentity"
	h := startWithoutCLI(t)
	h.Must(h.SetConfig(setting, webIdentity(h, "first")))
	h.Up(emptyClusterWith("authenticationMode: CONFIG_MAP"))
	rowsBefore := len(roleRows(t, h))

	// A claim on another stack's cluster is not deleted with it, and so must reach the cluster.
	team := h.Another("team")
	team.Must(team.SetConfig(setting, webIdentity(h, "first")))
	team.Up(resources("%s", byName(selfManaged("batch"), eksCluster(t, h).ID)))
	equal(t, "rows with the group", len(roleRows(t, h)), rowsBefore+1)
	team.Must(team.SetConfig(setting, webIdentity(h, "")))
	team.Up("")
	team.RequireFailure(team.TryRefresh(), "no token could be signed")

	team.Must(team.SetConfig(setting, webIdentity(h, "fresh")))
	team.Destroy("--run-program")
	equal(t, "rows without the group", len(roleRows(t, h)), rowsBefore)
}
