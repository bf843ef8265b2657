package provider

import (
	"cmp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/eks"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// lastCalls lists, in the provider's order, the calls of an update that can be the last to fail, each by the
// attributes that it sends. Tags go before them all. For any other kind, the last call only reads the result back.
var lastCalls = map[kinds.Kind][][]string{
	kinds.Cluster: {
		{"version"}, {"accessConfig"}, {"computeConfig", "storageConfig", clusters.NetworkPath},
		{"controlPlaneScalingConfig"}, {"kubeApiServerConfig", "kubeSchedulerConfig", "kubeControllerManagerConfig"},
		{"deletionProtection"}, {"encryptionConfig"}, {"enabledClusterLogTypes"}, {"remoteNetworkConfig"},
		{"upgradePolicy"},
		store.Below("vpcConfig", "endpointPrivateAccess", "endpointPublicAccess", "publicAccessCidrs"),
		{"vpcConfig.subnetIds"}, {"vpcConfig.securityGroupIds"}, {clusters.EgressPath}, {"zonalShiftConfig"},
	},
	kinds.NodeGroup: {
		{"launchTemplate", "version", "releaseVersion"},
		{"labels", "taints", "scalingConfig", "updateConfig", "nodeRepairConfig", "warmPoolConfig"},
	},
	kinds.Addon: {{"addonVersion", "configurationValues", "serviceAccountRoleArn", "podIdentityAssociations"}},

	kinds.PodIdentityAssociation: {{"roleArn", "targetRoleArn", "disableSessionTags", "policy"}},
}

// resendsAll lists the kinds whose update is one call that the provider makes whether or not anything has changed.
var resendsAll = []kinds.Kind{
	kinds.RolePolicy, kinds.EC2Tag, kinds.AutoScalingTag, kinds.LifecycleHook, kinds.QueuePolicy, kinds.EventTarget,
}

// dropLastCall takes out of the plan what the last call of an update would have done.
func dropLastCall(c *store.Change) {
	c.StartsNoRefresh = true // An Auto Scaling group is updated first, and its instance refresh started afterwards.
	for _, sent := range slices.Backward(lastCalls[c.Kind]) {
		if c.Touches(sent...) {
			c.Edits = slices.DeleteFunc(c.Edits, func(e store.Edit) bool { return e.Touches(sent...) })
			return
		}
	}
}

// updateTypes has EKS's type for each of lastCalls, by its first attribute. The others are a ConfigUpdate.
var updateTypes = map[string]string{
	"version": "VersionUpdate", "launchTemplate": "VersionUpdate", "addonVersion": "AddonUpdate",
	"accessConfig": "AccessConfigUpdate", "computeConfig": "AutoModeUpdate", "enabledClusterLogTypes": "LoggingUpdate",
	"controlPlaneScalingConfig": "ControlPlaneScalingConfigUpdate", "deletionProtection": "DeletionProtectionUpdate",
	"encryptionConfig": "AssociateEncryptionConfig", "remoteNetworkConfig": "RemoteNetworkConfigUpdate",
	"upgradePolicy": "UpgradePolicyUpdate", "zonalShiftConfig": "ZonalShiftConfigUpdate",
	"vpcConfig.endpointPrivateAccess": "EndpointAccessUpdate",
	"vpcConfig.subnetIds":             "VpcConfigUpdate", "vpcConfig.securityGroupIds": "VpcConfigUpdate",
}

// plannedUpdates lists the types of the updates that the plan asks of EKS, in order.
func plannedUpdates(c *store.Change) (types []string) {
	for _, sent := range lastCalls[c.Kind] {
		if eks.EKSTypes[c.Kind] != "" && c.Touches(sent...) {
			types = append(types, cmp.Or(updateTypes[sent[0]], "ConfigUpdate"))
		}
	}
	return types
}

// startUpdates records updates that EKS has accepted. All but the last have succeeded, and end says how that ends.
func startUpdates(c *store.Change, types []string) (end func(cause error)) {
	last := &store.EKSUpdate{}
	for _, kind := range types {
		last.Status = "Successful"
		last = &store.EKSUpdate{Kind: kind, Status: "InProgress", Started: c.Tick()}
		last.ID = props.UUID(c.Record.State["arn"], len(c.Record.Updates))
		c.Record.Updates = append(c.Record.Updates, last)
	}
	return func(cause error) {
		if last.Status, last.Cause = "Successful", cause; cause != nil {
			last.Status = "Failed"
		}
	}
}
