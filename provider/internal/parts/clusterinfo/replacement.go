package clusterinfo

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// These are the keys under which a deployment knows that a Cluster is new to the stack and has yet to create its
// cluster, and that a cluster gives way to one of another name.
type (
	created  urn.URN
	replaced string
)

// Announce tells both to whatever this deployment builds in the cluster.
func (i Info) Announce(s *component.Scope, isReplaced bool) {
	component.Shared(s.Run, created(i.Component), func() bool { return s.IsNew() && i.Name.Unknown })
	if isReplaced {
		component.Shared(s.Run, replaced(i.Key()), func() bool { return true })
	}
}

// DeleteFirst orders the replacement of something that a cluster may have only once. Another cluster has room for it,
// and the old one needs its own until its nodes have gone.
func (i Info) DeleteFirst(s *component.Scope) pulumi.ResourceOption {
	return pulumi.DeleteBeforeReplace(!i.IsNewTo(s))
}

// IsNewTo reports whether a running component leaves another cluster for this one.
func (i Info) IsNewTo(s *component.Scope) bool {
	isReplaced := component.Shared(s.Run, replaced(i.Key()), func() bool { return false })
	return isReplaced || i.differsFrom(state.InCluster.Last(s).ARN)
}

// differsFrom reports whether this is another cluster than the one with an ARN, even if a preview lacks its own.
func (i Info) differsFrom(other input.Value[string]) bool {
	switch {
	case !other.Known():
		return false
	case i.ARN.Known():
		return i.ARN.V != other.V
	case i.Name.Known():
		return i.Name.V != arn.Name(other.V)
	}
	return i.EKSCluster.Known()
}

// resolveMove refuses to take a component out of a protected cluster, and stores where it is for the next update.
func resolveMove(s *component.Scope, at input.Source, cluster Info) {
	isNew := component.Shared(s.Run, created(cluster.Component), func() bool { return false })
	s.Report(checkStaysProtected(at, cluster, state.InCluster.Last(s)), checkRenamed(at, cluster, isNew && !s.IsNew()))
	protector := input.Of(string(cluster.Component)).If(s.IsProtected(cluster.Component))
	state.InCluster.Set(s, state.ClusterOf{ARN: cluster.ARN, Protector: protector})
}

// checkStaysProtected does what no guard can: the engine deletes replaced children without waiting for one.
func checkStaysProtected(at input.Source, cluster Info, last state.ClusterOf) (problems input.Problems) {
	if was := urn.URN(last.Protector.V); was.IsValid() && was != cluster.Component && cluster.differsFrom(last.ARN) {
		problems.Refuse(at, "this component runs in %s, which has deletionProtection, and a move to another cluster "+
			"would delete it there. If you only renamed the Cluster or changed its parent, give it the resource "+
			"option aliases. Otherwise declare a new component for the other cluster, and remove this one", was.Name())
	}
	return problems
}

// checkRenamed is left to a Cluster's members, which are running while their cluster is not. To the engine, a Cluster
// that is renamed with no alias is a new one, and no component is told what an update will delete.
func checkRenamed(at input.Source, cluster Info, isMoving bool) (problems input.Problems) {
	if isMoving {
		problems.Warn(at, "the Cluster %s is new, so this component moves to a new, empty cluster. The one that it "+
			"is in now is deleted, with all that runs in it, if the program no longer has it. If you only renamed "+
			"the Cluster or changed its parent, give it the resource option aliases, with its old name or parent",
			cluster.Component.Name())
	}
	return problems
}
