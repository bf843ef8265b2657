package role

import (
	"maps"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// IAM's limits for one role. An account can raise the first.
// https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_iam-quotas.html
const (
	usualMaxPolicies = 10
	maxInlineLength  = 10_240
)

func (spec Spec) checkLimits() (problems input.Problems) {
	all := input.Concat(spec.added(), spec.Policies)
	if count := len(input.Distinct(byShortName(all)).V); count > usualMaxPolicies {
		problems.Warn(all, "would give the role %d managed policies, and IAM allows %d unless the "+
			"account's quota was raised; merge some", count, usualMaxPolicies)
	}
	length, blame := 0, input.Path("inlinePolicy")
	for _, name := range slices.Sorted(maps.Keys(spec.Inline)) {
		document := spec.Inline[name]
		// IAM does not count white space.
		length += len([]rune(strings.Join(strings.Fields(document.V), "")))
		if name == givenInline && document.Given {
			blame = document.Meta
		}
	}
	if length > maxInlineLength {
		problems.Refuse(blame, "would give the role inline policies of %d characters in all, and IAM allows %d; "+
			"put some of it in a managed policy, and list that in policies", length, maxInlineLength)
	}
	return problems
}
