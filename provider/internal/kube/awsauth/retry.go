package awsauth

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/kubeapi"
)

var errConflict = errors.New("another writer keeps changing kube-system/aws-auth")

const useAccessEntries = "use access entries, which need only AWS APIs " +
	"(authenticationMode API_AND_CONFIG_MAP or API, with accessEntries in place of roleMappings and userMappings)"

// timeouts bound every wait.
var timeouts = struct {
	operation, newEndpoint, knownEndpoint, refresh, access time.Duration

	firstPause, longestPause time.Duration
}{
	operation:     5 * time.Minute,
	newEndpoint:   3 * time.Minute,  // a new public endpoint may not be in DNS yet
	knownEndpoint: 45 * time.Second, // a private one too: waiting does not make a route
	refresh:       10 * time.Second,
	access:        30 * time.Second, // new access takes some seconds to count
	firstPause:    50 * time.Millisecond,
	longestPause:  4 * time.Second,
}

type deadline struct {
	timeoutSeconds float64       // the resource's custom timeout, or 0
	endpoint       time.Duration // how long the endpoint may stay unreachable
}

// withClient repeats attempt until it succeeds, fails for good, or has failed in one way for too long.
func withClient(ctx context.Context, s spec, d deadline, attempt func(context.Context, *client) error) error {
	api, err := kubeapi.NewClient(s.Connection)
	if err != nil {
		return err
	}
	defer api.Close()
	total := timeouts.operation
	if d.timeoutSeconds > 0 {
		total = time.Duration(d.timeoutSeconds * float64(time.Second))
	}
	ctx, cancel := context.WithTimeout(ctx, total)
	defer cancel()

	limits := map[error]time.Duration{
		kubeapi.ErrUnreachable: d.endpoint,
		kubeapi.ErrRejected:    timeouts.access,
		kubeapi.ErrNotReady:    total,
		errConflict:            total,
	}
	var last error
	var giveUp time.Time
	for pause := timeouts.firstPause; ctx.Err() == nil; pause = min(2*pause, timeouts.longestPause) {
		start := time.Now()
		err := attempt(ctx, &client{api})
		if err == nil {
			return nil
		}
		if ctx.Err() != nil && last != nil {
			break // the attempt was cut short, so the one before says more
		}
		retry := false
		for kind, limit := range limits {
			if errors.Is(err, kind) {
				if !errors.Is(last, kind) {
					giveUp = start.Add(limit)
				}
				retry = time.Now().Before(giveUp)
			}
		}
		if last = err; !retry {
			break
		}
		select {
		case <-ctx.Done():
		case <-time.After(pause/2 + rand.N(pause/2)): // jitter, or writers that collided would again
		}
	}
	if last == nil || errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	}
	return withAdvice(last, s)
}

func withAdvice(err error, s spec) error {
	if errors.Is(err, errConflict) {
		return fmt.Errorf("%w. Run the update again", err)
	}
	return kubeapi.WithAdvice(err, kubeapi.Need{
		PrivateEndpoint: s.privateEndpoint,
		Permission:      "edit ConfigMaps in kube-system",
		Alternative:     useAccessEntries,
	})
}
