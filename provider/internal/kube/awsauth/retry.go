package awsauth

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/internal/kubeapi"
)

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

type attempt func(context.Context, *kubeapi.Client) error

// withClient repeats attempt until it succeeds, fails for good, or has failed in one way for too long.
func withClient(ctx context.Context, s spec, d deadline, attempt attempt) error {
	api, err := kubeapi.NewClient(s.connection)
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
		kubeapi.ErrConflict:    total,
	}
	var last error
	var giveUp time.Time
	pauses := kubeapi.Pauses(timeouts.firstPause, timeouts.longestPause)
	err = pauses.Until(ctx, true, true, func(ctx context.Context) (bool, error) {
		start := time.Now()
		err := attempt(ctx, api)
		for kind, limit := range limits {
			if errors.Is(err, kind) && !errors.Is(last, kind) {
				giveUp = start.Add(limit)
			}
			if errors.Is(err, kind) && ctx.Err() == nil && time.Now().Before(giveUp) {
				last = err
				return false, nil
			}
		}
		return true, err
	})
	if err != nil && errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	} else if err != nil && ctx.Err() != nil {
		err = cmp.Or(last, err) // The last attempt was cut short, so the one before says more.
	}
	return kubeapi.WithAdvice(err, kubeapi.Need{
		PrivateEndpoint: s.PrivateEndpoint.V,
		Permission:      "edit ConfigMaps in kube-system",
		Alternative:     useAccessEntries,
	})
}
