package role

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

const managedPrefix = ":iam::aws:policy/"

// underServiceRole are the managed policies for EKS whose path is most often left out.
var underServiceRole = []string{"AmazonEBSCSIDriverPolicy", "AmazonEFSCSIDriverPolicy"}

// managedName is the path and name of one of AWS's policies, given either way. It is empty for an account's own.
func managedName(policy string) string {
	if !strings.HasPrefix(policy, "arn:") {
		return policy
	}
	_, name, _ := strings.Cut(policy, managedPrefix)
	return name
}

// planPaths supplies the path without which those policies do not exist.
func planPaths(policies input.Value[[]string]) input.Value[[]string] {
	policies.V = slices.Clone(policies.V)
	for i, policy := range policies.V {
		if name := managedName(policy); slices.Contains(underServiceRole, name) {
			policies.V[i] = "service-role/" + name
		}
	}
	return policies
}

// checkList refuses a document among the names and ARNs of policies.
func checkList(policies input.Value[[]string]) (problems input.Problems) {
	for _, policy := range input.Items(policies) {
		switch {
		case strings.HasPrefix(policy.V, "{"):
			problems.Refuse(policy, "is a policy document; give the ARN or the name of a managed policy here")
		case strings.HasPrefix(policy.V, "arn:") && !policyARNPattern.MatchString(policy.V):
			problems.Refuse(policy, "must be an IAM policy's ARN, as in arn:aws:iam::111122223333:policy/name")
		}
	}
	return problems
}

// ReportExtra refuses what is wrong with the policies that the program adds to a role of ours.
func ReportExtra(s *component.Scope, policies input.Value[[]string]) {
	s.Report(checkList(policies))
	reportMissing(s, planPaths(policies))
}

// WithExtra adds such policies. AWS's own go by name, so that one that is there already is not attached twice.
func (spec Spec) WithExtra(lists ...input.Value[[]string]) Spec {
	spec.extra = planPaths(input.Concat(lists...))
	for i, policy := range spec.extra.V {
		spec.extra.V[i] = cmp.Or(managedName(policy), policy)
	}
	return spec
}

// added lists the extra policies that the role does not have anyway.
func (spec Spec) added() input.Value[[]string] {
	isOwn := func(policy string) bool { return slices.Contains(spec.Policies.V, policy) }
	spec.extra.V = slices.DeleteFunc(slices.Clone(spec.extra.V), isOwn)
	return spec.extra
}

// reportMissing looks up AWS's own policies. One of the account's may be made by the same update.
func reportMissing(s *component.Scope, policies input.Value[[]string]) {
	partition := lookup.Partition(s)
	s.Report(component.Each(s, input.Items(policies), func(policy input.Value[string]) input.Problems {
		if !policy.Known() || managedName(policy.V) == "" || policy.V == CNIPolicy {
			return nil
		}
		full := input.Derive(func() string { return policyARN(partition.V.Partition, policy.V) }, policy, partition)
		return checkExists(policy, lookup.ForCheck(s, policies, func(s *component.Scope) input.Value[string] {
			return lookup.Policy(s, full)
		}))
	})...)
}

func checkExists(policy, found input.Value[string]) (problems input.Problems) {
	if found.Absent() {
		problems.RefuseUnlessRunning(policy, "AWS has no managed policy %q; correct the name and give its path, "+
			"as in service-role/NAME, or give the ARN of a policy of your own", policy)
	}
	return problems
}
