package role

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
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

// reportMissing looks up AWS's own policies. One of the account's may be made by the same update.
func reportMissing(s *component.Scope, policies input.Value[[]string]) {
	partition := lookup.Partition(s)
	for _, policy := range input.Items(policies) {
		if !policy.Known() || managedName(policy.V) == "" || policy.V == CNIPolicy {
			continue
		}
		full := input.Derive(func() string { return policyARN(partition.V.Partition, policy.V) }, policy, partition)
		s.Report(checkExists(policy, lookup.ForCheck(s, policies, func(s *component.Scope) input.Value[string] {
			return lookup.Policy(s, full)
		})))
	}
}

func checkExists(policy, found input.Value[string]) (problems input.Problems) {
	if found.Absent() {
		problems.RefuseIfNew(policy, "AWS has no managed policy %q; correct the name and give its path, "+
			"as in service-role/NAME, or give the ARN of a policy of your own", policy)
	}
	return problems
}
