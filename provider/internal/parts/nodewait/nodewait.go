// Package nodewait holds an update until a group's instances are Ready nodes.
//
// The wait is part of the construct, and not a resource, since only a construct can ask the AWS provider for
// instances. The component's result says that it ended well, so that later updates need not contact the cluster.
package nodewait

import (
	"context"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Options are the inputs, on every kind of group.
type Options struct {
	// After a creation or a roll, holds the update until the group's new instances are Ready nodes, and fails it if
	// they are not. It needs a route to the cluster, and the right to list nodes. Default: `false`.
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
	var found lookup.LiveFleet
	if last.Value.Given && key.Known() && !input.Differ(last.For, key) && !state.AfterFailure(s) {
		found = findFleet(s, g.ScalingGroup)
	}
	// Something that the program does not show can start a roll too, such as the repair of drift.
	switch hasJoined := input.Equal(last.Value, launchOf(found)) && (!g.Refreshes || !found.IsMidRoll()); {
	case s.Err() != nil, hasJoined:
	case s.Preview():
		s.Note("the update will wait until the group's instances are Ready nodes")
	default:
		found = awaitFleet(s, o, cluster, g)
	}
	state.NodesJoined.Set(s, state.Choice{For: key, Value: launchOf(found)})
}

func findFleet(s *component.Scope, name input.Value[string]) lookup.LiveFleet {
	return lookup.Anew(s, func(s *component.Scope) lookup.LiveFleet { return lookup.Fleet(s, name).V })
}

// awaitFleet returns the fleet that joined, or fails the scope.
func awaitFleet(s *component.Scope, o Options, cluster clusterinfo.Info, g Group) lookup.LiveFleet {
	client, err := kubeapi.NewClient(kubeapi.Connection{
		// With the proxy in the kubeconfig, NO_PROXY could not overrule it.
		Kubeconfig: cluster.ControlPlane.Kubeconfig(cluster.Credentials.V, input.Value[string]{}).V,
		Proxy:      strings.TrimSpace(cluster.Proxy.V),
		AWS:        cluster.FindSigner(s).Settings.Pointer(),
	})
	if err != nil {
		s.Fail(err)
		return lookup.LiveFleet{}
	}
	defer client.Close()
	last, err := watcher{
		rules:    planRules(o, cluster, g),
		fleet:    func() (lookup.LiveFleet, error) { return findFleet(s, g.ScalingGroup), s.Err() },
		nodes:    func(ctx context.Context) (map[string]node, error) { return listNodes(ctx, client) },
		progress: s.Status,
	}.watch(s.Ctx.Context())
	if err != nil {
		s.Fail(explain(err, last, cluster, g.ScalingGroup))
	} else {
		s.Note("%s", last.outcome())
	}
	return last.LiveFleet
}
