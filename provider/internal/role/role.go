// Package role creates IAM roles, and identifies a role whichever way a program gives it.
package role

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

const (
	roleType    = "aws:iam/role:Role"
	profileType = "aws:iam/instanceProfile:InstanceProfile"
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

// Label is the role's name, or while that is unknown the name of what it will come from.
func (r Role) Label() input.Value[string] {
	switch {
	case r.Name.Known():
		return r.Name
	case r.Origin != "":
		// Components of two kinds may share a name, and so may their roles.
		digest := sha256.Sum256([]byte(r.Origin.QualifiedType()))
		return input.Of(fmt.Sprintf("%s-%x", r.Origin.Name(), digest[:2]))
	}
	return input.Of("role")
}

// Distrusts reports whether the role's trust policy is known and never mentions a service.
func (r Role) Distrusts(service Service) bool {
	return r.TrustPolicy.Known() && !strings.Contains(r.TrustPolicy.V, string(service)+".")
}

// FromRef identifies a role given as a resource.
func FromRef(s *component.Scope, ref input.Value[input.Ref]) Role {
	name := input.IDOf(ref)
	r := Role{Name: name, ARN: input.Unknown[string](name)}
	if ref.Known() && s.InStack(ref.V.URN) {
		r = component.Read[Role](s, ref.V.URN, ref)
		r.Planned, r.Name, r.ARN = r.Name, name, r.ARN.Expected()
	}
	if name.Known() && !r.ARN.Known() {
		// A preview of an update to the role may leave out what the update cannot change.
		r = byName(s, name)
	}
	r.Name.Path, r.ARN.Path = ref.Path, ref.Path
	r.Ref, r.Origin = ref, ref.V.URN
	return r
}

// FromARN identifies a role given by ARN.
func FromARN(s *component.Scope, arn input.Value[string]) Role {
	if arn.Known() && !roleARN.MatchString(arn.V) {
		arn = input.Unknown[string](arn)
	}
	r := fromName(s, input.Map(arn, NameOf))
	if !r.ARN.Known() || !SameAccount(r.ARN.V, arn.V) {
		r = Role{Name: input.Map(arn, NameOf), ARN: arn, Planned: r.Planned, Origin: r.Origin}
	}
	return r
}

// FromProfile identifies the role in an instance profile, given as a resource or else by name.
func FromProfile(s *component.Scope, ref input.Value[input.Ref], name input.Value[string]) Role {
	name = input.First(input.IDOf(ref), name)
	type profile struct {
		Name input.Value[string] `pulumi:"name"`
		Role input.Value[string] `pulumi:"role"`
	}
	// A profile in this stack says which role it will have after the update, which a lookup cannot.
	for _, candidate := range s.DependenciesOfType(name.Meta, profileType) {
		state := component.Read[profile](s, candidate, name.If(name.Known()))
		if !input.Differ(state.Name, name) {
			state.Role.Path = name.Path
			r := fromName(s, input.Map(state.Role.Expected(), NameOf))
			r.Origin = candidate
			return r
		}
	}
	found := lookup.InstanceProfile(s, name)
	if !s.Preview() && found.Absent() || found.Known() && found.V.RoleName == "" {
		s.Refuse(name, "there is no instance profile %q with a role in it; create it, or pass its resource", name)
	}
	return fromName(s, input.NonZero(input.Derive(func() string { return found.V.RoleName }, name, found)).Expected())
}

// fromName prefers a role that the name was computed from: a lookup would find the one that it replaces.
func fromName(s *component.Scope, name input.Value[string]) Role {
	candidates := s.DependenciesOfType(name.Meta, roleType)
	for _, candidate := range candidates {
		r := component.Read[Role](s, candidate, name)
		if name.Known() && r.Name.V == name.V && r.ARN.Known() {
			r.Name, r.ARN.Path = name, name.Path
			return r
		}
	}
	r := byName(s, name)
	if len(candidates) == 1 {
		r.Planned = component.Read[Role](s, candidates[0]).Name
	}
	if origins := append(candidates, name.Deps...); len(origins) > 0 {
		r.Origin = origins[0]
	}
	return r
}

func byName(s *component.Scope, name input.Value[string]) Role {
	found := lookup.Role(s, name)
	if !found.Known() {
		if found.Absent() && len(name.Deps) == 0 {
			s.Warn(name, "no IAM role is named %q in this account; create it before this update needs it", name)
		}
		return Role{Name: name, ARN: input.Unknown[string](name)}
	}
	text := func(content string) input.Value[string] { return input.NonZero(input.Of(content, name)) }
	return Role{
		Name: name, ARN: text(found.V.Arn), UniqueID: text(found.V.UniqueId),
		Created: text(found.V.CreateDate), TrustPolicy: text(found.V.AssumeRolePolicy),
	}
}

var roleARN = regexp.MustCompile(`^arn:[a-z-]+:iam::\d{12}:role/\S*[^/\s]$`)

// CheckARN refuses what is not a role's ARN.
func CheckARN(problems *input.Collector, arn input.Value[string]) {
	if arn.Known() && !roleARN.MatchString(arn.V) {
		problems.Refuse(arn, "must be an IAM role's ARN, as in arn:aws:iam::111122223333:role/name, not a name, a session or an instance profile")
	}
}

// NameOf returns the name at the end of an ARN.
func NameOf(arn string) string { return arn[strings.LastIndex(arn, "/")+1:] }

// SameAccount reports whether two ARNs name the same account.
func SameAccount(a, b string) bool {
	const account = 4
	first, second := strings.Split(a, ":"), strings.Split(b, ":")
	return len(first) > account && len(second) > account && first[account] == second[account]
}

// InStack finds the role of this stack that an ARN comes from, without a lookup. It is the zero Role if there is none.
func InStack(s *component.Scope, arn input.Value[string]) Role {
	candidates := s.DependenciesOfType(arn.Meta, roleType)
	for _, candidate := range candidates {
		r := component.Read[Role](s, candidate)
		if arn.Known() && r.ARN.V == arn.V || arn.Unknown && len(candidates) == 1 {
			r.Origin = candidate
			return r
		}
	}
	return Role{}
}
