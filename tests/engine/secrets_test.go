package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// secretText is in every secret of these tests.
const secretText = "hunter2"

func secret(text string) string { return `{"fn::secret": "` + text + `"}` }

func requireHidden(t *testing.T, where, text string) {
	t.Helper()
	if at := strings.Index(text, secretText); at >= 0 {
		t.Errorf("a secret is in %s: ...%s...", where, text[max(0, at-300):min(len(text), at+100)])
	}
}

func TestSecretsReachTheCloudAndStayEncryptedInState(t *testing.T) {
	t.Parallel()
	h := start(t)
	script := secret(`#!/bin/sh\necho hunter2`)
	up := h.Up(clusterWith(`nodeUserData: %s,
      roleMappings: [{roleArn: "${adminArn}", username: %s, groups: [ops]}],
      corednsAddonOptions: {configurationValues: {corefile: %[2]s}},
      providerCredentialOpts: {profileName: %[2]s}`, script, secret(secretText)) +
		managed("general", "preBootstrapUserData: "+script, "labels: {team: "+secret(secretText)+"}") +
		selfManaged("batch", "operatingSystem: Bottlerocket",
			"bottlerocketSettings: {settings: {motd: "+secret(secretText)+"}}") +
		selfManaged("proxied", "nodeProxy: {url: "+secret("http://me:hunter2@proxy.internal:3128")+"}") + `
outputs:
  kubeconfig: ${prod.kubeconfigJson}
  name: ${prod.name}`)
	h.RequireJoined(4)
	sameItems(t, "people in aws-auth", people(t, h), secretText)
	equal(t, "general's label", h.Verdict("general").Labels["team"], secretText)
	equal(t, "batch's setting", h.Verdict("batch").Boot.Settings["motd"], any(secretText))
	equal(t, "an output that no secret went into", up.Outputs.Str("name"), eksCluster(t, h).ID)

	requireHidden(t, "the update's output", up.Printed)
	requireHidden(t, "the state", stateText(h))
	// User data is in base64, where a search would miss it.
	for _, resource := range h.State().Resources {
		if sandbox.Kind(resource.Type) == sandbox.LaunchTemplate {
			signature := sandbox.Object(resource.Inputs).Str("userData." + sig.Key)
			equal(t, "the user data of "+resource.URN.Name(), signature, sig.Secret)
		}
	}
	requireHidden(t, "a refresh's output", h.Refresh("--diff").Printed)
	requireHidden(t, "the refreshed state", stateText(h))
	h.RequireSettled()
}

func TestASecretRoleOrTagKeyStaysOutOfResourceNames(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{configMapMode, apiMode} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			const secretTags = `primarySecurityGroupTags: {"fn::secret": {hunter2: x}}`
			h.Up(emptyClusterWith("authenticationMode: %s, %s", mode, secretTags) +
				managed("general", "nodeRoleArn: "+secret(addNodeRole(h, secretText))))
			h.RequireJoined(1)
			// AWS makes ids from such values, and Pulumi cannot encrypt an id. Names are the plugin's to choose.
			for _, resource := range h.State().Resources {
				requireHidden(t, "a name", string(resource.URN))
			}
		})
	}
}

func TestTheKeysOfASecretMapStaySecretInOutputs(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(clusterWith(`nodeGroupOptions: {taints: {"fn::secret": {hunter2: {effect: PreferNoSchedule}}}},
      accessEntries: {admins: {principalArn: "${adminArn}", accessPolicies: {"fn::secret": {
        hunter2: {policyArn: "%sAmazonEKSViewPolicy", accessScope: {type: cluster}}}}}}`, policyPrefix))
	for _, resource := range h.State().Resources {
		requireHidden(t, resource.URN.Name(), fmt.Sprint(resource.URN, resource.Inputs, resource.Outputs))
	}
}

func TestARefusalNamesASecretInputWithoutQuotingIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	bad := secret("hunter2 !")
	badNetwork := clusterWith("name: %s, subnetIds: [%[1]s], proxy: %[1]s, publicAccessCidrs: [%[1]s]", bad)
	badSettings := clusterWith("version: %s, authenticationMode: %[1]s", bad)
	badGroup := managed("general", "instanceTypes: ["+bad+"]", "amiId: "+bad, "labels: {team: "+bad+"}")
	badAddon := byName(member("Addon", "ebs", "addonName: "+bad, "addonVersion: "+bad), secret("cluster-hunter2"))
	for program, inputs := range map[string][]string{
		badNetwork:                      {"name", "subnetIds[0]", "publicAccessCidrs[0]"},
		badSettings:                     {"version", "authenticationMode"},
		emptyClusterWith("") + badGroup: {"labels"},
		resources("%s", badAddon):       {"clusterName"},
	} {
		refused := h.TryPreview(program)
		h.RequireFailure(refused, inputs...)
		// The YAML host quotes the program's own lines, so only what the plugin wrote counts.
		for _, diagnostic := range refused.Diagnostics {
			if strings.Contains(diagnostic.URN, "eks:index:") || strings.Contains(diagnostic.Message, "eks:index:") {
				requireHidden(t, "a message", diagnostic.Message)
			}
		}
	}
}

func TestARefusalQuotesNothingFromInsideASecret(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith(""))
	// These come from the configuration, since the YAML host quotes the program's own lines.
	for key, value := range map[string]string{
		"flags": "--node-labels=node-role.kubernetes.io/hunter2=a", "imageType": secretText,
	} {
		_, err := h.Pulumi(t.Context(), "config", "set", "--secret", key, "--", value)
		h.Must(err)
	}
	const config = "config: {flags: {type: string, secret: true}, imageType: {type: string, secret: true}}\n"
	program := config + emptyClusterWith("")
	for path, property := range map[string]string{
		"kubeletExtraArgs": `kubeletExtraArgs: "${flags}"`,
		"amiType":          `amiType: "${imageType}"`,
		"nodeProxy.url":    `nodeProxy: {"fn::secret": {url: {"fn::fromBase64": ZnRwOi8vbWU6aHVudGVyMkBwcm94eQ==}}}`,
	} {
		refused := h.TryPreview(program + selfManaged("batch", property))
		h.RequireFailure(refused, path+"' has a problem")
		requireHidden(t, "the refusal of "+path, refused.Printed)
	}
}
