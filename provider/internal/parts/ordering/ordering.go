// Package ordering lets what needs nodes wait for them, and node groups say that they exist.
package ordering

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// Nodes is a finished node group.
type Nodes struct {
	// Group is empty if the group has no Linux nodes.
	Group urn.URN
	// Taints are the keys of those that keep pods away.
	Taints []string
}

// RunSystemPods reports whether the group can run pods that, like EKS's add-ons, tolerate only CriticalAddonsOnly.
func (n Nodes) RunSystemPods() bool {
	keepsAway := func(key string) bool { return key != "CriticalAddonsOnly" }
	return n.Group != "" && !slices.ContainsFunc(n.Taints, keepsAway)
}

// groups are the node groups that one deployment is building for one cluster.
type groups struct {
	building      atomic.Int32
	runSystemPods atomic.Bool
}

func groupsOf(run *component.Run, cluster clusterinfo.Info) *groups {
	type key string
	return component.Shared(run, key(cluster.Key()), func() *groups { return new(groups) })
}

// ExpectNodes says that a node group is being built. The group must call the result when it ends.
func ExpectNodes(run *component.Run, cluster clusterinfo.Info) (done func(Nodes)) {
	g := groupsOf(run, cluster)
	g.building.Add(1)
	return func(nodes Nodes) {
		g.runSystemPods.CompareAndSwap(false, nodes.RunSystemPods())
		g.building.Add(-1)
	}
}

// groupsArriveWithin is how long to wait to hear of a first node group. The engine starts every
// component that waits for a cluster at once, but nothing says whether a program has any groups at all.
const groupsArriveWithin = 3 * time.Second

// AwaitNodes holds an add-on back while this deployment builds a first group that can run its pods.
// It only delays: what is registered is the same either way, and EKS itself waits 20 minutes for nodes.
func AwaitNodes(s *component.Scope, cluster clusterinfo.Info) {
	if s.Preview() || cluster.HasCompute.V || cluster.AutoMode.V || s.Err() != nil {
		return
	}
	g, lastBusy := groupsOf(s.Run, cluster), time.Now()
	s.Fail(wait.PollUntilContextCancel(s.Ctx.Context(), 20*time.Millisecond, true, func(context.Context) (bool, error) {
		if g.building.Load() > 0 {
			lastBusy = time.Now()
		}
		return g.runSystemPods.Load() || time.Since(lastBusy) >= groupsArriveWithin, nil
	}))
}
