package role

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

const (
	roleType    = "aws:iam/role:Role"
	profileType = "aws:iam/instanceProfile:InstanceProfile"
)

// ResolveRef identifies a role given as a resource.
func ResolveRef(s *component.Scope, ref input.Value[input.Ref]) Role {
	name := input.IDOf(ref)
	r := Role{Name: name, ARN: input.Unknown[string](name)}
	if ref.Known() && s.InStack(ref.V.URN) {
		r = component.Read[Role](s, ref.V.URN, ref)
		r.Planned, r.Name, r.ARN = r.Name, name, r.ARN.Expected()
	}
	if name.Known() && !r.ARN.Known() {
		// A preview of an update to the role may leave out what the update cannot change.
		r = resolveInIAM(s, name)
	}
	r.Name.Path, r.ARN.Path = ref.Path, ref.Path
	r.Ref, r.Origin = ref, ref.V.URN
	return r
}

// ResolveARN identifies a role given by ARN.
func ResolveARN(s *component.Scope, given input.Value[string]) Role {
	if given.Known() && !roleARN.MatchString(given.V) {
		given = input.Unknown[string](given)
	}
	name := input.Map(given, arn.Name)
	r := resolveName(s, name)
	if r.ARN.Known() && arn.SameAccount(r.ARN.V, given.V) {
		return r
	}
	return Role{Name: name, ARN: given, Planned: r.Planned, Origin: r.Origin}
}

// ResolveProfile identifies the role in an instance profile, given as a resource or else by name.
func ResolveProfile(s *component.Scope, ref input.Value[input.Ref], name input.Value[string]) Role {
	name = input.First(input.IDOf(ref), name)
	if profile, roleName := findProfileInStack(s, name); profile != "" {
		r := resolveName(s, roleName)
		r.Origin = profile
		return r
	}
	roleName, problems := planProfileRole(name, lookup.InstanceProfile(s, name), s.Preview())
	s.Report(problems)
	return resolveName(s, roleName)
}

// findProfileInStack says which role a profile will have after the update, which a lookup cannot.
func findProfileInStack(s *component.Scope, name input.Value[string]) (profile urn.URN, roleName input.Value[string]) {
	type profileState struct {
		Name input.Value[string] `pulumi:"name"`
		Role input.Value[string] `pulumi:"role"`
	}
	for _, candidate := range s.DependenciesOfType(name.Meta, profileType) {
		state := component.Read[profileState](s, candidate, name.IfKnown())
		if !input.Differ(state.Name, name) {
			state.Role.Path = name.Path
			return candidate, input.Map(state.Role.Expected(), arn.Name)
		}
	}
	return "", roleName
}

// planProfileRole lets a preview pass over a missing profile, which the update may create.
func planProfileRole(
	name input.Value[string], found input.Value[iam.LookupInstanceProfileResult], preview bool,
) (roleName input.Value[string], problems input.Problems) {
	if !preview && found.Absent() || found.Known() && found.V.RoleName == "" {
		problems.Refuse(name, "there is no instance profile %q with a role in it; "+
			"create it, or pass its resource", name)
	}
	roleName = input.Derive(func() string { return found.V.RoleName }, name, found)
	return input.NonZero(roleName).Expected(), problems
}

// resolveName prefers a role that the name was computed from: a lookup would find the one that it replaces.
func resolveName(s *component.Scope, name input.Value[string]) Role {
	candidates := s.DependenciesOfType(name.Meta, roleType)
	for _, candidate := range candidates {
		r := component.Read[Role](s, candidate, name)
		if name.Known() && r.Name.V == name.V && r.ARN.Known() {
			r.Name, r.ARN.Path = name, name.Path
			return r
		}
	}
	r := resolveInIAM(s, name)
	if len(candidates) == 1 {
		r.Planned = component.Read[Role](s, candidates[0]).Name
	}
	if origins := append(candidates, name.Deps...); len(origins) > 0 {
		r.Origin = origins[0]
	}
	return r
}

// FindByName identifies a role that exists. Its ARN is unknown if it does not.
func FindByName(s *component.Scope, name input.Value[string]) Role {
	found, _ := planExisting(name, lookup.Role(s, name))
	return found
}

func resolveInIAM(s *component.Scope, name input.Value[string]) Role {
	r, problems := planExisting(name, lookup.Role(s, name))
	s.Report(problems)
	return r
}

func planExisting(name input.Value[string], found input.Value[iam.LookupRoleResult]) (_ Role, problems input.Problems) {
	if found.Absent() && len(name.Deps) == 0 {
		problems.Warn(name, "no IAM role is named %q in this account; create it before this update needs it", name)
	}
	if !found.Known() {
		return Role{Name: name, ARN: input.Unknown[string](name)}, problems
	}
	text := func(content string) input.Value[string] { return input.NonZero(input.Of(content, name)) }
	return Role{
		Name:        name,
		ARN:         text(found.V.Arn),
		UniqueID:    text(found.V.UniqueId),
		Created:     text(found.V.CreateDate),
		TrustPolicy: text(found.V.AssumeRolePolicy),
	}, nil
}

// FindInStack finds the role of this stack that an ARN comes from, with no lookup. It is zero if there is none.
func FindInStack(s *component.Scope, given input.Value[string]) Role {
	candidates := s.DependenciesOfType(given.Meta, roleType)
	for _, candidate := range candidates {
		r := component.Read[Role](s, candidate)
		if given.Known() && r.ARN.V == given.V || given.Unknown && len(candidates) == 1 {
			r.Origin = candidate
			return r
		}
	}
	return Role{}
}
