package engine

import (
	"encoding/base64"
	"fmt"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// Each test here is a failure that users of pulumi-eks have reported.

func TestAGroupWithItsOwnInstanceProfileJoinsWithNoEditToTheCluster(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{configMapMode, mixedMode} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := start(t)
			h.Up(emptyClusterWith("authenticationMode: %s", mode) + nodeRole("own") + profileOf("own") +
				selfManaged("workers", `instanceProfile: "${ownProfile}"`))
			h.RequireJoined(1)
			equal(t, "the nodes' role", h.Verdict("workers").RoleARN, h.Resource(sandbox.Role, "own").State.Str("arn"))
		})
	}
}

func TestANewCustomImageRollsAManagedGroupInPlace(t *testing.T) {
	t.Parallel()
	h := start(t)
	cluster := emptyClusterWith(`version: "1.35"`)
	h.Up(cluster)
	state := eksCluster(t, h).State
	bootstrap := fmt.Sprintf("#!/bin/bash\n/etc/eks/bootstrap.sh %s --apiserver-endpoint %s --b64-cluster-ca %s\n",
		state.Str("name"), state.Str("endpoint"), state.Str("certificateAuthority.data"))
	withImage := func(id string) string {
		return cluster + fmt.Sprintf(`
  template:
    type: aws:ec2:LaunchTemplate
    properties: {imageId: %s, userData: %q}`, id, base64.StdEncoding.EncodeToString([]byte(bootstrap))) +
			managed("byAmiId", "amiId: "+id, `version: "1.35"`) +
			managed("byTemplate", `launchTemplate: {id: "${template.id}", version: $Latest}`, `version: "1.35"`)
	}
	h.Up(withImage(h.Cloud.AddImage(sandbox.Image{OS: boot.Ubuntu})))

	h.Cloud.PublishReleases()
	newer := h.Cloud.AddImage(sandbox.Image{OS: boot.Ubuntu})
	roll := []string{
		"update LaunchTemplate byAmiId-launchTemplate [imageId]", "update NodeGroup byAmiId [launchTemplate]",
		"update LaunchTemplate template [imageId]", "update NodeGroup byTemplate [launchTemplate]",
	}
	changesOnly(t, h.Preview(withImage(newer)), roll...)
	changesOnly(t, h.Up(""), roll...)
	h.RequireJoined(2)
	for _, verdict := range h.Cloud.Verdicts() {
		equal(t, verdict.Name+"'s image", verdict.Image.ID, newer)
	}
}

func TestAPrivateClusterIsDeployedAndDestroyedWithNoRouteToIt(t *testing.T) {
	t.Parallel()
	h := harness.New(t, usual(harness.Options{NoAWSCLI: true}))
	cluster := clusterWith(`privateSubnetIds: "${privateSubnets}",
      endpointPrivateAccess: true, endpointPublicAccess: false`)
	h.Up(cluster + managed("general") + selfManaged("batch"))
	h.RequireJoined(3)
	h.Refresh()
	destroyCleanly(t, h)
	equal(t, "Kubernetes calls", h.Cloud.KubernetesCalls(), 0)
}

func TestAUsersLaunchTemplateIsAttachedAndItsVersionsAreFollowed(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + `
  template:
    type: aws:ec2:LaunchTemplate
    properties: {instanceType: m6i.large}` +
		managed("latest", `launchTemplate: {id: "${template.id}", version: $Latest}`) +
		managed("default", `launchTemplate: {name: "${template.name}", version: $Default}`) + `
outputs:
  latest: ${latest.launchTemplateId} ${latest.launchTemplateVersion}
  default: ${default.launchTemplateId} ${default.launchTemplateVersion}`
	h.Up(program)
	equal(t, "templates made", len(madeByPulumi(h, sandbox.LaunchTemplate)), 1)

	roll := []string{"update LaunchTemplate template [instanceType]", "update NodeGroup latest [launchTemplate]"}
	changesOnly(t, h.Preview(edit(program, "m6i.large", "m6i.xlarge")), roll...)
	up := h.Up("")
	changesOnly(t, up, roll...)
	id := h.Resource(sandbox.LaunchTemplate, "template").ID
	equal(t, "outputs", up.Outputs, sandbox.Object{"latest": id + " 2", "default": id + " 1"})
	sameItems(t, "latest's instance type", h.Verdict("latest").InstanceTypes, "m6i.xlarge")
	sameItems(t, "default's instance type", h.Verdict("default").InstanceTypes, "m6i.large")
	h.RequireJoined(2)
	changesOnly(t, h.Preview("", "--refresh"))
}

func TestUbuntusImageIsRecognisedAndBootstrapped(t *testing.T) {
	t.Parallel()
	h := start(t)
	official := "amiId: " + h.Cloud.AddImage(sandbox.Image{OS: boot.Ubuntu})
	renamed := "amiId: " + h.Cloud.AddImage(sandbox.Image{OS: boot.Ubuntu, Name: "golden-42"})
	h.RequireFailure(h.TryPreview(emptyClusterWith("")+managed("golden", renamed)), "operatingSystem")

	h.Up(emptyClusterWith("") +
		managed("managed", official, "amiType: CUSTOM", "nodeRootVolumeSize: 50") +
		selfManaged("own", official, "nodeRootVolumeSize: 50") +
		managed("golden", renamed, "operatingSystem: Ubuntu", "nodeRootVolumeSize: 50"))
	h.RequireJoined(3)
	for _, verdict := range h.Cloud.Verdicts() {
		equal(t, verdict.Name+"'s bootstraps", verdict.Boot.Bootstraps, 1)
		equal(t, verdict.Name+"'s root device", verdict.Template.Str("blockDeviceMappings.0.deviceName"), "/dev/sda1")
	}
}
