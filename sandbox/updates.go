package sandbox

import (
	"cmp"
	"time"
)

// eksUpdate is one call that EKS accepted to change a cluster, a managed group or an add-on.
type eksUpdate struct {
	id, kind, status string
	started          time.Time
	cause            error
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
func (c *change) plannedUpdates() (types []string) {
	for _, sent := range lastCalls[c.kind] {
		if eksTypes[c.kind] != "" && c.touches(sent...) {
			types = append(types, cmp.Or(updateTypes[sent[0]], "ConfigUpdate"))
		}
	}
	return types
}

// startUpdates records updates that EKS has accepted. All but the last have succeeded, and end says how that ends.
func (c *change) startUpdates(types []string) (end func(cause error)) {
	last := &eksUpdate{}
	for _, kind := range types {
		last.status = "Successful"
		last = &eksUpdate{kind: kind, status: "InProgress", started: c.tick()}
		last.id = uuid(c.record.State["arn"], len(c.record.updates))
		c.record.updates = append(c.record.updates, last)
	}
	return func(cause error) {
		if last.status, last.cause = "Successful", cause; cause != nil {
			last.status = "Failed"
		}
	}
}
