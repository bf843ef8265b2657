package nodegroup

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// BuildProfile creates an instance profile for a role.
func BuildProfile(
	s *component.Scope, nodeRole role.Role, path input.Value[string], profileTags tags.Tags,
) component.Child {
	held := planProfileRole(state.Profile.Settled(s), nodeRole)
	state.Profile.Set(s, held)
	return component.New(s, iam.NewInstanceProfile, s.Name+"-instanceProfile", &iam.InstanceProfileArgs{
		Role: output.String(nodeRole.ExpectedName()),
		Path: output.String(path),
		Tags: output.StringMap(profileTags),
	}, pulumi.ReplacementTrigger(output.String(held.Trigger)))
}

// planProfileRole replaces the profile of a role that was recreated under the same name.
// Deleting the role took it out of the profile, and the AWS provider sees no change that would put it back.
func planProfileRole(last state.ProfileRole, nodeRole role.Role) state.ProfileRole {
	now := state.ProfileRole{
		Name:    nodeRole.ExpectedName(),
		ID:      nodeRole.UniqueID.Expected(),
		Trigger: last.Trigger.Or("first"),
	}
	if input.Equal(last.Name, now.Name) && (nodeRole.Name.Unknown || input.Differ(last.ID, now.ID)) {
		now.Trigger = input.Value[string]{V: now.ID.V, Meta: input.Meta{Given: true, Unknown: now.ID.Unknown}}
	}
	return now
}
