package nodegroup

import (
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestCheckManaged(t *testing.T) {
	inputtest.Checks(t, func(args ManagedArgs) input.Problems { return args.check("g") }, inputtest.Rows{
		{""},
		{"nodeRole: !role r, nodeRoleArn: UNKNOWN", "refuse nodeRoleArn: combined with nodeRole"},
		{"amiId: ami-1, gpu: true", "refuse gpu: combined with amiId"},
		{"amiId: ami-1, amiType: custom"},
		{"amiId: ami-1, amiType: AL2_x86_64", "refuse amiType: only CUSTOM"},
		{"enableEfaSupport: true", "refuse placementGroupAvailabilityZone: is required"},
		{"placementGroupAvailabilityZone: z", "mistake placementGroupAvailabilityZone: has no effect"},
		{"labels: {a: UNKNOWN}"},
		{"labels: {a: ''}", "refuse labels.a: its value is empty"},
		{"labels: !secret {a: 'x y'}", "refuse labels: check its key and value"},
		{"diskSize: 30, nodeRootVolumeSize: 30", "refuse nodeRootVolumeSize: combined with diskSize"},
		{"remoteAccess: {sourceSecurityGroupIds: [s]}", "refuse remoteAccess.ec2SshKey: is required"},
		{"scalingConfig: {maxSize: 0}", "refuse scalingConfig.maxSize: from 1"},
		{"updateConfig: {maxUnavailable: 101}", "refuse updateConfig.maxUnavailable: from 1 to 100"},
		{"taints: [" + inputtest.Repeat(51, "{key: k%d, effect: NoExecute}") + "]", "refuse taints: allows 50"},
		{"instanceTypes: [" + inputtest.Repeat(21, "m%d.large") + "]", "refuse instanceTypes: allows 20"},
		{"nodeGroupName: UNKNOWN"},
		{"nodeGroupName: a.b", "mistake nodeGroupName: must start with a letter"},
		{"nodeGroupNamePrefix: " + strings.Repeat("n", 38), "mistake nodeGroupNamePrefix: at most 37"},
		{"launchTemplate: {id: lt-1, version: 1}, capacityType: CAPACITY_BLOCK"},
		{"launchTemplate: {id: lt-1, version: 1}, diskSize: 30", "refuse diskSize: combined with launchTemplate"},
		{"launchTemplate: {version: 1}", "refuse launchTemplate: id or its name"},
	})
}

func TestCheckSelfManaged(t *testing.T) {
	inputtest.Checks(t, SelfManagedOptions.Check, inputtest.Rows{
		{"maxSize: 0, labels: {a: ''}"},
		{"labels: {kubernetes.io/role: x}", `mistake labels["kubernetes.io/role"]: kubelet will not start`},
		{"instanceProfileName: p, nodeRole: !role r", "refuse nodeRole: combined with instanceProfileName"},
		{"nodeUserDataOverride: all, labels: {a: x}", "mistake labels: no effect beside nodeUserDataOverride"},
		{"minSize: 3, maxSize: 2", "refuse minSize: is above maxSize (2)"},
		{"desiredCapacity: 3, maxSize: 2", "refuse desiredCapacity: is above maxSize"},
		{"desiredCapacity: 3, maxSize: 2, ignoreScalingChanges: true"},
		{"terminationHookTimeout: 10", "refuse terminationHookTimeout: from 30"},
		{"instanceRefresh: {instanceWarmup: -1}", "refuse instanceRefresh.instanceWarmup: negative"},
		{
			"minRefreshPercentage: 10, instanceRefresh: {maxHealthyPercentage: 111}",
			"refuse instanceRefresh.maxHealthyPercentage: at most 100 above",
		},
		{"minRefreshPercentage: 10, instanceRefresh: {enabled: false}", "refuse minRefreshPercentage: combined"},
		{"spotPrice: $1", "refuse spotPrice: dollars an hour"},
		{"spotPrice: 1, capacityType: ON_DEMAND", "refuse spotPrice: combined with capacityType"},
		{
			"capacityType: CAPACITY_BLOCK, capacityReservation: {id: cr-1}, instanceTypes: [a, b]",
			"refuse instanceTypes: one instance type",
		},
	})
}

func TestCheckCluster(t *testing.T) {
	inputtest.Checks(t, func(w managedWorld) input.Problems {
		return checkCluster(w.cluster(), w.OperatingSystem)
	}, inputtest.Rows{
		{"info: {ipFamily: ipv6}"},
		{"info: {cni: {missing: true}}", "warn cluster: installs no VPC CNI"},
		{"operatingSystem: Windows, info: {cni: {windows: true}}"},
		{"operatingSystem: Windows", "warn operatingSystem: enableWindowsIpam"},
		{"operatingSystem: Windows, info: {ipFamily: ipv6, cni: {windows: true}}", "refuse operatingSystem: IPv6"},
	})
}

func TestCheckGivenRole(t *testing.T) {
	inputtest.Checks(t, func(w managedWorld) input.Problems { return w.checkGivenRole(w.Role) }, inputtest.Rows{
		{"role: {assumeRolePolicy: ec2.amazonaws.com}"},
		{"role: {assumeRolePolicy: eks.amazonaws.com}", "refuse role.name: does not name EC2"},
		{"rolePath: /eks/", "refuse rolePath: creates none"},
	})
}
