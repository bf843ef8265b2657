package awsread

import (
	"cmp"
	"context"
	"net/url"

	"github.com/aws/aws-sdk-go-v2/service/iam"
	"github.com/aws/aws-sdk-go-v2/service/iam/types"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

func (c *Client) iam() *iam.Client { return iam.NewFromConfig(c.config) }

// document undoes the percent-encoding in which IAM gives a policy.
func document(encoded *string) string {
	decoded, err := url.PathUnescape(value(encoded))
	if err != nil {
		return value(encoded)
	}
	return decoded
}

// Role describes a role, and names its policies.
func (c *Client) Role(ctx context.Context, name string) (account.Role, error) {
	var found *iam.GetRoleOutput
	var attached, inline []account.Policy
	var err, attachedErr, inlineErr error
	together(
		func() { found, err = call(ctx, c, c.iam().GetRole, &iam.GetRoleInput{RoleName: &name}) },
		func() { attached, attachedErr = c.attachedPolicies(ctx, name) },
		func() { inline, inlineErr = c.inlinePolicies(ctx, name) },
	)
	described := value(value(found).Role)
	role := account.Role{
		Name: name, ARN: value(described.Arn), Created: value(described.CreateDate),
		Trust:    account.Known(document(described.AssumeRolePolicyDocument)),
		Policies: FactOf(append(attached, inline...), cmp.Or(attachedErr, inlineErr)),
	}
	if boundary := value(described.PermissionsBoundary).PermissionsBoundaryArn; boundary != nil {
		role.Boundary = new(account.Managed(*boundary))
	}
	return role, err
}

func (c *Client) attachedPolicies(ctx context.Context, role string) ([]account.Policy, error) {
	return allPages(func(token *string) ([]account.Policy, *string, error) {
		in := &iam.ListAttachedRolePoliciesInput{RoleName: &role, Marker: token}
		page, err := call(ctx, c, c.iam().ListAttachedRolePolicies, in)
		managed := func(policy types.AttachedPolicy) account.Policy { return account.Managed(value(policy.PolicyArn)) }
		return convert(value(page).AttachedPolicies, managed), value(page).Marker, err
	})
}

func (c *Client) inlinePolicies(ctx context.Context, role string) ([]account.Policy, error) {
	return allPages(func(token *string) ([]account.Policy, *string, error) {
		page, err := call(ctx, c, c.iam().ListRolePolicies, &iam.ListRolePoliciesInput{RoleName: &role, Marker: token})
		inline := func(name string) account.Policy { return account.Policy{Name: name} }
		return convert(value(page).PolicyNames, inline), value(page).Marker, err
	})
}

// InlinePolicy is the document of one of a role's own policies.
func (c *Client) InlinePolicy(ctx context.Context, role, name string) (string, error) {
	out, err := call(ctx, c, c.iam().GetRolePolicy, &iam.GetRolePolicyInput{RoleName: &role, PolicyName: &name})
	return document(value(out).PolicyDocument), err
}

// ManagedPolicy is the document of a policy's default version.
func (c *Client) ManagedPolicy(ctx context.Context, arn string) (string, error) {
	policy, err := call(ctx, c, c.iam().GetPolicy, &iam.GetPolicyInput{PolicyArn: &arn})
	if err != nil {
		return "", err
	}
	in := &iam.GetPolicyVersionInput{PolicyArn: &arn, VersionId: value(policy.Policy).DefaultVersionId}
	out, err := call(ctx, c, c.iam().GetPolicyVersion, in)
	return document(value(value(out).PolicyVersion).Document), err
}

// RoleOfProfile gives ErrNotFound for a profile with no role too.
func (c *Client) RoleOfProfile(ctx context.Context, name string) (string, error) {
	out, err := call(ctx, c, c.iam().GetInstanceProfile, &iam.GetInstanceProfileInput{InstanceProfileName: &name})
	role, err := only(value(value(out).InstanceProfile).Roles, err)
	return value(role.RoleName), err
}
