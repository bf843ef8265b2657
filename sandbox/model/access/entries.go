// Package access works out who can sign in to a cluster, from its access entries and its aws-auth.
package access

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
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

// AssociationsOf lists the access policies of an entry.
func AssociationsOf(s *store.Store, entry *store.Record) (found []*store.Record) {
	for _, r := range s.Live[kinds.AccessPolicyAssociation] {
		if r.Cluster == entry.Cluster && r.State["principalArn"] == entry.State["principalArn"] {
			found = append(found, r)
		}
	}
	slices.SortFunc(found, func(a, b *store.Record) int { return cmp.Compare(a.Key, b.Key) })
	return found
}
