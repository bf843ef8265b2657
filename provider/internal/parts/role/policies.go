package role

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
)

// Partition is the AWS provider's partition.
type Partition = input.Value[aws.GetPartitionResult]

// CNIPolicy is the managed policy that the VPC CNI needs.
const CNIPolicy = "AmazonEKS_CNI_Policy"

const cniIPv6PolicyFormat = `{"Version":"2012-10-17","Statement":[` +
	`{"Effect":"Allow","Action":["ec2:AssignIpv6Addresses","ec2:DescribeInstances","ec2:DescribeTags",` +
	`"ec2:DescribeNetworkInterfaces","ec2:DescribeInstanceTypes"],"Resource":"*"},` +
	`{"Effect":"Allow","Action":["ec2:CreateTags"],"Resource":"arn:%s:ec2:*:*:network-interface/*"}]}`

// CNIPolicyForIPv6 is what it needs besides on IPv6, for which AWS has no managed policy.
// https://docs.aws.amazon.com/eks/latest/userguide/cni-iam-role.html
func CNIPolicyForIPv6(partition Partition) input.Value[string] {
	return input.Map(partition, func(partition aws.GetPartitionResult) string {
		return fmt.Sprintf(cniIPv6PolicyFormat, partition.Partition)
	})
}

const assumePolicyFormat = `{"Version":"2012-10-17","Statement":[` +
	`{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],"Resource":%s}]}`

// mayAssume is the policy with which Pod Identity goes on from one role to another.
// https://docs.aws.amazon.com/eks/latest/userguide/pod-id-assign-target-role.html
func mayAssume(target input.Value[string]) input.Value[string] {
	return input.Map(target, func(arn string) string { return fmt.Sprintf(assumePolicyFormat, output.JSON(arn)) })
}

// CheckPolicy refuses a policy document that is not JSON.
func CheckPolicy(document input.Value[string]) (problems input.Problems) {
	if document.Known() && json.Unmarshal([]byte(document.V), new(map[string]any)) != nil {
		problems.Refuse(document, "must be an IAM policy document, as a JSON object")
	}
	return problems
}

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
