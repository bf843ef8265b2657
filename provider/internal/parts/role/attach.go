package role

import (
	"crypto/sha1"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

type attachment struct {
	name      string
	policyARN input.Value[string]
	// aliases are other names under which the stack may have the same attachment. Attaching is idempotent,
	// so without them the old name's deletion would detach what the new name has just attached.
	aliases []string
}

// BuildAttachment attaches an AWS managed policy to a role that exists.
func BuildAttachment(s *component.Scope, to Role, policy string) component.Child {
	planned := planAttachments(s.Name, input.Of([]string{policy}), to.Path, lookup.Partition(s), false)
	return declareAttachment(s, planned[0], to.Name)
}

// planAttachments takes ARNs and the names of AWS managed policies. An attachment is named after its policy
// as the commercial partition spells it, or after its place in the list until the policy exists.
func planAttachments(
	parent string, policies input.Value[[]string], rolePath input.Value[string],
	partition Partition, maybeUpstream bool,
) (planned []attachment) {
	// A new path makes a new role, which gets attachments of its own.
	path := strings.TrimSuffix(rolePath.V, "/")
	named := func(policy, path string) string {
		digest := sha1.Sum([]byte(policyARN("aws", policy) + path))
		return fmt.Sprintf("%s-%x", parent, digest[:4])
	}
	listed := input.Distinct(byShortName(policies))
	for i, policy := range input.Items(listed) {
		inPartition := func() string { return policyARN(partition.V.Partition, policy.V) }
		a := attachment{name: parent + "-" + strconv.Itoa(i), policyARN: input.Derive(inPartition, policy, partition)}
		if policy.Known() {
			a.name = named(policy.V, path)
			if other := respell(policy.V, partition.V.Partition); other != "" && !slices.Contains(listed.V, other) {
				a.aliases = append(a.aliases, named(other, path))
			}
			if maybeUpstream && path != "" {
				// pulumi-eks uses the same name for a role at any path.
				a.aliases = append(a.aliases, named(policy.V, ""))
			}
		}
		planned = append(planned, a)
	}
	return planned
}

// respell gives the name of a managed policy's ARN, or the reverse, where the two get different digests.
func respell(policy, partition string) string {
	name, isManaged := strings.CutPrefix(policy, policyARN(partition, ""))
	switch {
	case partition == "aws" || partition == "":
		return ""
	case isManaged:
		return name
	case !strings.HasPrefix(policy, "arn:"):
		return policyARN(partition, policy)
	}
	return ""
}

// ARNsOf spells out the policies that are given by name.
func ARNsOf(policies input.Value[[]string], partition Partition) input.Value[[]string] {
	return input.Derive(func() (arns []string) {
		for _, policy := range planPaths(policies).V {
			arns = append(arns, policyARN(partition.V.Partition, policy))
		}
		return arns
	}, policies, partition)
}

func policyARN(partition, policy string) string {
	if strings.HasPrefix(policy, "arn:") {
		return policy
	}
	return "arn:" + partition + ":iam::aws:policy/" + policy
}

// byShortName spells AWS's managed policies one way, so that one listed by both name and ARN is attached once.
func byShortName(policies input.Value[[]string]) input.Value[[]string] {
	policies.V = slices.Clone(policies.V)
	for i, policy := range policies.V {
		policies.V[i] = strings.TrimPrefix(policy, "arn:aws:iam::aws:policy/")
	}
	return policies
}

func declareAttachment(s *component.Scope, planned attachment, roleName input.Value[string]) component.Child {
	return component.New(s, iam.NewRolePolicyAttachment, planned.name, &iam.RolePolicyAttachmentArgs{
		Role:      output.String(roleName),
		PolicyArn: output.String(planned.policyARN),
	}, component.Aliases(planned.aliases...))
}
