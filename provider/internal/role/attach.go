package role

import (
	"crypto/sha1"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

type attachment struct {
	name      string
	policyARN input.Value[string]
}

// BuildAttachment attaches an AWS managed policy to a role that exists.
func BuildAttachment(s *component.Scope, to Role, policy string) component.Child {
	planned := planAttachments(s.Name, input.Of([]string{policy}), to.Path, lookup.Partition(s))
	return declareAttachment(s, planned[0], to.Name)
}

// planAttachments takes ARNs and the names of AWS managed policies. An attachment is named after its policy
// as the commercial partition spells it, or after its place in the list until the policy exists.
func planAttachments(
	parent string, policies input.Value[[]string], rolePath input.Value[string], partition Partition,
) (planned []attachment) {
	for i, policy := range input.Items(input.Distinct(byShortName(policies))) {
		suffix := strconv.Itoa(i)
		if policy.Known() {
			// A new path makes a new role.
			// Replacing an attachment deletes it first, and with it all that uses the role.
			digest := sha1.Sum([]byte(policyARN("aws", policy.V) + strings.TrimSuffix(rolePath.V, "/")))
			suffix = fmt.Sprintf("%x", digest[:4])
		}
		inPartition := func() string { return policyARN(partition.V.Partition, policy.V) }
		planned = append(planned, attachment{parent + "-" + suffix, input.Derive(inPartition, policy, partition)})
	}
	return planned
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
	})
}
