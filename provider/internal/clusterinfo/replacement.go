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
	// After a failure, the Cluster may be done with a replacement that this component is not.
	last, now := memory.Last(s, memory.InCluster), i.clusterOf()
	lags := input.Equal(last.Component, now.Component) && input.Differ(last.ARN, now.ARN)
	return pulumi.DeleteBeforeReplace(!inNewCluster && !lags)
}

// recordCluster tells the next update which EKS cluster the component's Cluster had.
func (i Info) recordCluster(s *component.Scope) {
	if i.Component != "" {
		memory.Keep(s, memory.InCluster, i.clusterOf())
	}
}

func (i Info) clusterOf() memory.ClusterOf {
	if i.Component == "" {
		return memory.ClusterOf{}
	}
	return memory.ClusterOf{Component: input.Of(i.Component.Name()), ARN: i.ARN}
}
