package addon

import (
	"sync"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

// fleet tracks the node groups that one deployment is building for one cluster.
type fleet struct {
	mutex    sync.Mutex
	building int
	// changed is closed, and replaced, whenever a group starts or ends.
	changed chan struct{}
	host    urn.URN
}

type fleetKey string

func fleetOf(s *component.Scope, cluster clusterinfo.Info) *fleet {
	return component.Shared(s.Run, fleetKey(cluster.Key()), func() *fleet { return &fleet{changed: make(chan struct{})} })
}

func (f *fleet) update(change func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	change()
	close(f.changed)
	f.changed = make(chan struct{})
}

// Nodes is a finished node group.
type Nodes struct {
	// Group is empty if the group has no Linux nodes.
	Group urn.URN
	// Taints are the keys of those that keep pods away.
	Taints []string
}

// ExpectNodes tells add-ons that a node group is being built. The group must call the result when it ends.
func ExpectNodes(s *component.Scope, cluster clusterinfo.Info) func(Nodes) {
	f := fleetOf(s, cluster)
	f.update(func() { f.building++ })
	return func(nodes Nodes) {
		f.update(func() {
			f.building--
			if f.host == "" && nodes.RunSystemPods() {
				f.host = nodes.Group
			}
		})
		installCoreDNS(s, cluster, nodes)
	}
}

// RunSystemPods reports whether the group can run pods that, like EKS's add-ons, tolerate only CriticalAddonsOnly.
func (n Nodes) RunSystemPods() bool {
	for _, key := range n.Taints {
		if key != "CriticalAddonsOnly" {
			return false
		}
	}
	return n.Group != ""
}

// groupsArriveWithin is how long an add-on waits to hear of a first node group. The engine starts every
// component that waits for a cluster at once, but nothing says whether a program has any groups at all.
const groupsArriveWithin = 3 * time.Second

// awaitNodes waits for a group that can run an add-on's pods, and returns it. EKS would leave the add-on
// degraded until then. It returns "" if the cluster has compute of its own, or this deployment builds no such group.
func awaitNodes(s *component.Scope, cluster clusterinfo.Info) urn.URN {
	if s.Preview() || cluster.HasCompute.V || cluster.AutoMode.V || s.Err() != nil {
		return ""
	}
	f := fleetOf(s, cluster)
	for {
		f.mutex.Lock()
		host, building, changed := f.host, f.building, f.changed
		f.mutex.Unlock()
		if host != "" {
			return host
		}
		var quiet <-chan time.Time
		if building == 0 {
			quiet = time.After(groupsArriveWithin)
		}
		select {
		case <-changed:
		case <-quiet:
			return ""
		case <-s.Ctx.Context().Done():
			s.Fail(s.Ctx.Context().Err())
			return ""
		}
	}
}

type coreDNSKey string

// installCoreDNS has the first group that can run CoreDNS register it where the Cluster would have.
// A Cluster with no compute cannot: the add-on waits for nodes, and the groups wait for the Cluster.
func installCoreDNS(s *component.Scope, cluster clusterinfo.Info, nodes Nodes) {
	options := cluster.CoreDNS
	_, tolerant := options.V.Configuration.V["tolerations"]
	if !options.Given || !nodes.RunSystemPods() && (!tolerant || nodes.Group == "") {
		return
	}
	component.Once(s, coreDNSKey(cluster.Key()), func() Outputs {
		a := core(cluster, CoreDNS, settingsOf(options.V))
		// Removing a node group must never take the cluster's DNS with it.
		a.preserve.V = true
		placed := pulumi.Composite(pulumi.Parent(output.Resource(cluster.Component)), output.Provider(cluster.AWSProvider), component.Removable())
		return install(s, cluster, cluster.Component.Name()+"-"+CoreDNS, a, placed, nodes.Group)
	})
}
