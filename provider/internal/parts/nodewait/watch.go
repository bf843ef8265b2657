package nodewait

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

const (
	firstPause   = time.Second
	longestPause = 15 * time.Second
	// apiPatience is how long the API server may fail on end. A new endpoint or new access takes a while to count.
	apiPatience = 3 * time.Minute
)

var errNoGroup = errors.New("the group's Auto Scaling group does not exist; run `pulumi up --refresh`")

// deadlineError ends a wait that has run out of time.
type deadlineError struct{ rules }

func (e deadlineError) Error() string {
	if e.extends {
		return fmt.Sprintf("no further node became Ready in %v", e.limit)
	}
	return fmt.Sprintf("the group's nodes were not Ready after %v", e.limit)
}

// watcher takes one census after another.
type watcher struct {
	rules
	fleet    func() (lookup.LiveFleet, error)
	nodes    func(context.Context) (map[string]node, error)
	progress func(string)
}

// watch returns its last census, with an error unless that is done.
func (w watcher) watch(ctx context.Context) (c census, err error) {
	deadline, answered := time.Now().Add(w.limit), time.Now()
	pauses := kubeapi.Pauses(firstPause, longestPause)
	pause := wait.DelayFunc(func() time.Duration { return min(pauses(), time.Until(deadline)) })
	most, shown := 0, ""
	c.wanted = math.MaxInt
	err = pause.Until(ctx, true, true, func(ctx context.Context) (done bool, err error) {
		// An autoscaler may grow the group meanwhile, which must not move the goal.
		if c, err = w.look(ctx, c.wanted); err == nil {
			answered = time.Now()
		}
		if w.extends && c.joined() > most {
			most, deadline = c.joined(), time.Now().Add(w.limit)
		}
		switch expired := !time.Now().Before(deadline); {
		case err == nil && c.isDone():
			return true, nil
		case err != nil && (expired || !mayPass(err) || time.Since(answered) >= apiPatience):
			return true, err
		case expired:
			return true, deadlineError{w.rules}
		case c.progress() != shown:
			shown = c.progress()
			w.progress(shown)
		}
		return false, nil
	})
	return c, err
}

// look does not contact the cluster for a group that is to have no nodes.
func (w watcher) look(ctx context.Context, ceiling int) (c census, err error) {
	c.rules = w.rules
	if c.LiveFleet, err = w.fleet(); err != nil {
		return c, err
	}
	if c.Group.Arn == "" {
		return c, errNoGroup
	}
	if c.wanted = min(c.Group.DesiredCapacity, ceiling); c.wanted > 0 {
		c.nodes, err = w.nodes(ctx)
	}
	return c, err
}

func mayPass(err error) bool {
	return errors.Is(err, kubeapi.ErrUnreachable) ||
		errors.Is(err, kubeapi.ErrRejected) ||
		errors.Is(err, kubeapi.ErrNotReady)
}
