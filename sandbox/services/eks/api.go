package eks

import (
	"cmp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// EKSTypes has the word by which EKS's errors name each kind that it describes.
var EKSTypes = map[kinds.Kind]string{
	kinds.Cluster: "cluster", kinds.NodeGroup: "node group", kinds.Addon: "addon",
	kinds.FargateProfile: "Fargate Profile", kinds.Capability: "capability",
}

// inCluster finds the request's cluster or, if the parameter is given, what that names in it.
func inCluster(q store.Query, kind kinds.Kind, parameter string) (*store.Record, error) {
	cluster, name := q.InRegion(kinds.Cluster, q.Args.Str("name")), q.Args.Str(parameter)
	if cluster == nil {
		return nil, clusters.NoSuchCluster(q.Args.Str("name"))
	}
	if name == "" {
		return cluster, nil
	}
	separator := ":"
	if kind == kinds.Capability {
		separator = ","
	}
	if r := q.Get(kind, cluster.ID+separator+name); r != nil {
		return r, nil
	}
	return nil, store.Refuse("ResourceNotFoundException", "No %s found for name: %s",
		cmp.Or(EKSTypes[kind], "access entry"), name)
}

// describe answers with a resource's health, and with some paths of its state under the API's names.
func describe(q store.Query, kind kinds.Kind, parameter, as string, fields map[string]string) (props.Object, error) {
	r, err := inCluster(q, kind, parameter)
	if err != nil {
		return nil, err
	}
	status, issues := health(q.Store, r)
	listed := []props.Object{}
	for _, issue := range issues {
		listed = append(listed, props.Object{"code": issue.Code, "message": issue.Message})
	}
	described := props.Object{
		"status": status, "health": props.Object{"issues": listed}, "tags": r.State.Map("tags"),
	}.Clone()
	for name, path := range fields {
		described.Set(name, r.State.Get(path))
	}
	return props.Object{as: described}, nil
}

func DescribeCluster(q store.Query) (props.Object, error) {
	answer, err := describe(q, kinds.Cluster, "", "cluster", map[string]string{
		"name": "name", "arn": "arn", "version": "version", "endpoint": "endpoint", "roleArn": "roleArn",
		"certificateAuthority": "certificateAuthority", "resourcesVpcConfig": "vpcConfig",
		clusters.NetworkPath: clusters.NetworkPath, clusters.ModePath: clusters.ModePath,
		"computeConfig": "computeConfig", "upgradePolicy": "upgradePolicy", "zonalShiftConfig": "zonalShiftConfig",
		"deletionProtection": "deletionProtection", "controlPlaneScalingConfig": "controlPlaneScalingConfig",
		"identity.oidc": "identities.0.oidcs.0",
	})
	if err != nil {
		return nil, err
	}
	// The API has lists where the AWS provider has one block.
	answer, state := answer.Clone(), q.InRegion(kinds.Cluster, q.Args.Str("name")).State
	for _, path := range []string{
		"encryptionConfig", "remoteNetworkConfig.remoteNodeNetworks", "remoteNetworkConfig.remotePodNetworks",
	} {
		if state.Has(path) {
			answer.Set("cluster."+path, []any{state.Get(path)})
		}
	}
	logs := props.Object{"enabled": true, "types": state.Strs("enabledClusterLogTypes")}
	answer.Set("cluster.logging.clusterLogging", []props.Object{logs})
	return answer, nil
}

func DescribeNodegroup(q store.Query) (props.Object, error) {
	return describe(q, kinds.NodeGroup, "nodegroupName", "nodegroup", map[string]string{
		"nodegroupName": "nodeGroupName", "nodegroupArn": "arn", "clusterName": "clusterName", "version": "version",
		"releaseVersion": "releaseVersion", "amiType": "amiType", "nodeRole": "nodeRoleArn", "subnets": "subnetIds",
		"scalingConfig": "scalingConfig", "launchTemplate": "launchTemplate", "labels": "labels", "taints": "taints",
		"capacityType": "capacityType", "instanceTypes": "instanceTypes", "diskSize": "diskSize",
		"updateConfig": "updateConfig", "nodeRepairConfig": "nodeRepairConfig",
		"remoteAccess.ec2SshKey":            "remoteAccess.ec2SshKey",
		"remoteAccess.sourceSecurityGroups": "remoteAccess.sourceSecurityGroupIds",
		"resources.autoScalingGroups":       "resources.0.autoscalingGroups",
	})
}

func DescribeAddon(q store.Query) (props.Object, error) {
	return describe(q, kinds.Addon, "addonName", "addon", map[string]string{
		"addonName": "addonName", "addonArn": "arn", "clusterName": "clusterName", "addonVersion": "addonVersion",
		"configurationValues": "configurationValues", "serviceAccountRoleArn": "serviceAccountRoleArn",
		"namespaceConfig": "namespaceConfig",
	})
}

func DescribeFargateProfile(q store.Query) (props.Object, error) {
	return describe(q, kinds.FargateProfile, "fargateProfileName", "fargateProfile", map[string]string{
		"fargateProfileName": "fargateProfileName", "fargateProfileArn": "arn", "clusterName": "clusterName",
		"podExecutionRoleArn": "podExecutionRoleArn", "subnets": "subnetIds", "selectors": "selectors",
	})
}

// updated finds the cluster, group or add-on whose updates a request is about.
func updated(q store.Query) (*store.Record, error) {
	if q.Args.Has("addonName") {
		return inCluster(q, kinds.Addon, "addonName")
	}
	return inCluster(q, kinds.NodeGroup, "nodegroupName")
}

// ListUpdates sorts by id, since EKS promises no order.
func ListUpdates(q store.Query) (props.Object, error) {
	r, err := updated(q)
	if err != nil {
		return nil, err
	}
	ids := []string{}
	for _, u := range r.Updates {
		ids = append(ids, u.ID)
	}
	slices.Sort(ids)
	return props.Object{"updateIds": ids}, nil
}

func DescribeUpdate(q store.Query) (props.Object, error) {
	r, err := updated(q)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(r.Updates, func(u *store.EKSUpdate) bool { return u.ID == q.Args["updateId"] })
	if at < 0 {
		return nil, store.Refuse("ResourceNotFoundException", "No update found for ID: %s", q.Args.Str("updateId"))
	}
	u, failures := r.Updates[at], []props.Object{}
	if u.Cause != nil {
		issue := store.IssueOf(u.Cause, "Unknown")
		failures = append(failures, props.Object{"errorCode": issue.Code, "errorMessage": issue.Message})
	}
	return props.Object{"update": props.Object{
		"id": u.ID, "type": u.Kind, "status": u.Status, "errors": failures,
		"createdAt": float64(u.Started.UnixMilli()) / 1000,
	}}, nil
}
