package switching

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/golden/probe"
)

const (
	selfManaged = `eks:NodeGroupV2 cluster: "${classic}", instanceProfile: "${profile}", `
	managed     = `eks:ManagedNodeGroup cluster: "${classic}", nodeRole: "${nodeRole}", `
	cluster     = `eks:Cluster defaults: classic, `
)

var outputOfNothing = fmt.Sprintf(`{%q: %q, value: null, dependencies: [%q]}`,
	sig.Key, sig.OutputValue, "urn:pulumi:other::other::aws:iam/role:Role::other")

func secret(value string) string {
	return fmt.Sprintf("{%q: %q, value: %s}", sig.Key, sig.Secret, value)
}

// oddInputs are programs that pulumi-eks deploys, and one thing that it sends for each. A running stack may
// have any of them, so the classic defaults must take them and send the same. "<nil>" is nothing.
var oddInputs = []struct {
	name, program string
	kind          sandbox.Kind
	path, want    string
}{
	{
		"the empty rule id of a cluster with no security groups",
		selfManaged + `nodeSecurityGroupId: "${classic.nodeSecurityGroupId}", ` +
			`clusterIngressRuleId: "${classic.clusterIngressRuleId}"`,
		sandbox.SecurityGroup, "vpcId", "<nil>",
	},
	{
		"an AL2 image with its own user data keeps its disk",
		selfManaged + `amiId: "${al2Image}", nodeUserDataOverride: "#!/bin/bash"`,
		sandbox.LaunchTemplate, "blockDeviceMappings", "[]",
	},
	{
		"a Bottlerocket image that is not called so is sized on its first disk",
		selfManaged + `amiId: "${bottlerocketImage}", nodeUserDataOverride: "[settings]", nodeRootVolumeSize: 50`,
		sandbox.LaunchTemplate, "blockDeviceMappings.0.deviceName", "/dev/xvda",
	},
	{
		"the same on a managed group",
		managed + `amiId: "${bottlerocketImage}", userData: "[settings]", diskSize: 50`,
		sandbox.LaunchTemplate, "blockDeviceMappings.0.deviceName", "/dev/xvda",
	},
	{
		"a managed Windows image gets Amazon Linux's device",
		managed + `amiId: "${windowsImage}", userData: "<powershell></powershell>", diskSize: 80`,
		sandbox.LaunchTemplate, "blockDeviceMappings.0.deviceName", "/dev/xvda",
	},
	{
		"a minimum above a desired size that is ignored",
		managed + `ignoreScalingChanges: true, scalingConfig: {minSize: 3, desiredSize: 2, maxSize: 9}`,
		sandbox.NodeGroup, "scalingConfig.minSize", "3",
	},
	{
		"the same on a self-managed group",
		selfManaged + `ignoreScalingChanges: true, minSize: 3, desiredCapacity: 2, maxSize: 9`,
		sandbox.AutoScalingGroup, "minSize", "3",
	},
	{
		"an AL2 group that its own template has kept behind the cluster",
		managed + `amiType: AL2_x86_64, releaseVersion: 1.32.0-20261101, ` +
			`launchTemplate: {id: "${template.id}", version: "1"}`,
		sandbox.NodeGroup, "version", "<nil>",
	},
	{
		"a zone without EFA makes no template",
		managed + `placementGroupAvailabilityZone: us-west-2a`,
		sandbox.NodeGroup, "launchTemplate", "<nil>",
	},
	{"an empty image id makes a template", managed + `amiId: ""`, sandbox.NodeGroup, "launchTemplate.version", "1"},
	{"empty user data makes a template", managed + `userData: ""`, sandbox.NodeGroup, "launchTemplate.version", "1"},
	{
		"EFA turned off makes a template",
		managed + `enableEfaSupport: false`,
		sandbox.NodeGroup, "launchTemplate.version", "1",
	},
	{"empty kubelet flags pin an image", managed + `kubeletExtraArgs: ""`, sandbox.NodeGroup, "version", "<nil>"},
	{
		"amiType wins over operatingSystem",
		managed + `amiType: BOTTLEROCKET_x86_64, operatingSystem: AL2023`,
		sandbox.NodeGroup, "amiType", "BOTTLEROCKET_x86_64",
	},
	{
		"gpu alone picks no image",
		managed + `gpu: true, instanceTypes: [g5.xlarge]`,
		sandbox.NodeGroup, "amiType", "<nil>",
	},
	{
		"a disk size of zero is none",
		managed + `enableIMDSv2: true, diskSize: 0`,
		sandbox.LaunchTemplate, "blockDeviceMappings", "<nil>",
	},
	{
		"IOPS and throughput of zero are none",
		selfManaged + `nodeRootVolumeSize: 30, nodeRootVolumeIops: 0, nodeRootVolumeThroughput: 0`,
		sandbox.LaunchTemplate, "blockDeviceMappings.0.ebs.volumeSize", "30",
	},
	{
		"a group of no nodes",
		selfManaged + `minSize: 0, desiredCapacity: 0, maxSize: 0`,
		sandbox.AutoScalingGroup, "maxSize", "0",
	},
	{
		"empty shorthand beside nodeGroupOptions",
		cluster + `nodeGroupOptions: {maxSize: 4}, nodePublicKey: "", nodeUserData: "", ` +
			`nodeRootVolumeSize: 0, maxSize: 0, gpu: false`,
		sandbox.AutoScalingGroup, "maxSize", "4",
	},
	{
		"a null that removes one of an add-on's defaults",
		cluster + `useDefaultVpcCni: true, kubeProxyAddonOptions: {enabled: false}, ` +
			`corednsAddonOptions: {configurationValues: {affinity: null}}`,
		sandbox.Addon, "configurationValues", `{"affinity":null}`,
	},
	{
		"the cluster's tags beat the specific ones",
		cluster + `tags: {a: general}, clusterTags: {a: specific}`,
		sandbox.Cluster, "tags.a", "general",
	},
	{
		"an AL2 image that joins through the user's script",
		selfManaged + `amiId: "${al2Image}", nodeUserData: "#!/bin/bash\n/etc/eks/bootstrap.sh prod"`,
		sandbox.LaunchTemplate, "blockDeviceMappings", "[]",
	},
	{
		"a label that the node's shell fills in",
		selfManaged + `amiId: "${al2Image}", labels: {node: "$(hostname)"}`,
		sandbox.AutoScalingGroup, "maxSize", "2",
	},
	{
		"a version that an image overrules",
		selfManaged + `amiId: "${al2023Image}", version: "1.40"`,
		sandbox.AutoScalingGroup, "maxSize", "2",
	},
	{
		"a disk size of zero",
		selfManaged + `nodeRootVolumeSize: 0`,
		sandbox.LaunchTemplate, "blockDeviceMappings.0.ebs.volumeSize", "0",
	},
	{
		"a resource as the name of a profile that nothing reads",
		cluster + `skipDefaultNodeGroup: true, instanceProfileName: "${profile}"`,
		sandbox.AutoScalingGroup, "maxSize", "<nil>",
	},
	{
		"a resource as the name of a profile",
		`eks:NodeGroupV2 cluster: "${classic}", instanceProfileName: "${profile}"`,
		sandbox.AutoScalingGroup, "maxSize", "2",
	},
	{
		"sizes with no group",
		cluster + `skipDefaultNodeGroup: true, maxSize: 0, desiredCapacity: 1`,
		sandbox.AutoScalingGroup, "maxSize", "<nil>",
	},
	{
		"a secret false drops the default group",
		cluster + `fargate: ` + secret("false"),
		sandbox.AutoScalingGroup, "maxSize", "<nil>",
	},
	{
		"a secret false leaves CoreDNS where it is",
		cluster + `useDefaultVpcCni: true, kubeProxyAddonOptions: {enabled: false}, fargate: ` + secret("false"),
		sandbox.Addon, "configurationValues", "<nil>",
	},
	{
		"a secret nothing makes the OIDC provider",
		cluster + `createOidcProvider: ` + secret("null"),
		sandbox.OpenIDConnectProvider, "clientIdLists", "[sts.amazonaws.com]",
	},
	{
		"a secret nothing buys spot",
		selfManaged + `spotPrice: ` + secret("null"),
		sandbox.LaunchTemplate, "instanceMarketOptions.marketType", "spot",
	},
	{
		"an output of nothing pins an image",
		managed + `nodeadmExtraOptions: ` + outputOfNothing,
		sandbox.NodeGroup, "amiType", "CUSTOM",
	},
	{
		"secret empty user data pins an image",
		managed + `userData: ` + secret(`""`),
		sandbox.NodeGroup, "amiType", "CUSTOM",
	},
	{
		"keys that are numbers come in their order",
		`eks:Addon cluster: "${classic}", addonName: kube-state-metrics, ` +
			`configurationValues: {ports: {a: 1, "10000": 1, "9000": 1}}`,
		sandbox.Addon, "configurationValues", `{"ports":{"9000":1,"10000":1,"a":1}}`,
	},
	{
		"a core built by hand",
		`eks:NodeGroupV2 cluster: {cluster: "${classic.eksCluster}", vpcId: "${customVpc}", ` +
			`subnetIds: ["${publicSubnets.0}"], nodeGroupOptions: {instanceProfile: "${profile}"}}`,
		sandbox.AutoScalingGroup, "vpcZoneIdentifiers", fmt.Sprint(sandbox.PublicSubnets[:1]),
	},
}

func TestOddInputsGiveWhatPulumiEKSSent(t *testing.T) {
	t.Parallel()
	plugin := probe.Start(t)
	for _, c := range oddInputs {
		t.Run(c.name, func(t *testing.T) {
			token, properties, _ := strings.Cut(c.program, " ")
			program := probe.Program{"subject": probe.Declare(t, token, properties)}
			result := plugin.Adopt(t, program, "subject").Accepted(t)
			if got := fmt.Sprint(result.Inputs(c.kind).Get(c.path)); got != c.want {
				t.Errorf("the %s's %s is %s, want %s", c.kind.Short(), c.path, got, c.want)
			}
		})
	}
}

func TestAnOutputThatHoldsFalseStillSetsACNIVariable(t *testing.T) {
	t.Parallel()
	subject := probe.Declare(t, "eks:VpcCniAddon", `clusterName: "${bare.name}", cniConfigureRpfilter: false`,
		`nodePortSupport: "${network.vpcConfig.endpointPrivateAccess}"`)
	result := probe.Start(t).Up(t, probe.Program{
		"subject": subject,
		"bare": probe.Declare(t, "eks:Cluster",
			"defaults: classic, skipDefaultNodeGroup: true, useDefaultVpcCni: true"),
		"network": probe.Declare(t, string(sandbox.Cluster),
			`roleArn: "${serviceRole.arn}", vpcConfig: {subnetIds: "${privateSubnets}"}`),
	}, "subject").Accepted(t)
	got := result.Inputs(sandbox.Addon).Str("configurationValues")
	if !strings.Contains(got, `"AWS_VPC_CNI_NODE_PORT_SUPPORT":"false"`) || strings.Contains(got, "RPFILTER") {
		t.Errorf("got %s, want the variable of the output and not that of the plain false", got)
	}
}
