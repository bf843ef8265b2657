package access

import (
	"fmt"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// resolveRoleID follows a role of another stack, since an entry authenticates nobody once its role has been recreated.
// Previews would need a lookup for each entry, so an update finds out and fails, and the next replaces the entry.
func resolveRoleID(s *component.Scope, principal, last input.Value[string]) input.Value[string] {
	if s.Preview() && !state.AfterFailure(s) {
		return last
	}
	found := lookup.ForCheck(s, principal, func(s *component.Scope) input.Value[iam.LookupRoleResult] {
		return lookup.Role(s, input.Map(principal, arn.Name))
	})
	now := input.First(input.NonZero(input.Of(found.V.UniqueId)), last)
	if input.Differ(now, last) && !state.AfterFailure(s) && state.IsUpdating(s) {
		s.Fail(fmt.Errorf("the role %v has been recreated, so its access entry authenticates nobody; "+
			"run `pulumi up` again, which replaces the entry", principal))
	}
	return now
}
