package controlplane

import (
	"cmp"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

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

func planDefaults(stated input.Value[string], origin memory.Origin) defaults.Set {
	if stated.V == "" && origin.Adopted {
		return defaults.Classic
	}
	return defaults.Named(cmp.Or(stated.V, origin.Defaults, defaults.ForNewClusters.Name))
}
