package clusterinfo

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// To the engine, a Cluster that is renamed with no alias is a new one, and no component is told what an update will
// delete. Only the Cluster's members can tell: they are running, and their cluster is not.

// created is the key under which a deployment notes that a Cluster is new to the stack.
type created urn.URN

// NoteCreation tells the Cluster's members whether it is new, and has yet to create its cluster.
func (i Info) NoteCreation(s *component.Scope) {
	component.Shared(s.Run, created(i.Component), func() bool { return s.IsNew() && i.Name.Unknown })
}

func (i Info) isBeingCreated(s *component.Scope) bool {
	return component.Shared(s.Run, created(i.Component), func() bool { return false })
}

func checkRenamed(at input.Source, cluster Info, isMoving bool) (problems input.Problems) {
	if isMoving {
		problems.Warn(at, "the Cluster %s is new, so this component moves to a new, empty cluster. The one that it "+
			"is in now is deleted, with all that runs in it, if the program no longer has it. If you only renamed "+
			"the Cluster or changed its parent, give it the resource option aliases, with its old name or parent",
			cluster.Component.Name())
	}
	return problems
}
