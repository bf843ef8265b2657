// Package access works out who can sign in to a cluster, from its access entries and its aws-auth.
package access

import (
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// The types of access entry that matter here.
const (
	StandardEntry = "STANDARD"
	LinuxEntry    = "EC2_LINUX"
	WindowsEntry  = "EC2_WINDOWS"
	FargateEntry  = "FARGATE_LINUX"
	AutoEntry     = "EC2"
)

const (
	instanceUser = "system:node:{{EC2PrivateDNSName}}"
	sessionUser  = "system:node:{{SessionName}}"
	AdminPolicy  = "AmazonEKSClusterAdminPolicy"
)

// NodeIdentities is who a node is to Kubernetes, by entry type. An aws-auth row must say the same.
var NodeIdentities = map[string]Row{
	LinuxEntry: {Username: instanceUser, Groups: []string{"system:bootstrappers", "system:nodes"}},
	WindowsEntry: {
		Username: instanceUser,
		Groups:   []string{"system:bootstrappers", "system:nodes", "eks:kube-proxy-windows"},
	},
	FargateEntry: {
		Username: sessionUser,
		Groups:   []string{"system:bootstrappers", "system:nodes", "system:node-proxier"},
	},
	AutoEntry:      {Username: sessionUser, Groups: []string{"system:nodes"}},
	"HYBRID_LINUX": {Username: sessionUser, Groups: []string{"system:nodes"}},
}

var (
	PrincipalARN     = props.Matching(`arn:([\w-]+):iam::(\d{12}):(role|user)/.+`)
	ReservedUsername = regexp.MustCompile(`^(system|eks|aws|amazon|iam):|^[^:]*\{\{SessionName`)
	ErrNoEntries     = store.Refuse("InvalidRequestException",
		"The cluster's authentication mode must be set to one of [API, API_AND_CONFIG_MAP] to perform this operation.")
)

// AccessPolicyARN returns the ARN of one of EKS's access policies, such as "AmazonEKSViewPolicy".
func AccessPolicyARN(s *store.Store, name string) string {
	return "arn:" + s.Partition + ":eks::aws:cluster-access-policy/" + name
}

func AssociationID(cluster, principal, policy string) string {
	return cluster + "#" + principal + "#" + policy
}

// AccessProblem says why a role's nodes cannot authenticate, or nothing if they can.
func AccessProblem(s *store.Store, cluster *store.Record, roleARN, entryType string) string {
	role := policies.RoleByARN(s, roleARN)
	if role == nil {
		return "its role does not exist"
	}
	if entry := s.Get(kinds.AccessEntry, cluster.ID+":"+roleARN); entry != nil { // An entry hides any row.
		switch has := entry.State.Str("type"); {
		case entry.PrincipalID != role.State.Str("uniqueId"):
			return "the access entry of role " + role.ID + " belongs to an earlier role of that name"
		case has != entryType && (has != WindowsEntry || entryType != LinuxEntry):
			return "the access entry of role " + role.ID + " has type " + has + ", not " + entryType
		}
		return ""
	}
	if cluster.State.Str(clusters.ModePath) == clusters.APIMode {
		return "role " + role.ID + " has no access entry"
	}
	rows, err := Rows(s, cluster.ID, "mapRoles")
	if err != nil {
		return "aws-auth cannot be parsed: " + err.Error()
	}
	row, listed := LastRow(rows, roleARN)
	want := NodeIdentities[entryType]
	if !listed {
		return "role " + role.ID + " has no access entry and no aws-auth row"
	}
	missing := func(group string) bool { return !slices.Contains(row.Groups, group) }
	if row.Username != want.Username || slices.ContainsFunc(want.Groups, missing) {
		return "the aws-auth row of role " + role.ID + " is not that of a node of type " + entryType
	}
	return ""
}
