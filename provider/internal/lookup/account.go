package lookup

import (
	"cmp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/cloudwatch"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ssm"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Partition is the provider's partition, such as aws or aws-cn.
func Partition(s *component.Scope) input.Value[aws.GetPartitionResult] {
	return ask(s, "the AWS partition", aws.GetPartition, aws.GetPartitionArgs{}, always).Expected()
}

// Caller is the ARN of the identity that the provider acts as.
func Caller(s *component.Scope) input.Value[string] {
	found := ask(s, "the deployer's identity", aws.GetCallerIdentity, aws.GetCallerIdentityArgs{}, always)
	return pick(found, found.V.Arn).Expected()
}

// region is what getRegion answers. Only pulumi-aws v7 has the field of that name.
type region struct {
	Name   string `pulumi:"name"`
	Region string `pulumi:"region"`
}

func getRegion(ctx *pulumi.Context, _ *struct{}, options ...pulumi.InvokeOption) (*region, error) {
	var found region
	return &found, ctx.Invoke("aws:index/getRegion:getRegion", nil, &found, options...)
}

// Region is the provider's region.
func Region(s *component.Scope) input.Value[string] {
	found := ask(s, "the AWS region", getRegion, struct{}{}, always)
	return pick(found, cmp.Or(found.V.Region, found.V.Name))
}

// IsV7 asks the provider itself for its major version. For a scope with no release, the engine takes the program's
// own pulumi-aws. This calls no AWS API.
func IsV7(s *component.Scope) input.Value[bool] {
	found := ask(s, "the version of pulumi-aws", getRegion, struct{}{}, always)
	return pick(found, found.V.Region != "")
}

// LogGroups lists the log groups whose names start with a prefix.
func LogGroups(s *component.Scope, prefix input.Value[string]) input.Value[[]string] {
	args := cloudwatch.GetLogGroupsArgs{LogGroupNamePrefix: &prefix.V}
	found := ask(s, "log groups", cloudwatch.GetLogGroups, args, prefix.Meta)
	return pick(found, found.V.LogGroupNames)
}

// PublicParameter reads one of the SSM parameters in which AWS and Canonical publish their images.
func PublicParameter(s *component.Scope, path input.Value[string]) input.Value[string] {
	return ask(s, "an image in SSM", readParameter, path.V, path.Meta)
}

// readParameter goes through the output form because the provider marks every parameter secret,
// which the plain form rejects. These parameters are public, so the mark is dropped.
func readParameter(ctx *pulumi.Context, path *string, options ...pulumi.InvokeOption) (*string, error) {
	pending := ssm.LookupParameterOutput(ctx, ssm.LookupParameterOutputArgs{Name: pulumi.String(*path)}, options...)
	awaited, err := internals.UnsafeAwaitOutput(ctx.Context(), pending)
	result, _ := awaited.Value.(ssm.LookupParameterResult)
	return &result.Value, err
}
