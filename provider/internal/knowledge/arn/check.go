package arn

import (
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Check refuses what is not the ARN of one service's resource of one type, such as "kms" and "key/".
func Check(given input.Value[string], service, resourceType string) (problems input.Problems) {
	parsed := Parse(given.V)
	if given.Known() && (parsed.Service != service || !strings.HasPrefix(parsed.Resource, resourceType)) {
		problems.Refuse(given, "must be an ARN, as in arn:aws:%s:us-west-2:111122223333:%s...", service, resourceType)
	}
	return problems
}

// CheckAll is Check for each item of a list.
func CheckAll(arns input.Value[[]string], service, resourceType string) (problems input.Problems) {
	for _, item := range input.Items(arns) {
		problems.Add(Check(item, service, resourceType))
	}
	return problems
}
