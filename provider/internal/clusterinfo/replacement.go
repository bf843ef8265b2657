package clusterinfo

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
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
	return pulumi.DeleteBeforeReplace(!i.recallReplaced(s) && !inNewCluster)
}

// recallReplaced reports whether the component's last complete update was in the predecessor of its Cluster's
// EKS cluster. After a failure, the Cluster itself may be done with a replacement that its members are not.
func (i Info) recallReplaced(s *component.Scope) bool {
	if i.Component == "" {
		return false
	}
	last := memory.Last(s, memory.InCluster)
	now := memory.ClusterOf{Component: input.Of(i.Component.Name()), ARN: i.ARN}
	memory.Keep(s, memory.InCluster, now)
	return input.Equal(last.Component, now.Component) && input.Differ(last.ARN, now.ARN)
}
