// Package arn takes Amazon Resource Names apart, and checks them.
package arn

import (
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Parse returns the zero ARN for a text that is not one.
func Parse(text string) arn.ARN {
	parsed, _ := arn.Parse(text)
	return parsed
}

// Name is what follows the last slash: a role's or a policy's name, without its path.
func Name(text string) string { return text[strings.LastIndex(text, "/")+1:] }

// SameAccount reports whether two texts are ARNs of one account.
func SameAccount(a, b string) bool {
	return arn.IsARN(a) && arn.IsARN(b) && Parse(a).AccountID == Parse(b).AccountID
}

// IsRoleIn reports whether a text is the ARN of a role, in the account of another ARN.
func IsRoleIn(text, other string) bool {
	return strings.HasPrefix(Parse(text).Resource, "role/") && SameAccount(text, other)
}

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
