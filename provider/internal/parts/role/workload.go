package role

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/kubename"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Permissions say what a service account may do in AWS.
type Permissions struct {
	// Policies to attach to a new role. Each is an ARN, or the name of an AWS managed policy with its path, such as
	// `service-role/AmazonEBSCSIDriverPolicy`, which is then found in the cluster's partition.
	Policies input.Value[[]string] `pulumi:"policies" change:"in place" section:"Permissions"`
	// An IAM policy document, as JSON, to put inline on the new role.
	InlinePolicy input.Value[string] `pulumi:"inlinePolicy" change:"in place"`
	// The ARN of your own role, which must trust `pods.eks.amazonaws.com`. Not with `policies` or `inlinePolicy`.
	RoleARN input.Value[string] `pulumi:"roleArn" change:"in place"`
	// Target is a role that pods get in place of this one, which then needs only to assume it.
	Target input.Value[string]
	// Preset is a policy document of ours, for a controller that we know.
	Preset input.Value[string]
	// Trust is the trust policy of a role that pods get through IRSA. It is absent for Pod Identity.
	Trust input.Value[string]
}

// Workload is AWS permissions for an add-on's service account.
type Workload struct {
	// The name of the Kubernetes service account.
	ServiceAccount input.Value[string] `pulumi:"serviceAccount,required" change:"replaces the association"`
	Permissions
}

// Check refuses a workload that EKS would.
func (w Workload) Check() input.Problems {
	return append(w.Permissions.Check(), kubename.CheckServiceAccount(w.ServiceAccount)...)
}

// Check refuses no permissions, and two sources of them.
func (p Permissions) Check() (problems input.Problems) {
	problems.Exclusive(p.RoleARN, p.Policies)
	problems.Exclusive(p.RoleARN, p.InlinePolicy)
	if input.First(p.RoleARN, p.InlinePolicy, p.Target, p.Preset).Absent() && input.NonEmpty(p.Policies).Absent() {
		problems.Refuse(p.Policies, "the service account would get no permissions; "+
			"give policies, inlinePolicy or roleArn")
	}
	problems.Add(checkList(p.Policies), CheckARN(p.RoleARN), CheckPolicy(p.InlinePolicy))
	return problems
}

// givenInline names the inline policy that the program writes.
const givenInline = "policy"

// BuildForPods returns the ARN of the role with the permissions, which it creates unless they name one.
func BuildForPods(s *component.Scope, p Permissions, governance Governance, roleTags tags.Tags) input.Value[string] {
	if !p.RoleARN.Absent() {
		ReportTrust(s, p.RoleARN, Pods)
		return p.RoleARN
	}
	policies := planPaths(p.Policies)
	reportMissing(s, policies)
	return Build(s, Spec{
		Purpose:  "podRole",
		Service:  Pods,
		Trust:    p.Trust,
		Policies: policies,
		Inline: map[string]input.Value[string]{
			givenInline: p.InlinePolicy, "target": mayAssume(p.Target), "preset": p.Preset,
		},
		Governance: governance,
		Tags:       roleTags,
	}).ARN
}
