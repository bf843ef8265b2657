package nodeimage

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Refresh is a group's imageRefresh and its cluster's. Removing either leaves its last value, and so moves nothing.
type Refresh struct {
	Own, OfCluster input.Value[string]
	// IsDue means that one of them has changed under a running group.
	IsDue bool
}

// ResolveRefresh takes the group's own input.
func ResolveRefresh(s *component.Scope, own input.Value[string], cluster clusterinfo.Info) (r Refresh) {
	follow := func(field state.Intent[state.Text], given input.Value[string]) input.Value[string] {
		r.IsDue = r.IsDue || given.Given && !s.IsNew() && !input.Equal(field.Settled(s), given)
		return state.Lasting(s, field, given)
	}
	own, ofCluster := follow(state.ImageRefresh, own), follow(state.ClusterImageRefresh, cluster.ImageRefresh)
	r.Own, r.OfCluster = own, ofCluster
	return r
}

// purpose is part of what an image was chosen for. Stacks have this text.
func (r Refresh) purpose() input.Value[string] {
	if r.OfCluster.Absent() {
		return r.Own
	}
	return state.Purpose(r.Own, r.OfCluster)
}

// FindReleaseFor gives the release that EKS would roll a managed group onto today.
func FindReleaseFor(s *component.Scope, amiType string, version input.Value[string]) input.Value[string] {
	variant, err := nodeos.ByAMIType(amiType)
	image := Image{
		Variant: input.Of(variant).If(err == nil).Expected(),
		Version: input.Map(version, func(text string) input.Version { return input.Version(text) }),
	}
	if release := FindNewestRelease(s, image); !release.Absent() {
		return release
	}
	// Windows has no parameter for the release.
	return input.NonZero(FindReleaseOf(s, lookup.PublicParameter(s, image.parameter(nodeos.Variant.ImageParameter))))
}
