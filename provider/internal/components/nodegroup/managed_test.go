package nodegroup

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

func TestPlanManaged(t *testing.T) {
	inputtest.Plans(t, managedWorld.plan, inputtest.Rows{
		{
			"",
			"group.launch = {merged: true, templated: true, typeInTemplate: true}",
			"group.release = {amiType: AL2023_x86_64_STANDARD, version: 1.33}",
			"group.CapacityType = ON_DEMAND; group.pace = {MaxUnavailable: 1}; template.group.InstanceType = t3.medium",
			"group.trigger = template=true customImage=false typeInTemplate=true",
		},
		{"instanceTypes: [a, b]", "group.InstanceTypes = [a, b]; template.group.InstanceType = absent"},
		{"instanceTypes: UNKNOWN", "group.trigger ="},
		{"amiId: ami-1", "group.customImage = true; group.release = {amiType: CUSTOM}"},
		{"operatingSystem: Ubuntu", "group.customImage = true"},
		{"kubeletExtraArgs: --v=2", "group.merged = true; template.userData ~ --v=2"},
		{"diskSize: 30", "group.DiskSize = absent; template.volumes.0.Size = 30"},
		{"remoteAccess: {ec2SshKey: k}", "group.RemoteAccess = absent; template.KeyName = k"},
		{"enableIMDSv2: true", "template.metadata = {Endpoint: enabled, Tokens: required, HopLimit: 2}"},
		{"enableIMDSv2: false", "template.metadata.Tokens = optional"},
		{"updateConfig: {maxUnavailablePercentage: 9}", "group.pace = {MaxUnavailablePercentage: 9}"},
		{"releaseVersion: 1.33.0-1", "group.releaseVersion = 1.33.0-1"},
		{"releaseVersion: 1.40.0-1, operatingSystem: Bottlerocket", "group.releaseVersion = 1.40.0-1"},
		{"releaseVersion: 1.32.0-1", "refuse releaseVersion: not a release for Kubernetes 1.33"},
		{"releaseVersion: 1.33.0-1, amiId: ami-1", "mistake releaseVersion: has no effect"},
	})
}

func TestPlanClassicManaged(t *testing.T) {
	inputtest.Plans(t, managedWorld.plan, inputtest.Rows{
		{"", "group.launch = {merged: true}; group.release = {version: 1.33}; group.CapacityType = absent"},
		{"diskSize: 30", "group.DiskSize = 30; template = {}"},
		{"enableIMDSv2: true", "group.launch = {merged: true, templated: true}"},
		{"kubeletExtraArgs: --v=2", "group.launch = {customImage: true, templated: true}"},
		{"userData: !output ''", "group.customImage = true", "warn userData: counts as set"},
		{"operatingSystem: Bottlerocket", "group.amiType = BOTTLEROCKET_x86_64"},
		{"gpu: true", "group.amiType = absent", "warn gpu: has no effect"},
	}.From("defaults: classic"))
}

func TestPlanTaints(t *testing.T) {
	inputtest.Plans(t, managedWorld.plan, inputtest.Rows{
		{
			"taints: [{key: k, value: v, effect: no_schedule}]",
			"taints = [{Key: k, Value: v, Effect: NoSchedule}]; group.taints.0.Effect = NO_SCHEDULE",
		},
		{"taints: []", "group.taints = []"},
		{"taints: [{key: UNKNOWN, effect: NoExecute}]", "group.taints = unknown"},
		{"taints: [{key: k, effect: never}]", `refuse taints[0].effect: "never" is not a taint effect`},
		{"taints: [{key: a b, effect: NoExecute}]", "refuse taints[0].key: invalid name"},
		{"taints: [{key: k, effect: NoExecute}, {key: k, effect: NO_EXECUTE}]", "mistake taints[1].key: repeats"},
	})
}

func TestTaintsAreGivenInOnePlace(t *testing.T) {
	const (
		flag = "--register-with-taints=b:NoSchedule"
		part = "{contentType: application/node.eks.aws, content: '{apiVersion: node.eks.aws/v1alpha1, " +
			`kind: NodeConfig, spec: {kubelet: {flags: ["` + flag + `"]}}}'}`
	)
	inputtest.Plans(t, managedWorld.plan, inputtest.Rows{
		{"", "template.userData = absent"},
		{"kubeletExtraArgs: " + flag, "mistake kubeletExtraArgs: move these taints"},
		{"nodeadmExtraOptions: [" + part + "]", "mistake nodeadmExtraOptions[0].content: move these taints"},
		{"kubeletExtraArgs: " + flag + ", amiId: ami-1", "template.userData ~ =a:NoSchedule,b:NoSchedule"},
	}.From("taints: [{key: a, effect: NoSchedule}]"))
}

func TestCheckNewType(t *testing.T) {
	inputtest.Checks(t, func(args ManagedArgs) input.Problems {
		variant := input.Map(args.AMIType, func(name string) nodeos.Variant {
			variant, _ := nodeos.ByAMIType(name)
			return variant
		})
		return checkNewType(nodeimage.Image{Variant: variant}, launch{customImage: args.AMIID.Given})
	}, inputtest.Rows{
		{"amiType: WINDOWS_CORE_2022_x86_64"},
		{"amiType: WINDOWS_CORE_2025_x86_64", "warn amiType: as amiId"},
		{"amiType: WINDOWS_CORE_2025_x86_64, amiId: ami-1"},
		{"amiType: AL2023_x86_64_FIPS", "warn amiType: as amiId"},
	})
}

func TestPlanSizes(t *testing.T) {
	inputtest.Values(t, planSizes, inputtest.Rows{
		{"", "= {Min: 1, Desired: 2, Max: 2}"},
		{"minSize: 3", "= {Min: 3, Desired: 3, Max: 3}"},
		{"desiredSize: 0", "= {Min: 0, Desired: 0, Max: 2}"},
		{"maxSize: 1", "= {Min: 1, Desired: 1, Max: 1}"},
		{"desiredSize: 9, maxSize: 4", "= {Min: 1, Desired: 4, Max: 4}"},
		{"minSize: UNKNOWN", "= {Min: unknown, Desired: unknown, Max: unknown}"},
	})
}

func TestCheckKeepsName(t *testing.T) {
	const live = "amiType: AL2023_x86_64_STANDARD, subnetIds: [b, a], launchTemplates: [{id: lt-1}]"
	inputtest.Checks(t, func(w managedWorld) input.Problems {
		plan, _ := w.plan()
		return plan.group.checkKeepsName(w.Live, w.Role, input.Of("lt-1"))
	}, inputtest.Rows{
		{""},
		{"live: null, operatingSystem: Bottlerocket"},
		{"operatingSystem: Bottlerocket", "refuse nodeGroupName: group's image type replaces it"},
		{"instanceTypes: [a, b], role: {name: UNKNOWN}", "refuse nodeGroupName: group's instance types and role"},
		{"live: {" + live + ", subnetIds: [a]}", "refuse nodeGroupName: group's subnets replaces"},
		{"defaults: classic", "refuse nodeGroupName: group's launch template replaces"},
	}.From("nodeGroupName: g, live: {"+live+"}"))
}

func TestCheckAgainstState(t *testing.T) {
	inputtest.Checks(t, func(w managedWorld) input.Problems {
		plan, _ := w.plan()
		w.State.V.isNew = w.State.Absent()
		return plan.group.checkAgainst(w.State.V, w.cluster())
	}, inputtest.Rows{
		{"version: 1.32, state: {}"},
		{"version: 1.32", "warn version: must start at the cluster's version, 1.33"},
		{"state: {scalingConfig: {desiredSize: 5}}"},
		{"state: {scalingConfig: {desiredSize: 5}}, ignoreScalingChanges: true", "mistake scalingConfig: size, 5"},
	})
}
