// Package ordering lets what needs nodes wait for them, and node groups say that they exist.
package ordering

import (
	"slices"
	"sync"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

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

// fleet tracks the node groups that one deployment is building for one cluster.
type fleet struct {
	mutex    sync.Mutex
	building int
	// changed is closed, and replaced, whenever a group starts or ends.
	changed chan struct{}
	hasHost bool
}

func fleetOf(s *component.Scope, cluster clusterinfo.Info) *fleet {
	type key string
	return component.Shared(s.Run, key(cluster.Key()), func() *fleet { return &fleet{changed: make(chan struct{})} })
}

func (f *fleet) update(change func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	change()
	close(f.changed)
	f.changed = make(chan struct{})
}

// ExpectNodes says that a node group is being built. The group must call the result when it ends.
func ExpectNodes(s *component.Scope, cluster clusterinfo.Info) (done func(Nodes)) {
	f := fleetOf(s, cluster)
	f.update(func() { f.building++ })
	return func(nodes Nodes) {
		f.update(func() {
			f.building--
			f.hasHost = f.hasHost || nodes.RunSystemPods()
		})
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
	f := fleetOf(s, cluster)
	for {
		f.mutex.Lock()
		hasHost, building, changed := f.hasHost, f.building, f.changed
		f.mutex.Unlock()
		if hasHost {
			return
		}
		var quiet <-chan time.Time
		if building == 0 {
			quiet = time.After(groupsArriveWithin)
		}
		select {
		case <-changed:
		case <-quiet:
			return
		case <-s.Ctx.Context().Done():
			s.Fail(s.Ctx.Context().Err())
			return
		}
	}
}
