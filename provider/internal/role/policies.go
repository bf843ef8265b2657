package role

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// Partition is the AWS provider's partition.
type Partition = input.Value[aws.GetPartitionResult]

// Service is an AWS service that assumes roles.
type Service string

// The services that we create roles for.
const (
	EKS     Service = "eks"
	EC2     Service = "ec2"
	Fargate Service = "eks-fargate-pods"
	Pods    Service = "pods.eks"
)

const trustPolicyFormat = `{"Version":"2012-10-17","Statement":[` +
	`{"Action":[%s],"Effect":"Allow","Principal":{"Service":["%s.%s"]}}]}`

func (service Service) trustPolicy(partition aws.GetPartitionResult) string {
	actions := `"sts:AssumeRole"`
	if service == EKS || service == Pods {
		actions += `,"sts:TagSession"`
	}
	// Only EC2's principal follows the partition's DNS suffix, and only in the older partitions.
	suffix := "amazonaws.com"
	if service == EC2 && slices.Contains([]string{"aws-cn", "aws-iso", "aws-iso-b"}, partition.Partition) {
		suffix = partition.DnsSuffix
	}
	return fmt.Sprintf(trustPolicyFormat, actions, service, suffix)
}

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

// CheckPolicy refuses a policy document that is not JSON.
func CheckPolicy(document input.Value[string]) (problems input.Problems) {
	if document.Known() && json.Unmarshal([]byte(document.V), new(map[string]any)) != nil {
		problems.Refuse(document, "must be an IAM policy document, as a JSON object")
	}
	return problems
}
