package lookup

import (
	"cmp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/cloudwatch"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ssm"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Partition is the provider's partition, such as aws or aws-cn.
func Partition(s *component.Scope) input.Value[aws.GetPartitionResult] {
	return ask(s, "the AWS partition", aws.GetPartition, input.Of(aws.GetPartitionArgs{})).Expected()
}

// Caller is the identity that the provider acts as.
func Caller(s *component.Scope) input.Value[aws.GetCallerIdentityResult] {
	return ask(s, "the deployer's identity", aws.GetCallerIdentity, input.Of(aws.GetCallerIdentityArgs{})).Expected()
}

// Role finds an IAM role by name.
func Role(s *component.Scope, name input.Value[string]) input.Value[iam.LookupRoleResult] {
	return ask(s, "an IAM role", iam.LookupRole, input.Map(name, func(name string) iam.LookupRoleArgs {
		return iam.LookupRoleArgs{Name: name}
	}))
}

// RolesUnder lists the ARNs of the roles whose path begins with a prefix.
func RolesUnder(s *component.Scope, path input.Value[string]) input.Value[[]string] {
	args := input.Map(path, func(path string) iam.GetRolesArgs { return iam.GetRolesArgs{PathPrefix: &path} })
	found := ask(s, "IAM roles", iam.GetRoles, args)
	return input.Map(found, func(found iam.GetRolesResult) []string { return found.Arns })
}

// InstanceProfile finds an instance profile by name.
func InstanceProfile(s *component.Scope, name input.Value[string]) input.Value[iam.LookupInstanceProfileResult] {
	args := input.Map(name, func(name string) iam.LookupInstanceProfileArgs {
		return iam.LookupInstanceProfileArgs{Name: name}
	})
	return ask(s, "an instance profile", iam.LookupInstanceProfile, args)
}

// LogGroups lists the log groups whose names start with a prefix.
func LogGroups(s *component.Scope, prefix input.Value[string]) input.Value[[]string] {
	args := input.Map(prefix, func(prefix string) cloudwatch.GetLogGroupsArgs {
		return cloudwatch.GetLogGroupsArgs{LogGroupNamePrefix: &prefix}
	})
	found := ask(s, "log groups", cloudwatch.GetLogGroups, args)
	return input.Map(found, func(found cloudwatch.GetLogGroupsResult) []string { return found.LogGroupNames })
}

// PublicParameter reads one of the SSM parameters in which AWS and Canonical publish their images.
func PublicParameter(s *component.Scope, path input.Value[string]) input.Value[string] {
	found := ask(s, "an image in SSM", readParameter, input.Map(path, func(path string) ssm.LookupParameterArgs {
		return ssm.LookupParameterArgs{Name: path}
	}))
	return input.Map(found, func(found ssm.LookupParameterResult) string { return found.Value })
}

// readParameter goes through the output form because the provider marks every parameter secret,
// which the plain form rejects. These parameters are public, so the mark is dropped.
func readParameter(
	ctx *pulumi.Context,
	args *ssm.LookupParameterArgs,
	options ...pulumi.InvokeOption,
) (*ssm.LookupParameterResult, error) {
	pending := ssm.LookupParameterOutput(ctx, ssm.LookupParameterOutputArgs{Name: pulumi.String(args.Name)}, options...)
	awaited, err := internals.UnsafeAwaitOutput(ctx.Context(), pending)
	result, _ := awaited.Value.(ssm.LookupParameterResult)
	return &result, err
}

// region is what getRegion answers. Only pulumi-aws v7 has the field of that name.
type region struct {
	Name   string `pulumi:"name"`
	Region string `pulumi:"region"`
}

func askRegion(s *component.Scope, what string) input.Value[region] {
	getRegion := func(ctx *pulumi.Context, _ *struct{}, options ...pulumi.InvokeOption) (*region, error) {
		var found region
		return &found, ctx.Invoke("aws:index/getRegion:getRegion", nil, &found, options...)
	}
	return ask(s, what, getRegion, input.Of(struct{}{}))
}

// Region is the provider's region.
func Region(s *component.Scope) input.Value[string] {
	found := askRegion(s, "the AWS region")
	return input.Map(found, func(found region) string { return cmp.Or(found.Region, found.Name) })
}

// IsV7 asks the provider itself for its major version. For a scope with no release, the engine takes the program's
// own pulumi-aws. This calls no AWS API.
func IsV7(s *component.Scope) input.Value[bool] {
	return input.Map(askRegion(s, "the version of pulumi-aws"), func(found region) bool { return found.Region != "" })
}
