package joining

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
	"github.com/pulumieksgo/pulumi-eks-go/internal/survey"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

const (
	// longestPause leaves a cause two chances to be seen within a minute, and keeps 100 groups within EC2's rate limit.
	longestPause = 30 * time.Second
	// clockSkew is how far this machine's clock may be ahead of AWS's.
	clockSkew = time.Minute
)

// Watcher reads a group's launch errors and consoles while AWS waits for its nodes, and says a cause as soon as it
// shows. The step goes on, since nothing can make the AWS provider stop waiting.
type Watcher struct {
	scope   *component.Scope
	cluster clusterinfo.Info
	kind    account.Kind
	ignored []string
	// isSecret withholds AWS's words, which may repeat any input, and a console the user data.
	isSecret bool

	ctx     context.Context
	cancel  func()
	begin   sync.Once
	running sync.WaitGroup
	said    []string
}

// NewWatcher does nothing until it is told of a step.
func NewWatcher(s *component.Scope, cluster clusterinfo.Info, nodes Nodes) *Watcher {
	w := &Watcher{scope: s, cluster: cluster, kind: nodes.Kind, ignored: nodes.ignored(cluster)}
	w.isSecret = !s.Preview() &&
		(property.New(s.Inputs).HasSecrets() || cluster.Name.Secret || findHasSecretUserData(s, nodes))
	w.ctx, w.cancel = context.WithCancel(s.Ctx.Context())
	return w
}

// Begin starts to watch the group that a step creates or updates.
func (w *Watcher) Begin(change component.Change) {
	if w.scope.Preview() || !w.cluster.Name.Known() {
		return
	}
	text := func(name string) string { return input.Read[string](change.Asked.Get(name)) }
	name, prefix := text("name")+text("nodeGroupName"), text("nodeGroupNamePrefix")
	isIt := func(group awsread.ScalingGroup) bool {
		own := group.Name
		if w.kind == account.ManagedGroup {
			own = group.Tags[survey.ManagedGroupTag]
		}
		return own == name || name == "" && prefix != "" && strings.HasPrefix(own, prefix)
	}
	w.begin.Do(func() { w.running.Go(func() { w.watch(isIt, time.Now().Add(-clockSkew)) }) })
}

// Stop ends the watch.
func (w *Watcher) Stop() {
	w.begin.Do(func() {})
	w.cancel()
	w.running.Wait()
}

func (w *Watcher) watch(isIt func(awsread.ScalingGroup) bool, since time.Time) {
	defer func() { w.scope.Fail(component.Recovered(recover())) }()
	for delay := pause; ; delay = min(2*delay, longestPause) {
		select {
		case <-w.ctx.Done():
			return
		case <-time.After(delay):
		}
		l := findLook(w.scope, time.Now().Add(-delay/2))
		if l.err != nil {
			return
		}
		for _, scaling := range l.ScalingGroupsOf(w.cluster.Name.V).V {
			if isIt(scaling) {
				w.say(w.judge(l, scaling, since))
			}
		}
	}
}

// judge passes over the instances and the failures that are older than the step.
func (w *Watcher) judge(l look, scaling awsread.ScalingGroup, since time.Time) judge.Findings {
	instances := account.Map(l.InstancesOf(w.cluster.Name.V), func(all []account.Instance) []account.Instance {
		return slices.DeleteFunc(slices.Clone(all), func(one account.Instance) bool {
			return one.Tags[survey.ScalingGroupTag] != scaling.Name || one.Launched.Before(since)
		})
	})
	live := l.Live(scaling, instances)
	if live.LastLaunch.V.Started.Before(since) {
		live.LastLaunch = account.Absent[account.Activity]()
	}
	group := account.Group{Kind: w.kind, Size: scaling.Size, Live: account.Known(live)}
	return judge.Group(account.Site{}, group, judge.Running).Ignoring(w.ignored)
}

// say names each rule once.
func (w *Watcher) say(findings judge.Findings) {
	s := w.scope
	for _, f := range findings {
		if f.Pending || f.Unread != "" || slices.Contains(w.said, f.Rule) {
			continue
		}
		w.said = append(w.said, f.Rule)
		lead := "its nodes are not joining: "
		if f.Outcome != judge.DoesNotJoin {
			lead = "its nodes may be slow to join: "
		}
		text := lead + describe(f, w.isSecret)
		s.Warn(s.Name + ": " + text + ". `pulumi-eks doctor` tells more")
	}
}
