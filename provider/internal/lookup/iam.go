package lookup

import (
	"regexp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Role finds an IAM role by name.
func Role(s *component.Scope, name input.Value[string]) input.Value[iam.LookupRoleResult] {
	return ask(s, "an IAM role", iam.LookupRole, iam.LookupRoleArgs{Name: name.V}, name.Meta)
}

// RolesUnder lists the ARNs of the roles whose path begins with a prefix.
func RolesUnder(s *component.Scope, path input.Value[string]) input.Value[[]string] {
	found := ask(s, "IAM roles", iam.GetRoles, iam.GetRolesArgs{PathPrefix: &path.V}, path.Meta)
	return pick(found, found.V.Arns)
}

// InstanceProfile finds an instance profile by name.
func InstanceProfile(s *component.Scope, name input.Value[string]) input.Value[iam.LookupInstanceProfileResult] {
	args := iam.LookupInstanceProfileArgs{Name: name.V}
	return ask(s, "an instance profile", iam.LookupInstanceProfile, args, name.Meta)
}

// Policy finds a managed policy by ARN, and gives its name.
func Policy(s *component.Scope, policyARN input.Value[string]) input.Value[string] {
	found := ask(s, "an IAM policy", iam.LookupPolicy, iam.LookupPolicyArgs{Arn: &policyARN.V}, policyARN.Meta)
	return pick(found, found.V.Name)
}

var noOIDCProvider = regexp.MustCompile(`OIDC Provider by url .* not found`)

// OIDCProvider finds the IAM provider for an issuer's URL, and gives its ARN.
func OIDCProvider(s *component.Scope, issuer input.Value[string]) input.Value[string] {
	args := iam.LookupOpenIdConnectProviderArgs{Url: &issuer.V}
	found := ask(s, "an OIDC provider", iam.LookupOpenIdConnectProvider, args, issuer.Meta, noOIDCProvider)
	return pick(found, found.V.Arn)
}
