package controlplane

import (
	"cmp"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Origin says who created a cluster.
type Origin struct {
	// Adopted means that pulumi-eks did.
	Adopted bool
	// Defaults names the set that this plugin created it with.
	Defaults string
}

// resolveOrigin keeps the birth tag, or its absence, so that a deleted tag changes nothing.
func resolveOrigin(s *component.Scope, birthTag input.Value[string]) Origin {
	birth := input.First(state.Birth.Last(s), input.Of(birthTag.Or(classic.Birth).V))
	state.Birth.Set(s, birth)
	if birth.V == classic.Birth {
		return Origin{Adopted: true}
	}
	return Origin{Defaults: birth.V}
}

// upstreamBirth is a birth tag that is absent.
var upstreamBirth input.Value[string]

// planBirth says which set the cluster was born with. A transform may have taken the tag from a cluster of ours,
// so one with no tag counts as pulumi-eks's only if something else says so too.
func planBirth(spec Spec, is actual, serviceRole role.Role) input.Value[string] {
	switch {
	case is.Birth.Known():
		return is.Birth
	case is.Birth.Unknown:
		return spec.birthTag()
	case spec.Last.EKSCluster.Given:
		return upstreamBirth
	}
	// What is left of pulumi-eks's is a cluster whose first update never got to its end.
	ours := serviceRole.Description.V == serviceRoleDescription
	if !spec.ServiceRole.Absent() {
		_, named := is.state.Tags.V["Name"]
		ours = !named
	}
	return spec.birthTag().If(ours)
}

func planDefaults(stated input.Value[string], origin Origin) defaults.Set {
	if stated.V == "" && origin.Adopted {
		return defaults.Classic
	}
	return defaults.Named(cmp.Or(stated.V, origin.Defaults, defaults.ForNewClusters.Name))
}
