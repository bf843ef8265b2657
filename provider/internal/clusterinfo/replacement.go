package clusterinfo

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
)

// replaced is the key under which a deployment notes that a cluster gives way to one of another name.
type replaced string

// NoteReplacement tells whatever this deployment builds in the cluster that the old one is still running.
func (i Info) NoteReplacement(s *component.Scope) {
	component.Shared(s.Run, replaced(i.Key()), func() bool { return true })
}

// DeleteFirst orders the replacement of something that a cluster may have only once. A new cluster has room for it,
// and the old one needs its own until its nodes have gone.
func (i Info) DeleteFirst(s *component.Scope) pulumi.ResourceOption {
	inNewCluster := component.Shared(s.Run, replaced(i.Key()), func() bool { return false })
	return pulumi.DeleteBeforeReplace(!inNewCluster)
}
