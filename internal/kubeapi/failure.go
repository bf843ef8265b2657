package kubeapi

import (
	"errors"
	"fmt"
	"math"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// The failures that may pass with time.
var (
	ErrUnreachable = errors.New("the cluster's Kubernetes API cannot be reached")
	ErrRejected    = errors.New("the cluster's Kubernetes API rejected the token")
	ErrNotReady    = errors.New("the cluster's Kubernetes API is not ready")
	ErrConflict    = errors.New("another writer keeps changing the object")
)

var errNoCommand = errors.New("was not found")

// Pauses double, from about the first to at most the longest. They vary, or writers that have collided would again.
func Pauses(first, longest time.Duration) wait.DelayFunc {
	return wait.Backoff{Duration: first / 2, Cap: longest / 2, Factor: 2, Jitter: 1, Steps: math.MaxInt}.DelayFunc()
}

// Need is what a caller wanted of the API.
type Need struct {
	PrivateEndpoint bool
	// Permission follows "may", and Alternative, which does without the API, follows "or".
	Permission, Alternative string
}

// WithAdvice adds the way out to a request's last failure.
func WithAdvice(err error, need Need) error {
	switch {
	case errors.Is(err, ErrUnreachable) && need.PrivateEndpoint:
		return fmt.Errorf("%w. Its endpoint is private, "+
			"so it can only be reached from the cluster's VPC or a network connected to it. "+
			"Run Pulumi there, set proxy, turn on endpointPublicAccess, or %s", err, need.Alternative)
	case errors.Is(err, ErrUnreachable):
		return fmt.Errorf("%w. Check that publicAccessCidrs admits this machine, set proxy if it needs one, or %s",
			err, need.Alternative)
	case errors.Is(err, ErrRejected):
		return fmt.Errorf("%w. Deploy as the principal that created the cluster, or as one that may %s. "+
			"The token is for the AWS provider's identity, unless providerCredentialOpts names a profile or a role",
			err, need.Permission)
	case errors.Is(err, errNoCommand):
		return fmt.Errorf("%w, or %s", err, need.Alternative)
	case errors.Is(err, ErrNotReady), errors.Is(err, ErrConflict):
		return fmt.Errorf("%w. Run the update again", err)
	default:
		return err
	}
}
