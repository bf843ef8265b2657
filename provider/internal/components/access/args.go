package access

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Type is the type of an access entry, and so the kind of node that a role is for.
type Type string

// The types that this package treats specially.
const (
	Standard Type = "STANDARD"
	Linux    Type = "EC2_LINUX"
	Windows  Type = "EC2_WINDOWS"
	Fargate  Type = "FARGATE_LINUX"
	AutoMode Type = "EC2"
	Hybrid   Type = "HYBRID_LINUX"
)

// Args are the inputs of a Cluster that grant access.
type Args struct {
	// Access entries for people and tools, under names of your choice. Node groups get their own, so need none here.
	// Not in `CONFIG_MAP` mode.
	Entries input.Value[map[string]Entry] `pulumi:"accessEntries,deepPlain" type:"AccessEntry" change:"in place" section:"Access"`
	// IAM roles to write to the aws-auth ConfigMap, beside the rows of others. The deployment must be able to reach the
	// Kubernetes API. Not in `API` mode.
	RoleMappings input.Value[[]RoleMapping] `pulumi:"roleMappings" change:"in place"`
	// IAM users to write to the aws-auth ConfigMap, beside the rows of others. The deployment must be able to reach the
	// Kubernetes API. Not in `API` mode.
	UserMappings input.Value[[]UserMapping] `pulumi:"userMappings" change:"in place"`
}

// Entry lets one IAM principal use a cluster.
type Entry struct {
	// The ARN of an IAM role or user, with its path. A principal has one entry at most.
	PrincipalARN input.Value[string] `pulumi:"principalArn,required" change:"replaces the entry"`
	// What the principal is. EKS decides the user name and the groups of every type but `STANDARD`. Default:
	// `STANDARD`.
	Type input.Value[Type] `pulumi:"type,growing" enum:"STANDARD,EC2_LINUX,EC2_WINDOWS,FARGATE_LINUX,EC2,HYBRID_LINUX" type:"AccessEntryType" change:"replaces the entry"`
	// The principal's user name in Kubernetes. Default: one that EKS derives from the ARN.
	Username input.Value[string] `pulumi:"username"`
	// Groups for your own RBAC bindings to refer to. None may begin with `system:`.
	Groups input.Value[[]string] `pulumi:"kubernetesGroups"`
	// EKS access policies that give the principal permissions, under names of your choice.
	Policies input.Value[map[string]Policy] `pulumi:"accessPolicies,plain" type:"AccessPolicyAssociation"`
	// Tags for the entry.
	Tags tags.Tags `pulumi:"tags"`
}

// Policy gives an access entry one of EKS's access policies.
type Policy struct {
	// An EKS access policy, not an IAM policy, such as `arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy`.
	ARN input.Value[string] `pulumi:"policyArn,required" change:"replaces the association"`
	// Where the policy applies. Its `type` is `cluster`, or `namespace` with a list of `namespaces`.
	Scope input.Value[PolicyScope] `pulumi:"accessScope,required" type:"aws:eks/AccessPolicyAssociationAccessScope:AccessPolicyAssociationAccessScope" change:"replaces the association"`
}

// PolicyScope is the whole cluster, or some namespaces.
type PolicyScope struct {
	Type       input.Value[string]   `pulumi:"type,required" enum:"cluster,namespace"`
	Namespaces input.Value[[]string] `pulumi:"namespaces"`
}

// Identity is who a principal is to Kubernetes.
type Identity struct {
	// The Kubernetes user name, which may hold a template such as `{{SessionName}}`.
	Username input.Value[string] `pulumi:"username,required,lenient,verbatim"`
	// The Kubernetes groups that the principal is in.
	Groups input.Value[[]string] `pulumi:"groups"`
}

// RoleMapping is a row of the aws-auth ConfigMap for an IAM role.
type RoleMapping struct {
	// The role's ARN.
	ARN input.Value[string] `pulumi:"roleArn,required"`
	Identity
}

// UserMapping is a row of the aws-auth ConfigMap for an IAM user.
type UserMapping struct {
	// The user's ARN.
	ARN input.Value[string] `pulumi:"userArn,required"`
	Identity
}
