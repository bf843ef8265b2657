package controlplane

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestCheck(t *testing.T) {
	const birthTag = `["pulumi-eks-go/defaults"]`
	inputtest.Checks(t, func(a Args) input.Problems { return a.Check("c") }, inputtest.Rows{
		{""},
		{"name: _c", `refuse name: "_c", must start with a letter`},
		{"creationRoleProvider: {}", "refuse creationRoleProvider: not supported"},
		{"encryptionConfigKeyArn: alias/k", "refuse encryptionConfigKeyArn: a KMS key's ARN"},
		{"encryptionConfigKeyArn: UNKNOWN, createEncryptionKey: true", "refuse createEncryptionKey: combined"},
		{"logRetentionInDays: 30, name: c"},
		{"logRetentionInDays: 31, name: c", "refuse logRetentionInDays: must be one of"},
		{"logRetentionInDays: 30"},
		{"logKmsKeyArn: 'arn:aws:kms:us-west-2:111122223333:alias/logs'", "refuse logKmsKeyArn: must be an ARN"},
		{
			"authenticationMode: CONFIG_MAP, bootstrapClusterCreatorAdminPermissions: false",
			"refuse bootstrapClusterCreatorAdminPermissions: nobody could reach",
		},
		{"clusterTags: {pulumi-eks-go/defaults: x}", "refuse clusterTags" + birthTag + ": set by this plugin"},
	})
}

func TestCheckEndpoint(t *testing.T) {
	const private = "endpointPrivateAccess: true, "
	inputtest.Checks(t, NetworkArgs.checkEndpoint, inputtest.Rows{
		{"publicAccessCidrs: [0.0.0.0/0]"},
		{"publicAccessCidrs: [203.0.113.0/24]", "warn publicAccessCidrs: also limits the nodes"},
		{"endpointPublicAccess: false", "refuse endpointPublicAccess: no endpoint"},
		{private + "publicAccessCidrs: [203.0.113.0/24, UNKNOWN]"},
		{private + "publicAccessCidrs: [203.0.113.7/24]", "refuse publicAccessCidrs[0]: its network address"},
		{
			private + "publicAccessCidrs: [0.0.0.0/0], endpointPublicAccess: false",
			"refuse publicAccessCidrs: turns off",
		},
		{
			private + "publicAccessCidrs: [" + inputtest.Repeat(41, "203.0.113.%d/32") + "]",
			"refuse publicAccessCidrs: allows 40",
		},
	})
}

func TestCheckAutoMode(t *testing.T) {
	const nodeRole = "autoMode.computeConfig.nodeRoleArn"
	inputtest.Checks(t, Args.checkAutoMode, inputtest.Rows{
		{"autoMode: {enabled: true}"},
		{"autoMode: {enabled: true, createNodeRole: false, computeConfig: {nodePools: []}}"},
		{"autoMode: {enabled: true, createNodeRole: false}", "refuse " + nodeRole + ": is required"},
		{
			"autoMode: {enabled: true, computeConfig: {nodePools: [], nodeRoleArn: UNKNOWN}}",
			"mistake " + nodeRole + ": only",
		},
		{"autoMode: {enabled: true}, bootstrapSelfManagedAddons: true", "mistake bootstrapSelfManagedAddons: Auto"},
		{"autoMode: {enabled: false, computeConfig: {}}", "warn autoMode.computeConfig: has no effect"},
	})
}

func TestCheckProvider(t *testing.T) {
	on := func(release string) func(Args) input.Problems {
		return func(a Args) input.Problems { return a.checkProvider(component.AWS{AWSRelease: release}) }
	}
	inputtest.Checks(t, on("6.77.0"), inputtest.Rows{
		{"deletionProtection: false, forceUpdateVersion: false"},
		{"deletionProtection: true", "refuse deletionProtection: 7.5.0"},
		{"forceUpdateVersion: true", "refuse forceUpdateVersion: 6.78.0"},
	})
	inputtest.Checks(t, on("7.12.0"), inputtest.Rows{
		{"deletionProtection: true"},
		{"controlPlaneScalingConfig: {tier: tier-xl}", "refuse controlPlaneScalingConfig: 7.13.0"},
	})
}
