package role

import (
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kubename"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Workload gives a service account permissions through EKS Pod Identity.
type Workload struct {
	ServiceAccount input.Value[string]   `pulumi:"serviceAccount,required"`
	Policies       input.Value[[]string] `pulumi:"policies"`
	InlinePolicy   input.Value[string]   `pulumi:"inlinePolicy"`
	RoleARN        input.Value[string]   `pulumi:"roleArn"`
	// Target is a role that pods get in place of this one, which then needs only to assume it.
	Target input.Value[string]
}

// Check refuses a workload with no permissions, or with two sources of them.
func (w Workload) Check() (problems input.Problems) {
	problems.Exclusive(w.RoleARN, w.Policies)
	problems.Exclusive(w.RoleARN, w.InlinePolicy)
	if input.First(w.RoleARN, w.InlinePolicy, w.Target).Absent() && input.NonEmpty(w.Policies).Absent() {
		problems.Refuse(w.Policies, "the service account would get no permissions; "+
			"give policies, inlinePolicy or roleArn")
	}
	for _, policy := range input.Items(w.Policies) {
		if strings.HasPrefix(policy.V, "{") {
			problems.Refuse(policy, "is a policy document; "+
				"give an ARN or a managed policy's name here, or use inlinePolicy")
		}
	}
	problems.Add(kubename.CheckServiceAccount(w.ServiceAccount), CheckARN(w.RoleARN), CheckPolicy(w.InlinePolicy))
	return problems
}

// BuildForPods returns the ARN of the workload's role, which it creates unless the workload names one.
func BuildForPods(s *component.Scope, w Workload, governance Governance, roleTags tags.Tags) input.Value[string] {
	if !w.RoleARN.Absent() {
		ReportTrust(s, w.RoleARN, Pods)
		return w.RoleARN
	}
	policies := planPaths(w.Policies)
	reportMissing(s, policies)
	return Build(s, Spec{
		Purpose:    "podRole",
		Service:    Pods,
		Policies:   policies,
		Inline:     map[string]input.Value[string]{"policy": w.InlinePolicy, "target": mayAssume(w.Target)},
		Governance: governance,
		Tags:       roleTags,
	}).ARN
}
