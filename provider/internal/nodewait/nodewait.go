// Package nodewait holds an update until a group's instances are Ready nodes.
//
// The wait is part of the construct, and not a resource, since only a construct can ask the AWS provider for
// instances. A Hold records that it ended well, so that later updates need not contact the cluster.
package nodewait

import (
	"context"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
)

// Options are the inputs, on every kind of group.
type Options struct {
	WaitForNodes input.Value[bool] `pulumi:"waitForNodes"`
	WaitTimeout  input.Value[int]  `pulumi:"waitForNodesTimeout"`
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

// Await waits for the group's nodes, unless an earlier update has seen the same launch join.
func Await(s *component.Scope, o Options, cluster clusterinfo.Info, g Group) {
	joined := memory.RecallNodesJoined(s, planKey(g))
	if joined.Skipped || s.Err() != nil {
		return
	}
	var found fleet
	if joined.Proof != "" {
		found = findFleet(s, g.ScalingGroup)
	}
	proven := joined.Proof != "" && joined.Proof == found.proof()
	rolling := g.Refreshes && found.isMidRoll()
	switch {
	case s.Err() != nil, proven && !rolling:
	case s.Preview():
		s.Note("the update will wait until the group's instances are Ready nodes")
		joined.Record(input.Unknown[string]())
	case proven:
		// Something that the program does not show has started a roll, such as the repair of drift.
		// The one write goes to forgetting, so that no failure leaves the old proof standing.
		joined.Record(input.Of(""))
		wait(s, o, cluster, g)
	default:
		joined.Record(input.Of(wait(s, o, cluster, g).proof()))
	}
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
