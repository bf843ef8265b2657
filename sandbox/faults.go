package sandbox

import (
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/eks"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// FailPartially makes matching creations and updates of AWS resources end with err after AWS has accepted them, until
// lift is called. The provider then reports what it planned, with no attribute that AWS would have filled in. The
// engine records that as the outputs, notes an init error, and keeps the old inputs of an update.
//
// After a creation the resource exists. A cluster, managed group, add-on or Fargate profile has Failed for good: it
// runs nothing and takes no update but of tags. Its status is CREATE_FAILED, or a cluster's FAILED. Neither the
// resource nor the lookup of an add-on has a status. An Auto Scaling group launches nothing.
//
// An update fails at the provider's last call, and those before it stand. So a roll or an upgrade that
// EKS accepts and then fails changes nothing, while a change that IAM accepts is made, and only the reading back fails.
//
// The next update finds no difference. For the init error the engine still sends an update, which changes nothing,
// waits for nothing, and succeeds with what it reads from AWS, but for sets. A refresh clears the init error. A
// resource whose nodes never come ends in the same way, with no fault injected.
func (s *Sandbox) FailPartially(match Match, err error) (lift func()) {
	_, lift = s.store.Inject(&store.Fault{Match: match, Err: err, Late: true})
	return lift
}

// ResumeLaunches gives their instances to the Auto Scaling groups that have launched nothing, as AWS does by itself
// once the cause has gone.
func (s *Sandbox) ResumeLaunches() {
	defer s.store.Lock()()
	for _, r := range s.store.All(AutoScalingGroup) {
		r.Failed = false
	}
}

// Errors to inject with Fail, worded as AWS words them.
var (
	ErrThrottled = store.Refuse("ThrottlingException", "exceeded maximum number of attempts, 25, Rate exceeded")
	ErrQuota     = store.Refuse("AsgInstanceLaunchFailures",
		"VcpuLimitExceeded - You have requested more vCPU capacity")
	ErrDenied = store.Refuse("AccessDeniedException", "User is not authorized to perform this operation")
)

// Fail makes matching calls fail with err, and have no effect in AWS, until lift is called. An update still leaves
// what it planned in the state; see FailPartially.
func (s *Sandbox) Fail(match Match, err error) (lift func()) {
	_, lift = s.store.Inject(&store.Fault{Match: match, Err: err})
	return lift
}

// Block holds matching calls before they have any effect. It closes reached at the first one; lift lets them go
// on. A held call whose caller dies has no effect.
func (s *Sandbox) Block(match Match) (reached <-chan struct{}, lift func()) {
	return s.store.Inject(&store.Fault{Match: match})
}

// Hang is Block for a creation, an update, a deletion or a write that has had its effect: its caller gets no answer.
func (s *Sandbox) Hang(match Match) (reached <-chan struct{}, lift func()) {
	return s.store.Inject(&store.Fault{Match: match, Late: true})
}

// DelayLookups makes every later lookup, and every call at Endpoint, take a time, as one does that goes to AWS.
func (s *Sandbox) DelayLookups(delay time.Duration) {
	defer s.store.Lock()()
	s.store.LookupDelay = delay
}

// SetHealth gives a cluster, managed group, add-on or Fargate profile a status, such as DEGRADED, UPDATING, DELETING or
// DELETE_FAILED, and health issues. They are only shown, and change nothing else. An empty status takes them back.
func (s *Sandbox) SetHealth(kind Kind, id, status string, issues ...Issue) error {
	return eks.SetHealth(s.store, kind, id, status, issues...)
}
