package access

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// ssoPath begins the path of each role that IAM Identity Center makes for a permission set.
// https://docs.aws.amazon.com/singlesignon/latest/userguide/referencingpermissionsets.html
const ssoPath = "/aws-reserved/sso.amazonaws.com/"

// ssoRole finds the set's name in such a role's. The suffix is random.
var ssoRole = regexp.MustCompile(`/AWSReservedSSO_([^/]+)_[0-9a-f]+$`)

// resolvePermissionSet gives the ARN of a set's role in the provider's account.
func resolvePermissionSet(s *component.Scope, name input.Value[string]) input.Value[string] {
	if !name.Known() {
		return name
	}
	principal, problems := planPermissionSet(name, lookup.RolesUnder(s, input.Of(ssoPath)))
	s.Report(problems)
	return principal
}

func planPermissionSet(
	name input.Value[string], roles input.Value[[]string],
) (_ input.Value[string], problems input.Problems) {
	var sets, matches []string
	for _, roleARN := range roles.V {
		if found := ssoRole.FindStringSubmatch(roleARN); found != nil {
			sets = append(sets, found[1])
			if strings.EqualFold(found[1], name.V) {
				matches = append(matches, roleARN)
			}
		}
	}
	switch slices.Sort(sets); {
	case len(matches) == 1:
		return input.Of(matches[0], name), nil
	case len(matches) > 1:
		problems.Refuse(name, "has %d roles in this account; give one of them as principalArn", len(matches))
	case roles.Known():
		problems.Refuse(name, "has no role in this account, whose permission sets are %v; "+
			"give the set's name, and assign it to the account in IAM Identity Center first", sets)
	}
	return input.Unknown[string](name), problems
}
