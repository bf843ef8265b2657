package nodes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/golden/probe"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const sharedOptions = `
  instanceTypes: [m6i.large],
  nodeRootVolumeSize: 80, nodeRootVolumeIops: 4000, nodeRootVolumeThroughput: 250, nodeRootVolumeKmsKeyId: "${key.arn}",
  extraVolumes: [{deviceName: /dev/xvdf, volumeSize: 500}],
  metadataOptions: {httpPutResponseHopLimit: 2},
  extraNodeSecurityGroupIds: ["${database.id}"],
  capacityReservation: {id: cr-0123456789abcdef0},
  tags: {workload: web},
  autoScalingGroupTags: {scaled: "yes"},
  labels: {role: web},
  kubeletExtraArgs: --max-pods=58,
  preBootstrapUserData: "#!/bin/bash\nlogger 'costs $5'\n"`

func TestAnOptionMeansTheSameOnEveryKindOfGroup(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	h.Up(fmt.Sprintf(`
resources:
  key:
    type: aws:kms:Key
    properties: {policy: '{"Statement":[{"Effect":"Allow","Principal":"*","Action":"kms:*","Resource":"*"}]}'}
  database: {type: "aws:ec2:SecurityGroup", properties: {vpcId: %s}}
  prod: {type: "eks:Cluster", properties: {tags: {team: platform}, nodeGroupOptions: {%s}}}
  managed: {type: "eks:ManagedNodeGroup", properties: {cluster: "${prod}", %[2]s}}
  selfManaged: {type: "eks:NodeGroupV2", properties: {cluster: "${prod}", %[2]s}}
`, sandbox.DefaultVPC, strings.ReplaceAll(sharedOptions, "\n", "")))
	h.RequireJoined(3)
	h.RequireNone("groups cannot talk", h.Cloud.Unreachable())

	for _, v := range h.Cloud.Verdicts() {
		const reservation = "capacityReservationSpecification.capacityReservationTarget"
		for path, want := range map[string]string{
			"instanceType":                            "[m6i.large]",
			"blockDeviceMappings.*.ebs.volumeSize":    "[80 500]",
			"blockDeviceMappings.*.ebs.volumeType":    "[gp3 gp3]",
			"blockDeviceMappings.*.ebs.encrypted":     "[true true]",
			"blockDeviceMappings.0.ebs.iops":          "[4000]",
			"blockDeviceMappings.0.ebs.throughput":    "[250]",
			"blockDeviceMappings.0.ebs.kmsKeyId":      fmt.Sprint(h.Resource(sandbox.KMSKey, "key").State.All("arn")),
			"metadataOptions.httpTokens":              "[required]",
			"metadataOptions.httpPutResponseHopLimit": "[2]",
			"tagSpecifications.*.resourceType":        "[instance volume network-interface]",
			"tagSpecifications.*.tags.team":           "[platform platform platform]",
			"tagSpecifications.*.tags.workload":       "[web web web]",

			reservation + ".capacityReservationId": "[cr-0123456789abcdef0]",
		} {
			if got := fmt.Sprint(v.Template.All(path)); got != want {
				t.Errorf("%s has %s = %s, want %s", v.Name, path, got, want)
			}
		}
		database := h.Resource(sandbox.SecurityGroup, "database").ID
		isScript := func(words []string) bool { return slices.Equal(words, []string{"logger", "costs $5"}) }
		for what, holds := range map[string]bool{
			"the extra security group": slices.Contains(v.SecurityGroups, database),
			"the label":                v.Labels["role"] == "web",
			"the kubelet flag":         slices.Contains(v.Boot.KubeletFlags, "--max-pods=58"),
			"the script":               slices.ContainsFunc(v.Boot.Commands, isScript),
		} {
			if !holds {
				t.Errorf("%s lacks %s", v.Name, what)
			}
		}
	}
	for _, scaling := range h.Cloud.Resources(sandbox.AutoScalingGroup) {
		keys := scaling.State.All("tags.*.key")
		if !slices.Contains(keys, "scaled") || !slices.Contains(keys, "workload") {
			t.Errorf("%s has only the tags %v", scaling.ID, keys)
		}
	}
	if h.Verdict("managed").Template.Has("imageId") {
		t.Error("a script and a kubelet flag took the managed group off the image that EKS picks")
	}
	h.RequireSettled()
	h.Destroy()
	h.RequireNone("a destroy left resources", h.Leaks())
}

func TestSizesThatAreLeftOutFitThoseThatAreGiven(t *testing.T) {
	t.Parallel()
	plugin := probe.Start(t)
	for given, want := range map[string]string{
		"":               "1 2 2",
		"minSize: 3":     "3 3 3",
		"minSize: 0":     "0 2 2",
		"maxSize: 1":     "1 1 1",
		"desiredSize: 5": "1 5 5",
		"desiredSize: 0": "0 0 2",
	} {
		managedGroup := group(t, managed, "scalingConfig: {"+given+"}")
		sizes := plugin.Up(t, managedGroup, "workers").Accepted(t).Inputs(sandbox.NodeGroup).Obj("scalingConfig")
		selfManagedGroup := group(t, selfManaged, strings.Replace(given, "desiredSize", "desiredCapacity", 1))
		own := plugin.Up(t, selfManagedGroup, "workers").Accepted(t).Inputs(sandbox.AutoScalingGroup)
		for kind, got := range map[string]string{
			managed:     fmt.Sprint(sizes["minSize"], sizes["desiredSize"], sizes["maxSize"]),
			selfManaged: fmt.Sprint(own["minSize"], own["desiredCapacity"], own["maxSize"]),
		} {
			if got != want {
				t.Errorf("%s with {%s} has the sizes %s, want %s", kind, given, got, want)
			}
		}
	}
}
