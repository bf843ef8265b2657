package eks

import (
	"cmp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// This file does again what EKS did for the resources in a stack's state, which has only what the stack made itself.

// ResumeCluster makes what a cluster came with. Its control plane must be in place.
func ResumeCluster(s *store.Store, r *store.Record) {
	r.State.Fill(props.Object{
		clusters.ModePath: clusters.ConfigMapMode, clusters.CreatorPath: true, "bootstrapSelfManagedAddons": true,
		"version": clusters.DefaultVersion, "status": "ACTIVE", "vpcConfig.endpointPublicAccess": true,
		"arn":                              s.ARN("eks", r.Provider.Region, "cluster/"+r.ID),
		"vpcConfig.clusterSecurityGroupId": "sg-" + props.Digest(17, r.ID),
	})
	bootstrapSoftware(s.Planes[r.ID], r.State)
	if id := r.State.Str("vpcConfig.clusterSecurityGroupId"); s.Get(kinds.SecurityGroup, id) == nil {
		putClusterSecurityGroup(s, id, r.ID, r.State)
	}
	if name := "/aws/eks/" + r.ID + "/cluster"; r.State.Has("enabledClusterLogTypes") &&
		s.Get(kinds.LogGroup, name) == nil {
		s.PutForCluster("", kinds.LogGroup, name, props.Object{
			"name": name, "arn": s.ARN("logs", r.Provider.Region, "log-group:"+name),
		})
	}
}

// ResumeGroup makes a managed group's Auto Scaling group.
func ResumeGroup(s *store.Store, r *store.Record) {
	name := cmp.Or(r.State.Str("resources.0.autoscalingGroups.0.name"), "eks-"+r.State.Str("nodeGroupName"))
	r.State.Set("resources", []props.Object{{"autoscalingGroups": []props.Object{{"name": name}}}})
	s.PutForCluster(r.Cluster, kinds.AutoScalingGroup, name, props.Object{"name": name})
}

// ResumeAccess ties the entries to their roles, and adds the entries and the rows that EKS makes by itself.
func ResumeAccess(s *store.Store) {
	for _, entry := range s.Live[kinds.AccessEntry] {
		entry.State.Fill(props.Object{"type": access.StandardEntry})
		completeEntry(s, entry, entry.State)
	}
	for _, cluster := range s.All(kinds.Cluster) {
		if cluster.State.Str(clusters.ModePath) != clusters.ConfigMapMode && cluster.State.Bool(clusters.CreatorPath) {
			ensureEntry(s, cluster.ID, s.Planes[cluster.ID].Creator, access.StandardEntry, access.AdminPolicy)
		}
		if role := cluster.State.Str("computeConfig.nodeRoleArn"); policies.RoleByARN(s, role) != nil {
			ensureEntry(s, cluster.ID, role, access.AutoEntry, "AmazonEKSAutoNodePolicy")
		}
	}
	for _, r := range slices.Concat(s.All(kinds.NodeGroup), s.All(kinds.FargateProfile)) {
		if r.Kind == kinds.NodeGroup {
			GrantNodeAccess(s, r.Cluster, r.State.Str("nodeRoleArn"), entryTypeFor(r.State))
		} else {
			GrantNodeAccess(s, r.Cluster, r.State.Str("podExecutionRoleArn"), access.FargateEntry)
		}
	}
}

// GrantNodeAccess gives a role an entry, a row or both, as EKS does for a managed group.
func GrantNodeAccess(s *store.Store, cluster, roleARN, entryType string) {
	if r := s.Get(kinds.Cluster, cluster); r != nil && roleARN != "" {
		grantNodeAccess(s, r, roleARN, entryType)
	}
}
