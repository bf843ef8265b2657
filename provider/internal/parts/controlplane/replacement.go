package controlplane

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// mayReplace reports whether an edit may replace the cluster: the program allows it, the new cluster
// can be built while the old one runs, and the old one can then be deleted.
func (spec Spec) mayReplace() bool {
	return spec.AllowReplacement.V && !spec.keepsName() && !spec.isProtected()
}

// keepsName reports whether a new cluster would have the name and the region of the running one.
func (spec Spec) keepsName() bool {
	return input.Equal(spec.Name, spec.Last.name()) && !spec.leavesVPC()
}

// leavesVPC is how a move to another account or region shows.
// pulumi-eks, which has no defaults output, may have recorded a wrong VPC.
func (spec Spec) leavesVPC() bool {
	return spec.Last.Defaults.Given && input.Differ(spec.Network.VpcID, spec.Last.Core.VpcID)
}

// whyNotReplaced ends the refusal of an edit that would replace the cluster.
func (spec Spec) whyNotReplaced() string {
	const effect = "changing it replaces the cluster and all that runs in it"
	switch {
	case spec.isProtected():
		return effect + ", which deletionProtection forbids; change it back, " +
			"or turn that off in an update of its own, and then make this edit with allowReplacement"
	case spec.AllowReplacement.V:
		return effect + ", and two clusters cannot share a name; " +
			"change it back, or give the cluster a new name in the same update"
	case spec.keepsName():
		return effect + "; change it back, or set allowReplacement to true and give the cluster a new name"
	}
	return effect + "; change it back, or set allowReplacement to true"
}

// isReplaced gives the same answer in a preview, where a generated name is unknown, as in the update.
func (spec Spec) isReplaced(actualName input.Value[string]) bool {
	last, now := spec.Last.name(), input.First(spec.Name, actualName)
	return spec.mayReplace() && last.Known() && (!input.Equal(last, now) || spec.leavesVPC())
}

// isProtected reports whether EKS would refuse to delete the cluster, before this update or after it.
func (spec Spec) isProtected() bool { return spec.DeletionProtection.V || spec.WasProtected }

// protect extends deletion protection to all that runs in the cluster. It goes by the cluster's state rather than
// the program, which a destroy does not apply.
func protect(s *component.Scope, a Args, cluster component.Child) {
	has := component.State[struct {
		Protection input.Value[bool] `pulumi:"deletionProtection"`
	}](cluster).Protection
	on := has.V || has.Unknown && input.MayBeTrue(a.DeletionProtection)
	s.Protect(on)
	state.Protected.Set(s, on)
}
