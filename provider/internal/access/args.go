package access

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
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
	Entries      input.Value[map[string]Entry] `pulumi:"accessEntries"`
	RoleMappings input.Value[[]RoleMapping]    `pulumi:"roleMappings"`
	UserMappings input.Value[[]UserMapping]    `pulumi:"userMappings"`
}

// Entry is an item of a Cluster's accessEntries.
type Entry struct {
	PrincipalARN input.Value[string]            `pulumi:"principalArn,required"`
	Type         input.Value[Type]              `pulumi:"type,growing" enum:"STANDARD,EC2_LINUX,EC2_WINDOWS,FARGATE_LINUX,EC2,HYBRID_LINUX"`
	Username     input.Value[string]            `pulumi:"username"`
	Groups       input.Value[[]string]          `pulumi:"kubernetesGroups"`
	Policies     input.Value[map[string]Policy] `pulumi:"accessPolicies"`
	Tags         tags.Tags                      `pulumi:"tags"`
}

// Policy gives an entry one of EKS's access policies.
type Policy struct {
	ARN   input.Value[string]      `pulumi:"policyArn,required"`
	Scope input.Value[PolicyScope] `pulumi:"accessScope,required"`
}

// PolicyScope is the whole cluster, or some namespaces.
type PolicyScope struct {
	Type       input.Value[string]   `pulumi:"type,required" enum:"cluster,namespace"`
	Namespaces input.Value[[]string] `pulumi:"namespaces"`
}

// Identity is who a principal is to Kubernetes.
type Identity struct {
	Username input.Value[string]   `pulumi:"username,required,lenient,verbatim"`
	Groups   input.Value[[]string] `pulumi:"groups"`
}

// RoleMapping is an aws-auth row for a role.
type RoleMapping struct {
	ARN input.Value[string] `pulumi:"roleArn,required"`
	Identity
}

// UserMapping is an aws-auth row for a user.
type UserMapping struct {
	ARN input.Value[string] `pulumi:"userArn,required"`
	Identity
}
