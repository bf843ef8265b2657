package classic

import (
	"os"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
)

// Birth is what is stored, in place of the name of a set, for a cluster that pulumi-eks created.
const Birth = "pulumi-eks"

// FindProfile is the AWS profile that pulumi-eks records in the Kubernetes provider, which dropping it would update.
// The deployer's own counts only for a cluster that pulumi-eks made.
func FindProfile(s *component.Scope, adopted bool) input.Value[string] {
	return input.First(input.NonZero(input.Of(os.Getenv("AWS_PROFILE"))).If(adopted), s.Config("aws:profile"))
}

// DeclareConfigMap keeps the resource with which pulumi-eks owned aws-auth, since dropping it would delete the
// ConfigMap. It never writes again, and leaves the ConfigMap behind when the cluster stops reading it.
func DeclareConfigMap(s *component.Scope, provider component.Child) component.Child {
	object := pulumi.Map{"metadata": component.SystemObject("aws-auth"), "immutable": pulumi.Bool(false)}
	return component.NewKubernetes(s, "kubernetes:core/v1:ConfigMap", s.Name+"-nodeAccess", object,
		output.Provider(provider.Ref()), pulumi.IgnoreChanges([]string{"data"}),
		pulumi.RetainOnDelete(true), pulumi.Protect(false))
}

// DeclareExistingProfile reads an instance profile into the stack, as pulumi-eks does.
func DeclareExistingProfile(s *component.Scope, name input.Value[string]) component.Child {
	read := func(
		ctx *pulumi.Context, child string, id pulumi.IDInput, options ...pulumi.ResourceOption,
	) (*iam.InstanceProfile, error) {
		return iam.GetInstanceProfile(ctx, child, id, nil, options...)
	}
	id := input.Map(name, func(name string) pulumi.ID { return pulumi.ID(name) })
	return component.New(s, read, s.Name+"-instanceProfile", output.As[pulumi.IDInput](id))
}
