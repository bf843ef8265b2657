package lookup

import (
	"regexp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Policy finds a managed policy by ARN, and gives its name.
func Policy(s *component.Scope, policyARN input.Value[string]) input.Value[string] {
	args := input.Map(policyARN, func(text string) iam.LookupPolicyArgs { return iam.LookupPolicyArgs{Arn: &text} })
	found := ask(s, "an IAM policy", iam.LookupPolicy, args)
	return input.Map(found, func(found iam.LookupPolicyResult) string { return found.Name })
}

// OIDCProvider finds the IAM provider for an issuer's URL, and gives its ARN.
func OIDCProvider(s *component.Scope, issuer input.Value[string]) input.Value[string] {
	args := input.Map(issuer, func(url string) iam.LookupOpenIdConnectProviderArgs {
		return iam.LookupOpenIdConnectProviderArgs{Url: &url}
	})
	found := ask(s, "an OIDC provider", iam.LookupOpenIdConnectProvider, args, noOIDCProvider)
	return input.Map(found, func(found iam.LookupOpenIdConnectProviderResult) string { return found.Arn })
}

var noOIDCProvider = regexp.MustCompile(`OIDC Provider by url .* not found`)

// SecurityGroup finds a security group by ID, and gives its VPC.
func SecurityGroup(s *component.Scope, id input.Value[string]) input.Value[string] {
	args := input.Map(id, func(id string) ec2.LookupSecurityGroupArgs { return ec2.LookupSecurityGroupArgs{Id: &id} })
	found := ask(s, "a security group", ec2.LookupSecurityGroup, args)
	return input.Map(found, func(found ec2.LookupSecurityGroupResult) string { return found.VpcId })
}
