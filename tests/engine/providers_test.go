package engine

import (
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const explicitProviders = `
  components:
    type: pulumi:providers:eks
  account:
    type: pulumi:providers:aws
    properties: {region: us-west-2}`

// everyComponent gives each kind of component the same options.
func everyComponent(clusterProperties, resourceOptions string) string {
	with := options(resourceOptions)
	return clusterWith("%s", clusterProperties) + with +
		managed("general") + with + selfManaged("batch") + with + podIdentity("catalog") + with + ebsDriver + with
}

func TestAnExplicitProviderDecidesAccountRegionAndIdentity(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Must(h.SetConfig("pulumi:disable-default-providers", []string{"*"}))
	components := everyComponent("authenticationMode: CONFIG_MAP, storageClasses: gp3",
		`providers: ["${components}", "${account}"]`)
	asAdmin := `region: eu-west-1, profile: ops, assumeRole: {roleArn: "${adminArn}"}`
	if h.Cloud.IsV7() {
		asAdmin = `region: eu-west-1, profile: ops, assumeRoles: [{roleArn: "${adminArn}"}]`
	}
	up := h.Up(components + edit(explicitProviders, "region: us-west-2", asAdmin) + `
outputs:
  kubeconfig: ${prod.kubeconfigJson}`)
	// Only the role that made the cluster can write aws-auth, so joining shows that the token was that role's.
	h.RequireJoined(3)
	for _, call := range h.Cloud.Calls(sandbox.Match{}) {
		if call.Kind != sandbox.StorageClass && call.Op != sandbox.Write {
			equal(t, "the provider of "+call.Name, call.Provider.Name, "account")
		}
	}
	contains(t, "the kubeconfig", up.Outputs.Str("kubeconfig"),
		`"--region","eu-west-1"`, `"--role","`+h.Cloud.AdminARN())
	// A profile means something only on the deployer's machine, so the deployment uses it and the output does not.
	equal(t, "the kubeconfig names a profile", strings.Contains(up.Outputs.Str("kubeconfig"), "--profile"), false)
	tokenArgs := h.Resource(sandbox.StorageClass, "prod-gp3").Provider.Config.Strs("kubeconfig.users.0.user.exec.args")
	contains(t, "the Kubernetes provider's token command", strings.Join(tokenArgs, " "), "--profile ops")
	h.RequireSettled()
	destroyCleanly(t, h)
}

func TestMovingToExplicitProvidersAndBackKeepsWhatIsHeld(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(everyComponent(adminEntry, ""))
	h.Cloud.PublishReleases()

	explicit := everyComponent(adminEntry, `providers: ["${components}", "${account}"]`) + explicitProviders
	changesOnly(t, h.Preview(explicit))
	changesOnly(t, h.Up(""))
	changesOnly(t, h.Up(everyComponent(adminEntry, "")))
	h.RequireJoined(3)
	// An entry that the stack had stopped owning would be left behind.
	h.Up(emptyClusterWith("createInstanceRole: false"))
	// The Cluster cannot tell that the nodes on its role are going, and keeps that for one update.
	h.Up("")
	sameItems(t, "principals with entries", principals(h), h.Cloud.DeployerARN())
}

func TestNothingFromTheDeployersShellEntersState(t *testing.T) {
	t.Parallel()
	const marker = "from-the-shell"
	shell := []string{"AWS_PROFILE=" + marker, "AWS_REGION=" + marker, "AWS_DEFAULT_REGION=" + marker}
	h := harness.New(t, usual(harness.Options{Env: shell}))
	h.Up(everyComponent("authenticationMode: CONFIG_MAP", ""))
	h.RequireJoined(3)
	equal(t, "the state mentions the shell", strings.Contains(stateText(h), marker), false)
}
