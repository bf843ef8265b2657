package role

import (
	"regexp"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Governance applies to every role that a component creates.
type Governance struct {
	// The ARN of the IAM policy that bounds every role created here. Node groups and add-ons inherit their cluster's.
	PermissionsBoundary input.Value[string] `pulumi:"permissionsBoundary" change:"in place, but a self-managed group that sets it stops sharing its cluster's role, and rolls" section:"Roles that are created"`
	// The IAM path of every role created here, such as `/eks/`. Node groups and add-ons inherit their cluster's.
	// Default: `/`.
	RolePath input.Value[string] `pulumi:"rolePath" change:"replaces the roles, and so a managed group or an EKS cluster that runs under one; refused while self-managed or Karpenter nodes run under one"`
}

const maxPath = 512

var (
	pathPattern      = regexp.MustCompile(`^/([!-~]+/)?$`)
	policyARNPattern = regexp.MustCompile(`^arn:[a-z-]+:iam::(\d{12}|aws):policy/.+`)
)

// CheckGovernance refuses what IAM would.
func (g Governance) CheckGovernance() (problems input.Problems) {
	if g.RolePath.Known() && (!pathPattern.MatchString(g.RolePath.V) || len(g.RolePath.V) > maxPath) {
		problems.Refuse(g.RolePath, "must begin and end with a slash, "+
			"with no spaces and at most %d characters, as in /eks/", maxPath)
	}
	if boundary := g.PermissionsBoundary; boundary.Known() && !policyARNPattern.MatchString(boundary.V) {
		problems.Refuse(boundary, "must be a policy's ARN, as in arn:aws:iam::111122223333:policy/boundary")
	}
	return problems
}

// CheckUnused is for a component that turns out to create no role.
func (g Governance) CheckUnused() (problems input.Problems) {
	for _, given := range input.GivenIn(g) {
		problems.Refuse(given, "applies only to a role that this component creates, and it creates none; remove it")
	}
	return problems
}

// Over fills what a component leaves out from its cluster's settings.
func (g Governance) Over(inherited Governance) Governance {
	return Governance{
		PermissionsBoundary: input.First(g.PermissionsBoundary, inherited.PermissionsBoundary),
		RolePath:            input.First(g.RolePath, inherited.RolePath),
	}
}
