package sandbox

import "slices"

// lastCalls lists, in the provider's order, the calls of an update that can be the last to fail, each by the
// attributes that it sends. Tags go before them all. For any other kind, the last call only reads the result back.
var lastCalls = map[Kind][][]string{
	Cluster: {
		{"version"}, {"accessConfig"}, {"computeConfig", "storageConfig", networkPath}, {"controlPlaneScalingConfig"},
		{"deletionProtection"}, {"encryptionConfig"}, {"enabledClusterLogTypes"}, {"remoteNetworkConfig"},
		{"upgradePolicy"},
		below("vpcConfig", "endpointPrivateAccess", "endpointPublicAccess", "publicAccessCidrs"),
		{"vpcConfig.subnetIds"}, {"vpcConfig.securityGroupIds"}, {"zonalShiftConfig"},
	},
	NodeGroup: {
		{"launchTemplate", "version", "releaseVersion"},
		{"labels", "taints", "scalingConfig", "updateConfig", "nodeRepairConfig"},
	},
	Addon: {{"addonVersion", "configurationValues", "serviceAccountRoleArn", "podIdentityAssociations"}},

	PodIdentityAssociation: {{"roleArn", "targetRoleArn", "disableSessionTags"}},
}

// resendsAll lists the kinds whose update is one call that the provider makes whether or not anything has changed.
var resendsAll = []Kind{RolePolicy, EC2Tag, AutoScalingTag, LifecycleHook, QueuePolicy, EventTarget}

// dropLastCall takes out of the plan what the last call of an update would have done.
func (c *change) dropLastCall() {
	c.startsNoRefresh = true // An Auto Scaling group is updated first, and its instance refresh started afterwards.
	for _, sent := range slices.Backward(lastCalls[c.kind]) {
		if c.touches(sent...) {
			c.edits = slices.DeleteFunc(c.edits, func(e edit) bool { return e.touches(sent...) })
			return
		}
	}
}
