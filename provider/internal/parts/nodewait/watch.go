package nodewait

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/kubeapi"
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
	fleet    func() (fleet, error)
	nodes    func(context.Context) (map[string]node, error)
	progress func(string)
}

// watch returns its last census, with an error unless that is done.
func (w watcher) watch(ctx context.Context) (census, error) {
	deadline, answered := time.Now().Add(w.limit), time.Now()
	// An autoscaler may grow the group meanwhile, which must not move the goal.
	ceiling := math.MaxInt
	most, shown := 0, ""
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		c, err := w.look(ctx, ceiling)
		ceiling = c.wanted
		if err == nil {
			answered = time.Now()
		}
		if w.extends && c.joined() > most {
			most, deadline = c.joined(), time.Now().Add(w.limit)
		}
		expired := !time.Now().Before(deadline)
		switch {
		case err == nil && c.isDone():
			return c, nil
		case err != nil && (expired || !mayPass(err) || time.Since(answered) >= apiPatience):
			return c, err
		case expired:
			return c, deadlineError{w.rules}
		case c.progress() != shown:
			shown = c.progress()
			w.progress(shown)
		}
		select {
		case <-ctx.Done():
			return c, ctx.Err()
		case <-time.After(min(pause, time.Until(deadline))):
		}
	}
}

// look does not contact the cluster for a group that is to have no nodes.
func (w watcher) look(ctx context.Context, ceiling int) (c census, err error) {
	c.rules = w.rules
	if c.fleet, err = w.fleet(); err != nil {
		return c, err
	}
	if c.proof == "" {
		return c, errNoGroup
	}
	if c.wanted = min(c.desired, ceiling); c.wanted > 0 {
		c.nodes, err = w.nodes(ctx)
	}
	return c, err
}

func mayPass(err error) bool {
	return errors.Is(err, kubeapi.ErrUnreachable) ||
		errors.Is(err, kubeapi.ErrRejected) ||
		errors.Is(err, kubeapi.ErrNotReady)
}
