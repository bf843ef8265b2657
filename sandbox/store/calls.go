package store

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
)

// Op is something that the engine asks a provider to do. Previews and diffs are not among them.
type Op string

// The operations that are recorded, and that a fault can hit.
const (
	Create Op = "create"
	Update Op = "update"
	Delete Op = "delete"
	Read   Op = "read"
	Lookup Op = "lookup"
	// Write is a change of aws-auth over the cluster's API. Its Name is the cluster's, and its Kind is empty.
	Write Op = "write"
	// API is a call of AWS's API at Endpoint. Its Name is the action, such as "DescribeAddon", and its Provider has
	// the caller's Principal and Region. It is not the engine's, so only a Match with this Op or its Name selects it.
	API Op = "api"
)

// Call is one recorded operation.
type Call struct {
	Op Op
	// Kind is empty for a lookup.
	Kind kinds.Kind
	// Name is the resource's name in the program, or the lookup's, such as "getAccessEntry".
	Name     string
	Args     props.Object
	Provider Provider
	// Timeout is the resource's customTimeouts for this operation, and zero if it has none.
	Timeout time.Duration
	// Arrived is when the engine's request came in.
	Arrived time.Time
}

// Match selects calls. An empty field matches anything; but see API.
type Match struct {
	Op   Op
	Kind kinds.Kind
	Name string
	// NamePrefix is for a name that ends in something random.
	NamePrefix string
}

func (m Match) Matches(c Call) bool {
	if c.Op == API && m.Op == "" && m.Name == "" {
		return false
	}
	return (m.Op == "" || m.Op == c.Op) && (m.Kind == "" || m.Kind == c.Kind) && (m.Name == "" || m.Name == c.Name) &&
		strings.HasPrefix(c.Name, m.NamePrefix)
}

type Fault struct {
	Match Match
	Err   error
	// Late lets the call take effect first. With an error, it then ends with partial state.
	Late bool
	// A fault without an error holds calls until it is lifted.
	reached, lifted chan struct{}
	held            int
}

func (f *Fault) Holding() bool { return f.held > 0 }

func (s *Store) Inject(f *Fault) (<-chan struct{}, func()) {
	defer s.Lock()()
	f.reached, f.lifted = make(chan struct{}), make(chan struct{})
	s.Faults = append(s.Faults, f)
	return f.reached, sync.OnceFunc(func() {
		defer s.Lock()()
		s.Faults = slices.DeleteFunc(s.Faults, func(other *Fault) bool { return other == f })
		s.LastActivity = time.Now()
		close(f.lifted)
	})
}

// Admit records a call and applies the first fault that matches it. It releases the lock while the call is held.
func (s *Store) Admit(ctx context.Context, call Call) error {
	call.Arrived = time.Now()
	if delay := s.delayOf(call); delay > 0 {
		s.Mu.Unlock()
		time.Sleep(delay)
		s.Mu.Lock()
	}
	s.Calls = append(s.Calls, call)
	at := slices.IndexFunc(s.Faults, func(f *Fault) bool { return !f.Late && f.Match.Matches(call) })
	if at < 0 {
		return ctx.Err()
	}
	f := s.Faults[at]
	if f.Err != nil {
		return f.Err
	}
	return s.hold(ctx, f)
}

func (s *Store) delayOf(call Call) (delay time.Duration) {
	if call.Op == Lookup || call.Op == API {
		delay = s.LookupDelay
	}
	if s.Jitter > 0 {
		delay += rand.N(s.Jitter)
	}
	return delay
}

// Linger applies Hang to a call that has had its effect.
func (s *Store) Linger(ctx context.Context, call Call) error {
	for _, f := range s.Faults {
		if f.Late && f.Err == nil && f.Match.Matches(call) {
			return s.hold(ctx, f)
		}
	}
	return nil
}

func (s *Store) hold(ctx context.Context, f *Fault) error {
	select {
	case <-f.reached:
	default:
		close(f.reached)
	}
	f.held++
	s.Mu.Unlock()
	select {
	case <-f.lifted:
	case <-ctx.Done():
	}
	s.Mu.Lock()
	f.held--
	return ctx.Err()
}
