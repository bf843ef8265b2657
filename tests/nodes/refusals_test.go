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

const (
	managed      = "eks:ManagedNodeGroup"
	selfManaged  = "eks:NodeGroupV2"
	defaultGroup = "eks:Cluster"
)

// group declares a group of a kind, called workers, on a cluster with the given properties.
func group(t *testing.T, kind, properties string, cluster ...string) probe.Program {
	t.Helper()
	base := `version: "1.35", skipDefaultSecurityGroups: true, privateSubnetIds: "${privateSubnets}"`
	if kind == defaultGroup {
		all := slices.Concat([]string{base, "nodeGroupOptions: {" + properties + "}"}, cluster)
		return probe.Program{"workers": probe.Declare(t, kind, all...)}
	}
	return probe.Program{
		"prod":    probe.Declare(t, "eks:Cluster", append([]string{base, "skipDefaultNodeGroup: true"}, cluster...)...),
		"workers": probe.Declare(t, kind, `cluster: "${prod}"`, properties),
	}
}

// mistake is a group's properties, the path at which they are refused, and words of the fix.
type mistake struct{ properties, path, fix string }

var onEveryKind = []mistake{
	{
		`labels: {node-role.kubernetes.io/worker: "true"}`,
		`labels["node-role.kubernetes.io/worker"]`,
		"use a prefix of your own",
	},
	{`labels: {team: "a b"}`, "labels.team", "use at most 63 letters"},
	{
		`kubeletExtraArgs: "--node-labels=node-role.kubernetes.io/worker=true"`,
		"kubeletExtraArgs",
		"use a prefix of your own",
	},
	{`kubeletExtraArgs: "--max-pods='58"`, "kubeletExtraArgs", "close it"},
	{`instanceTypes: [m6i.large, m7g.large]`, "instanceTypes[1]", "split the group"},
	{`instanceTypes: [m6i.large, m6i.huge]`, "instanceTypes[1]", "choose one that it has"},
	{`amiId: "${armImage}"`, "amiId", "or the instance type"},
	{`amiId: ami-00000000000000000`, "amiId", "correct the ID"},
	{`amiId: "${unnamedImage}"`, "amiId", "set operatingSystem"},
	{`amiId: "${bottlerocketImage}", operatingSystem: AL2023`, "operatingSystem", "remove it or correct it"},
	{`amiType: AL2023_ARM_64_STANDARD`, "amiType", "or the instance type"},
	{`amiType: AL2024_x86_64`, "amiType", "use one of"},
	{`amiType: AL2023_x86_64_STANDRD`, "amiType", "use one of"},
	{`amiType: CUSTOM`, "amiType", "give amiId"},
	{`amiType: BOTTLEROCKET_x86_64, operatingSystem: AL2023`, "operatingSystem", "remove one"},
	{`operatingSystem: AL2`, "operatingSystem", "use AL2023 or Bottlerocket"},
	{`version: "1.36"`, "version", "upgrade the cluster first"},
	{`version: "1.31"`, "version", "upgrade these nodes first"},
	{`version: 1.35.2`, "version", `such as "1.33"`},
	{`bootstrapExtraArgs: --use-max-pods false`, "bootstrapExtraArgs", "use kubeletExtraArgs"},
	{`bottlerocketSettings: {settings: {motd: hello}}`, "bottlerocketSettings", "set operatingSystem to Bottlerocket"},
	{
		`preBootstrapUserData: "#!/bin/bash\n` + strings.Repeat(`echo padding\n`, 1300) + `"`,
		"preBootstrapUserData",
		"shorten it",
	},
	{`operatingSystem: Bottlerocket, userData: "#!/bin/bash\necho hello"`, "userData", "correct line"},
	{`nodeRootVolumeSize: 20GB`, "nodeRootVolumeSize", "with no unit"},
	{`nodeRootVolumeSize: 0`, "nodeRootVolumeSize", "leave it out"},
	{`nodeRootVolumeType: st1`, "nodeRootVolumeType", "extraVolumes"},
	{`nodeRootVolumeIops: -5`, "nodeRootVolumeIops", "from 100 to"},
	{`extraNodeSecurityGroupIds: [" "]`, "extraNodeSecurityGroupIds[0]", "remove it"},
	{`nodeRootVolumeType: io2`, "nodeRootVolumeType", "nodeRootVolumeIops"},
	{`nodeRootVolumeType: gp2, nodeRootVolumeThroughput: 250`, "nodeRootVolumeThroughput", "type gp3"},
	{`nodeRootVolumeEncrypted: false, nodeRootVolumeKmsKeyId: "${key.arn}"`, "nodeRootVolumeKmsKeyId", "remove"},
	{`nodeRootVolumeKmsKeyId: alias/volumes`, "nodeRootVolumeKmsKeyId", "ARN"},
	{`extraVolumes: [{deviceName: /dev/xvda, volumeSize: 50}]`, "extraVolumes[0].deviceName", "nodeRootVolumeSize"},
	{`metadataOptions: {httpPutResponseHopLimit: 0}`, "metadataOptions.httpPutResponseHopLimit", "from 1 to 64"},
	{`metadataOptions: {httpEndpoint: disabled}`, "metadataOptions.httpEndpoint", "leave it enabled"},
	{`capacityType: CAPACITY_BLOCK`, "capacityType", "set capacityReservation.id"},
	{
		`enableEfaSupport: true, instanceTypes: [p4d.24xlarge], placementGroupAvailabilityZone: us-west-2c`,
		"placementGroupAvailabilityZone",
		"choose one of",
	},
	{
		`enableEfaSupport: true, instanceTypes: [m6i.large], placementGroupAvailabilityZone: us-west-2a`,
		"instanceTypes",
		"choose another type",
	},
	{`launchTemplateTagSpecifications: [{resourceType: volume}]`, "launchTemplateTagSpecifications[0].tags", ""},
	{`nodeRole: "${serviceRole}"`, "nodeRole", "ec2.amazonaws.com"},
	{`nodeRoleArn: nodes`, "nodeRoleArn", "as in arn:aws:iam"},
	{`tags: {"aws:owner": me}`, `tags["aws:owner"]`, "use another key"},
	{`instancetypes: [m6i.large]`, "instancetypes", "write it as instanceTypes"},
}

var onSelfManaged = []mistake{
	{`amiType: AL2023_x86_64_FIPS`, "amiType", "give amiId"},
	{`minSize: 5, maxSize: 3`, "minSize", "lower one or raise the other"},
	{`desiredCapacity: -1`, "desiredCapacity", "from 0 to"},
	{`taints: {batch: {effect: Never}}`, "taints.batch.effect", "use NoSchedule"},
	{`taints: {"a b": {effect: NoSchedule}}`, `taints["a b"]`, "use at most 63 letters"},
	{`nodeUserDataOverride: "#!/bin/bash", labels: {role: web}`, "labels", "put it there"},
	{`spotPrice: "$0.05"`, "spotPrice", `as in "0.05"`},
	{
		`minRefreshPercentage: 10, instanceRefresh: {maxHealthyPercentage: 200}`,
		"instanceRefresh.maxHealthyPercentage",
		"lower it",
	},
}

var onManaged = []mistake{
	{
		`taints: [{key: a, effect: NoSchedule}], kubeletExtraArgs: "--register-with-taints=b:NoSchedule"`,
		"kubeletExtraArgs",
		"move these taints to taints",
	},
	{`scalingConfig: {minSize: 5, desiredSize: 3}`, "scalingConfig.minSize", "lower one or raise the other"},
	{`scalingConfig: {minSize: 0, desiredSize: 0, maxSize: 0}`, "scalingConfig.maxSize", "from 1 to"},
	{`labels: {eks.amazonaws.com/pool: web}`, `labels["eks.amazonaws.com/pool"]`, "use a prefix of your own"},
	{`labels: {spot: ""}`, "labels.spot", "give it one"},
	{`taints: [{key: batch, effect: Never}]`, "taints[0].effect", "use NoSchedule"},
	{`taints: [{key: a, effect: NoSchedule}, {key: a, effect: NO_SCHEDULE}]`, "taints[1].key", "keep one"},
	{`nodeGroupName: ` + strings.Repeat("n", 64), "nodeGroupName", "at most 63"},
	{`nodeGroupNamePrefix: ` + strings.Repeat("n", 38), "nodeGroupNamePrefix", "at most 37"},
	{`nodeGroupName: web.1`, "nodeGroupName", "change it"},
	{`userData: "#!/bin/bash\necho hello"`, "userData", "preBootstrapUserData"},
	{`amiId: "${al2023Image}", amiType: AL2023_x86_64_STANDARD`, "amiType", "remove it"},
	{`amiId: "${al2023Image}", releaseVersion: 1.35.0-20261101`, "releaseVersion", "remove it"},
	{`releaseVersion: 1.34.0-20261101`, "releaseVersion", "pin one that is"},
	{
		`updateConfig: {maxUnavailable: 1, maxUnavailablePercentage: 10}`,
		"updateConfig.maxUnavailablePercentage",
		"remove one",
	},
	{`launchTemplate: {id: "${template.id}", version: "1"}, diskSize: 50`, "diskSize", "set it in that template"},
	{
		`launchTemplate: {id: "${template.id}", version: "1"}, remoteAccess: {ec2SshKey: ops}`,
		"remoteAccess",
		"set it in that template",
	},
	{`launchTemplate: {id: "${template.id}", name: web, version: "1"}`, "launchTemplate.name", "remove one"},
	{`launchTemplate: {id: "${template.id}", version: newest}`, "launchTemplate.version", "$Latest"},
	{`launchTemplate: {name: missing, version: "1"}`, "launchTemplate.name", "pass its id output"},
}

// inOwnTemplate holds mistakes in the properties of the user's launch template.
var inOwnTemplate = []mistake{
	{`instanceType: m6i.large`, "launchTemplate", "keep one of them"},
	{`iamInstanceProfile: {name: nodes}`, "launchTemplate", "remove it"},
	{`networkInterfaces: [{subnetId: "${privateSubnets.0}"}]`, "launchTemplate", "use subnetIds"},
	{`instanceMarketOptions: {marketType: spot}`, "launchTemplate", "set capacityType to SPOT"},
	{`hibernationOptions: {configured: true}`, "launchTemplate", "remove it"},
	{
		`vpcSecurityGroupIds: ["${securityGroup.id}"], networkInterfaces: [{securityGroups: ["${securityGroup.id}"]}]`,
		"launchTemplate",
		"just one",
	},
	{`imageId: "${al2023Image}"`, "launchTemplate", "add the bootstrap"},
	{`userData: IyEvYmluL2Jhc2g=`, "launchTemplate", "wrap it in one"},
}

func (m mistake) require(t *testing.T, result probe.Result, prefix string) {
	t.Helper()
	if !slices.ContainsFunc(result.Refusals, func(refusal string) bool {
		reason, there := strings.CutPrefix(refusal, prefix+m.path+": ")
		return there && strings.Contains(reason, m.fix)
	}) {
		t.Errorf("%.120s\n got %v %q\nwant %s refused with %q",
			m.properties, result.Err, result.Refusals, prefix+m.path, m.fix)
	}
}

func TestAFirstPreviewRefuses(t *testing.T) {
	for kind, own := range map[string][]mistake{
		managed:      onManaged,
		selfManaged:  onSelfManaged,
		defaultGroup: onSelfManaged,
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			plugin, prefix := probe.Start(t), map[string]string{defaultGroup: "nodeGroupOptions."}[kind]
			for _, m := range slices.Concat(onEveryKind, own) {
				m.require(t, plugin.Preview(t, group(t, kind, m.properties), "workers"), prefix)
			}
		})
	}
}

func TestAFirstPreviewRefusesWhatEKSForbidsInATemplate(t *testing.T) {
	t.Parallel()
	plugin := probe.Start(t)
	for _, m := range inOwnTemplate {
		const template = `launchTemplate: {id: "${own.id}", version: "${own.latestVersion}"}`
		program := group(t, managed, "instanceTypes: [m6i.large], "+template)
		program["own"] = probe.Declare(t, string(sandbox.LaunchTemplate), m.properties)
		m.require(t, plugin.Preview(t, program, "workers"), "")
	}
}

func TestAFirstPreviewWarnsOfNodesThatMayNotJoin(t *testing.T) {
	t.Parallel()
	plugin := probe.Start(t)
	for _, c := range []struct{ cluster, group, want string }{
		{"endpointPrivateAccess: true", `nodeSubnetIds: "${privateSubnets}"`, ""},
		{"", `userData: "#!/bin/bash\necho hello"`, "never runs nodeadm"},
		{"", `operatingSystem: Ubuntu, userData: "#!/bin/bash\necho hello"`, "never runs bootstrap.sh"},
		{"version: null", "operatingSystem: AL2", "no images past Kubernetes 1.32"},
	} {
		preview := plugin.Preview(t, group(t, selfManaged, c.group, c.cluster), "workers").Accepted(t)
		warnings := strings.Join(preview.Warnings, "\n")
		if !strings.Contains(warnings, c.want) || c.want == "" && warnings != "" {
			t.Errorf("%s: got the warnings %q, want %q", c.group, warnings, c.want)
		}
	}
}

func TestKubeProxyCannotBeNewerThanItsCluster(t *testing.T) {
	t.Parallel()
	pinned := mistake{
		properties: "kubeProxyAddonOptions: {version: v1.36.0-eksbuild.1}",
		path:       "kubeProxyAddonOptions.version",
		fix:        "upgrade the cluster first",
	}
	pinned.require(t, probe.Start(t).Preview(t, group(t, defaultGroup, "", pinned.properties), "workers"), "")
}

func TestEveryMistakeIsShownAtOnceAndNothingIsCreatedForTheGroup(t *testing.T) {
	t.Parallel()
	h := harness.New(t, harness.Options{})
	program := fmt.Sprintf(`
resources:
  prod:
    type: eks:Cluster
    properties: {version: "1.35", skipDefaultNodeGroup: true}
  %s:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      version: "1.36"
      amiType: AL2023_ARM_64_STANDARD
      instanceTypes: [m6i.large]
      scalingConfig: {minSize: 4, desiredSize: 3, maxSize: 5}
      labels: {node-role.kubernetes.io/worker: "true"}
      taints: [{key: batch, effect: Never}]
      userData: echo hello
`, strings.Repeat("n", 56))
	paths := []string{
		"version", "amiType", "scalingConfig.minSize", "node-role.kubernetes.io/worker", "taints[0].effect", "MIME",
		"nodeGroupNamePrefix",
	}
	h.RequireFailure(h.TryPreview(program), paths...)
	h.RequireFailure(h.TryUp(program), paths...)
	if made := h.Cloud.Calls(sandbox.Match{Op: sandbox.Create, Kind: sandbox.LaunchTemplate}); len(made) > 0 {
		t.Errorf("created %v", made)
	}
}
