// Package nodewait holds an update until a group's instances are Ready nodes.
//
// The wait is part of the construct, and not a resource, since only a construct can ask the AWS provider for
// instances. The component's result records that it ended well, so that later updates need not contact the cluster.
package nodewait

import (
	"context"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Options are the inputs, on every kind of group.
type Options struct {
	// After a creation or a roll, holds the update until the group's new instances are Ready nodes, and fails it if
	// they are not. It needs the AWS CLI, a route to the cluster, and the right to list nodes. Default: `false`.
	WaitForNodes input.Value[bool] `pulumi:"waitForNodes" change:"in place" section:"Waiting for nodes"`
	// How many seconds `waitForNodes` waits in all, from 1 to 86400. Default: until 20 minutes pass with no further
	// node Ready, or 40 on Windows.
	WaitTimeout input.Value[int] `pulumi:"waitForNodesTimeout" change:"in place"`
}

// Waits reports whether the wait is on, or in a preview may be.
func (o Options) Waits() bool { return input.MayBeTrue(o.WaitForNodes) }

// CheckWait refuses a timeout that cannot apply. One beside an explicit false stays for when the wait is back on.
func (o Options) CheckWait() (problems input.Problems) {
	const day = 24 * 60 * 60
	problems.Between(o.WaitTimeout, 1, day)
	if o.WaitTimeout.Given && o.WaitForNodes.Absent() {
		problems.Refuse(o.WaitTimeout, "has no effect without waitForNodes; set that, or remove this")
	}
	return problems
}

// Group is a group that has been declared.
type Group struct {
	// ID is that of its resource, and ScalingGroup names the Auto Scaling group that has its instances.
	ID, ScalingGroup input.Value[string]
	// Launch lists the Values whose change makes it launch nodes anew.
	Launch  []input.Source
	Desired input.Value[int]
	// Refreshes means that AWS goes on replacing instances after the group's update has returned.
	Refreshes bool
	// Pause is how long the group's own settings hold up each step of a refresh.
	Pause   time.Duration
	Windows bool
}

// Await waits for the group's nodes, unless the last update saw the same launch join.
func Await(s *component.Scope, o Options, cluster clusterinfo.Info, g Group) {
	if s.Err() != nil || !state.IsUpdating(s) || g.ID.Unknown && !s.Preview() {
		return
	}
	key, last := planKey(g), state.NodesJoined.Last(s)
	var found fleet
	if last.Value.Given && key.Known() && !input.Differ(last.For, key) && !state.AfterFailure(s) {
		found = findFleet(s, g.ScalingGroup)
	}
	// Something that the program does not show can start a roll too, such as the repair of drift.
	switch isProven := input.Equal(last.Value, input.Of(found.proof)) && (!g.Refreshes || !found.isMidRoll); {
	case s.Err() != nil, isProven:
	case s.Preview():
		s.Note("the update will wait until the group's instances are Ready nodes")
	default:
		found = wait(s, o, cluster, g)
	}
	state.NodesJoined.Set(s, state.Choice{For: key, Value: input.Of(found.proof)})
}

// wait returns the fleet that joined, or fails the scope.
func wait(s *component.Scope, o Options, cluster clusterinfo.Info, g Group) fleet {
	client, err := kubeapi.NewClient(planConnection(cluster, cluster.FindSigner(s)))
	if err != nil {
		s.Fail(err)
		return fleet{}
	}
	defer client.Close()
	w := watcher{
		rules:    planRules(o, cluster, g),
		fleet:    func() (fleet, error) { return findFleet(s, g.ScalingGroup), s.Err() },
		nodes:    func(ctx context.Context) (map[string]node, error) { return listNodes(ctx, client) },
		progress: s.Status,
	}
	last, err := w.watch(s.Ctx.Context())
	if err != nil {
		s.Fail(explain(err, last, planSubject(cluster, g)))
		return fleet{}
	}
	s.Note("%s", last.outcome())
	return last.fleet
}
