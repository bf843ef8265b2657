// Package role creates IAM roles, and identifies a role whichever way a program gives it.
package role

import (
	"crypto/sha256"
	"fmt"
	"regexp"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Role is an IAM role. Its name and ARN are unknown until it exists.
type Role struct {
	Name input.Value[string] `pulumi:"name"`
	// ARN is the real one, with the role's path.
	ARN  input.Value[string] `pulumi:"arn"`
	Path input.Value[string] `pulumi:"path"`
	// UniqueID changes when the role is deleted and created again under the same name.
	UniqueID    input.Value[string] `pulumi:"uniqueId"`
	Created     input.Value[string] `pulumi:"createDate"`
	Description input.Value[string] `pulumi:"description"`
	TrustPolicy input.Value[string] `pulumi:"assumeRolePolicy"`
	// Ref is present for a role that was given, or created, as a resource.
	Ref input.Value[input.Ref]
	// Planned is the name that a preview has chosen for a role that does not exist yet.
	Planned input.Value[string]
	// Origin is the resource that a role with an unknown name will come from.
	Origin urn.URN
}

// After makes whatever uses the role wait for the given resources.
func (r Role) After(resources ...urn.URN) Role {
	r.Name, r.ARN = r.Name.After(resources...), r.ARN.After(resources...)
	return r
}

// ExpectedName is the role's name, or in a preview the one that it will get.
func (r Role) ExpectedName() input.Value[string] {
	if r.Name.Unknown && r.Planned.Known() {
		return input.Of(r.Planned.V, r.Planned, r.Name)
	}
	return r.Name
}

// Label is the role's name. A preview that cannot tell even what that will be uses the name of what it will come from.
func (r Role) Label() input.Value[string] {
	switch name := r.ExpectedName(); {
	case name.Known():
		return name
	case r.Origin != "":
		// Components of two kinds may share a name, and so may their roles.
		digest := sha256.Sum256([]byte(r.Origin.QualifiedType()))
		return input.Of(fmt.Sprintf("%s-%x", r.Origin.Name(), digest[:2]))
	}
	return input.Of("role")
}

var roleARN = regexp.MustCompile(`^arn:[a-z-]+:iam::\d{12}:role/\S*[^/\s]$`)

// CheckARN refuses what is not a role's ARN.
func CheckARN(given input.Value[string]) (problems input.Problems) {
	if given.Known() && !roleARN.MatchString(given.V) {
		problems.Refuse(given, "must be an IAM role's ARN, as in arn:aws:iam::111122223333:role/name, "+
			"not a name, a session or an instance profile")
	}
	return problems
}
