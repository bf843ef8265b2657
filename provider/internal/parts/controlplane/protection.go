package controlplane

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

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
