package role

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Workload gives a service account permissions through EKS Pod Identity.
type Workload struct {
	ServiceAccount input.Value[string]   `pulumi:"serviceAccount,required"`
	Policies       input.Value[[]string] `pulumi:"policies"`
	InlinePolicy   input.Value[string]   `pulumi:"inlinePolicy"`
	RoleARN        input.Value[string]   `pulumi:"roleArn"`
}

var dnsSubdomain = regexp.MustCompile(`^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$`)

// Check refuses a workload with no permissions, or with two sources of them.
func (w Workload) Check(problems *input.Collector) {
	problems.Exclusive(w.RoleARN, w.Policies)
	problems.Exclusive(w.RoleARN, w.InlinePolicy)
	if w.RoleARN.Absent() && w.InlinePolicy.Absent() && !w.Policies.Unknown && len(w.Policies.V) == 0 {
		problems.Refuse(w.Policies, "the service account would get no permissions; give policies, inlinePolicy or roleArn")
	}
	if w.ServiceAccount.Known() && (!dnsSubdomain.MatchString(w.ServiceAccount.V) || len(w.ServiceAccount.V) > 253) {
		problems.Refuse(w.ServiceAccount, "is not a service account's name; use up to 253 lower-case letters, digits, - and .")
	}
	for _, policy := range input.Items(w.Policies) {
		if strings.HasPrefix(policy.V, "{") {
			problems.Refuse(policy, "is a policy document; give an ARN or a managed policy's name here, or use inlinePolicy")
		}
	}
	CheckARN(problems, w.RoleARN)
	CheckPolicy(problems, w.InlinePolicy)
}

// CheckPolicy refuses a policy document that is not JSON.
func CheckPolicy(problems *input.Collector, document input.Value[string]) {
	if document.Known() && json.Unmarshal([]byte(document.V), new(map[string]any)) != nil {
		problems.Refuse(document, "must be an IAM policy document, as a JSON object")
	}
}

// ForPods returns the ARN of the workload's role, which it creates unless the workload names one.
func ForPods(s *component.Scope, w Workload, governance Governance, roleTags tags.Tags) input.Value[string] {
	if !w.RoleARN.Absent() {
		return w.RoleARN
	}
	return New(s, "podRole", Spec{
		Service: Pods, Policies: w.Policies, Inline: map[string]input.Value[string]{"policy": w.InlinePolicy},
		Governance: governance, Tags: roleTags,
	}).ARN
}
