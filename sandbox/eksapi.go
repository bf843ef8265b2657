package sandbox

import (
	"slices"
	"strings"
)

// eksTypes has the word by which EKS's errors name each kind that it describes.
var eksTypes = map[Kind]string{
	Cluster: "cluster", NodeGroup: "node group", Addon: "addon", FargateProfile: "Fargate Profile",
}

// inRegion finds a resource only for a request that is signed for the region that it was made in.
func (q query) inRegion(kind Kind, id string) *record {
	r := q.get(kind, id)
	if r == nil || r.State.Has("arn") && !strings.Contains(r.State.Str("arn"), ":"+q.provider.Region+":") {
		return nil
	}
	return r
}

// inCluster finds the request's cluster or, if the parameter is given, what that names in it.
func (q query) inCluster(kind Kind, parameter string) (*record, error) {
	cluster, name := q.inRegion(Cluster, q.args.Str("name")), q.args.Str(parameter)
	if cluster == nil {
		return nil, noSuchCluster(q.args.Str("name"))
	}
	if name == "" {
		return cluster, nil
	}
	if r := q.get(kind, cluster.ID+":"+name); r != nil {
		return r, nil
	}
	return nil, refuse("ResourceNotFoundException", "No %s found for name: %s", eksTypes[kind], name)
}

// describe answers with a resource's health, and with some paths of its state under the API's names.
func (q query) describe(kind Kind, parameter, as string, fields map[string]string) (Object, error) {
	r, err := q.inCluster(kind, parameter)
	if err != nil {
		return nil, err
	}
	status, issues := q.health(r)
	listed := []Object{}
	for _, issue := range issues {
		listed = append(listed, Object{"code": issue.Code, "message": issue.Message})
	}
	described := Object{"status": status, "health": Object{"issues": listed}, "tags": r.State.Map("tags")}.clone()
	for name, path := range fields {
		described.Set(name, r.State.Get(path))
	}
	return Object{as: described}, nil
}

func describeCluster(q query) (Object, error) {
	return q.describe(Cluster, "", "cluster", map[string]string{
		"name": "name", "arn": "arn", "version": "version", "endpoint": "endpoint", "roleArn": "roleArn",
		"certificateAuthority": "certificateAuthority", "resourcesVpcConfig": "vpcConfig",
		networkPath: networkPath, modePath: modePath,
	})
}

func describeNodegroup(q query) (Object, error) {
	return q.describe(NodeGroup, "nodegroupName", "nodegroup", map[string]string{
		"nodegroupName": "nodeGroupName", "nodegroupArn": "arn", "clusterName": "clusterName", "version": "version",
		"releaseVersion": "releaseVersion", "amiType": "amiType", "nodeRole": "nodeRoleArn", "subnets": "subnetIds",
		"scalingConfig": "scalingConfig", "launchTemplate": "launchTemplate", "labels": "labels", "taints": "taints",
		"resources.autoScalingGroups": "resources.0.autoscalingGroups",
	})
}

func describeAddon(q query) (Object, error) {
	return q.describe(Addon, "addonName", "addon", map[string]string{
		"addonName": "addonName", "addonArn": "arn", "clusterName": "clusterName", "addonVersion": "addonVersion",
		"configurationValues": "configurationValues", "serviceAccountRoleArn": "serviceAccountRoleArn",
	})
}

func describeFargateProfile(q query) (Object, error) {
	return q.describe(FargateProfile, "fargateProfileName", "fargateProfile", map[string]string{
		"fargateProfileName": "fargateProfileName", "fargateProfileArn": "arn", "clusterName": "clusterName",
		"podExecutionRoleArn": "podExecutionRoleArn", "subnets": "subnetIds", "selectors": "selectors",
	})
}

// updated finds the cluster, group or add-on whose updates a request is about.
func (q query) updated() (*record, error) {
	if q.args.Has("addonName") {
		return q.inCluster(Addon, "addonName")
	}
	return q.inCluster(NodeGroup, "nodegroupName")
}

// listUpdates sorts by id, since EKS promises no order.
func listUpdates(q query) (Object, error) {
	r, err := q.updated()
	if err != nil {
		return nil, err
	}
	ids := []string{}
	for _, u := range r.updates {
		ids = append(ids, u.id)
	}
	slices.Sort(ids)
	return Object{"updateIds": ids}, nil
}

func describeUpdate(q query) (Object, error) {
	r, err := q.updated()
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(r.updates, func(u *eksUpdate) bool { return u.id == q.args["updateId"] })
	if at < 0 {
		return nil, refuse("ResourceNotFoundException", "No update found for ID: %s", q.args.Str("updateId"))
	}
	u, failures := r.updates[at], []Object{}
	if u.cause != nil {
		issue := issueOf(u.cause, "Unknown")
		failures = append(failures, Object{"errorCode": issue.Code, "errorMessage": issue.Message})
	}
	return Object{"update": Object{
		"id": u.id, "type": u.kind, "status": u.status, "errors": failures,
		"createdAt": float64(u.started.UnixMilli()) / 1000,
	}}, nil
}
