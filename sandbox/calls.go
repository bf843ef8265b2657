package sandbox

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"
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
	Kind Kind
	// Name is the resource's name in the program, or the lookup's, such as "getAccessEntry".
	Name     string
	Args     Object
	Provider Provider
	// Timeout is the resource's customTimeouts for this operation, and zero if it has none.
	Timeout time.Duration
	// Arrived is when the engine's request came in.
	Arrived time.Time
}

// Match selects calls. An empty field matches anything; but see API.
type Match struct {
	Op   Op
	Kind Kind
	Name string
	// NamePrefix is for a name that ends in something random.
	NamePrefix string
}

func (m Match) matches(c Call) bool {
	if c.Op == API && m.Op == "" && m.Name == "" {
		return false
	}
	return (m.Op == "" || m.Op == c.Op) && (m.Kind == "" || m.Kind == c.Kind) && (m.Name == "" || m.Name == c.Name) &&
		strings.HasPrefix(c.Name, m.NamePrefix)
}

// Errors to inject with Fail, worded as AWS words them.
var (
	ErrThrottled = refuse("ThrottlingException", "exceeded maximum number of attempts, 25, Rate exceeded")
	ErrQuota     = refuse("AsgInstanceLaunchFailures", "VcpuLimitExceeded - You have requested more vCPU capacity")
	ErrDenied    = refuse("AccessDeniedException", "User is not authorized to perform this operation")
)

// Calls returns the matching calls since the last ForgetCalls, in the order in which they arrived.
func (s *Sandbox) Calls(match Match) []Call {
	defer s.lock()()
	return slices.DeleteFunc(slices.Clone(s.calls), func(c Call) bool { return !match.matches(c) })
}

// Lookups returns the calls of one lookup, such as "getAmi", or of all for an empty name.
func (s *Sandbox) Lookups(name string) []Call { return s.Calls(Match{Op: Lookup, Name: name}) }

// KubernetesCalls counts the attempts since the last ForgetCalls to reach any cluster's API, whether over HTTPS
// or for a resource of the kubernetes provider.
func (s *Sandbox) KubernetesCalls() int {
	defer s.lock()()
	return s.apiCalls
}

// ForgetCalls starts Calls, Lookups and KubernetesCalls afresh.
func (s *Sandbox) ForgetCalls() {
	defer s.lock()()
	s.calls, s.apiCalls = nil, 0
}

type fault struct {
	match Match
	err   error
	// late lets the call take effect first. With an error, it then ends with partial state.
	late bool
	// A fault without an error holds calls until it is lifted.
	reached, lifted chan struct{}
	held            int
}

func (f *fault) holding() bool { return f.held > 0 }

// Fail makes matching calls fail with err, and have no effect in AWS, until lift is called. An update still leaves
// what it planned in the state; see FailPartially.
func (s *Sandbox) Fail(match Match, err error) (lift func()) {
	_, lift = s.inject(&fault{match: match, err: err})
	return lift
}

// Block holds matching calls before they have any effect. It closes reached at the first one; lift lets them go
// on. A held call whose caller dies has no effect.
func (s *Sandbox) Block(match Match) (reached <-chan struct{}, lift func()) {
	return s.inject(&fault{match: match})
}

// Hang is Block for a creation, an update, a deletion or a write that has had its effect: its caller gets no answer.
func (s *Sandbox) Hang(match Match) (reached <-chan struct{}, lift func()) {
	return s.inject(&fault{match: match, late: true})
}

func (s *Sandbox) inject(f *fault) (<-chan struct{}, func()) {
	defer s.lock()()
	f.reached, f.lifted = make(chan struct{}), make(chan struct{})
	s.faults = append(s.faults, f)
	return f.reached, sync.OnceFunc(func() {
		defer s.lock()()
		s.faults = slices.DeleteFunc(s.faults, func(other *fault) bool { return other == f })
		s.lastActivity = time.Now()
		close(f.lifted)
	})
}

// admit records a call and applies the first fault that matches it. It releases the lock while the call is held.
func (s *Sandbox) admit(ctx context.Context, call Call) error {
	call.Arrived = time.Now()
	if delay := s.delayOf(call); delay > 0 {
		s.mu.Unlock()
		time.Sleep(delay)
		s.mu.Lock()
	}
	s.calls = append(s.calls, call)
	at := slices.IndexFunc(s.faults, func(f *fault) bool { return !f.late && f.match.matches(call) })
	if at < 0 {
		return ctx.Err()
	}
	f := s.faults[at]
	if f.err != nil {
		return f.err
	}
	return s.hold(ctx, f)
}

// DelayLookups makes every later lookup take a time, as one does that goes to AWS.
func (s *Sandbox) DelayLookups(delay time.Duration) {
	defer s.lock()()
	s.lookupDelay = delay
}

func (s *Sandbox) delayOf(call Call) (delay time.Duration) {
	if call.Op == Lookup {
		delay = s.lookupDelay
	}
	if s.jitter > 0 {
		delay += rand.N(s.jitter)
	}
	return delay
}

// linger applies Hang to a call that has had its effect.
func (s *Sandbox) linger(ctx context.Context, call Call) error {
	for _, f := range s.faults {
		if f.late && f.err == nil && f.match.matches(call) {
			return s.hold(ctx, f)
		}
	}
	return nil
}

func (s *Sandbox) hold(ctx context.Context, f *fault) error {
	select {
	case <-f.reached:
	default:
		close(f.reached)
	}
	f.held++
	s.mu.Unlock()
	select {
	case <-f.lifted:
	case <-ctx.Done():
	}
	s.mu.Lock()
	f.held--
	return ctx.Err()
}
