package role

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

const usualSuffix = "amazonaws.com"

func (service Service) principal(partition aws.GetPartitionResult) string {
	// Only EC2's principal follows the partition's DNS suffix, and only in the older partitions.
	if service == EC2 && slices.Contains([]string{"aws-cn", "aws-iso", "aws-iso-b"}, partition.Partition) {
		return string(service) + "." + partition.DnsSuffix
	}
	return string(service) + "." + usualSuffix
}

const trustPolicyFormat = `{"Version":"2012-10-17","Statement":[` +
	`{"Action":[%s],"Effect":"Allow","Principal":{"Service":["%s"]}}]}`

func (service Service) trustPolicy(principal string) string {
	actions := `"sts:AssumeRole"`
	if service == EKS || service == Pods {
		actions += `,"sts:TagSession"`
	}
	return fmt.Sprintf(trustPolicyFormat, actions, principal)
}

// planSpelling is the principal in a role's trust policy, if it is not the one that we would write.
// Outside the usual partitions, each release of pulumi-eks has its own way to spell them.
func planSpelling(service Service, trustPolicy input.Value[string], partition Partition) input.Value[string] {
	pattern := regexp.MustCompile(`"(` + regexp.QuoteMeta(string(service)) + `\.[a-z0-9.-]+)"`)
	found := pattern.FindStringSubmatch(trustPolicy.V)
	if found == nil || partition.V.DnsSuffix == usualSuffix || found[1] == service.principal(partition.V) {
		return input.Value[string]{}
	}
	return input.Of(found[1])
}
