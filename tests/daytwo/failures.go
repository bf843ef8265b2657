package daytwo

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// failureMode is how a step fails.
type failureMode string

const (
	// denied has no effect in AWS, but an update leaves the state ahead of it.
	denied failureMode = "denied"
	// halfDone fails after AWS has accepted the step; see Sandbox.FailPartially.
	halfDone failureMode = "half done"
	// killed has its effect, and the CLI dies before it hears of it.
	killed failureMode = "killed"
	// throttled and forbidden are the modes of a lookup.
	throttled failureMode = "throttled"
	forbidden failureMode = "forbidden"
)

var stepModes = []failureMode{denied, halfDone, killed}

// failure is one step that fails in one way, and what the user does about it.
type failure struct {
	step sandbox.Match
	mode failureMode
	undo bool
}

func (f failure) String() string {
	call := strings.TrimSpace(fmt.Sprint(f.step.Op, " ", f.step.Kind.Short()))
	return fmt.Sprintf("%s %s is %s", call, f.step.Name+f.step.NamePrefix, f.mode)
}

func (f failure) leavesStateAhead() bool {
	return f.mode == halfDone || f.mode == denied && f.step.Op == sandbox.Update
}

// waitedFor are the kinds whose provider waits for AWS, and so can fail after AWS has accepted the request.
var waitedFor = []sandbox.Kind{
	sandbox.Cluster, sandbox.NodeGroup, sandbox.Addon, sandbox.FargateProfile, sandbox.AutoScalingGroup,
}

// failuresOf lists every failure of the calls that an edit makes, in an order that does not depend on theirs.
func failuresOf(calls []sandbox.Call) (all []failure) {
	for _, call := range calls {
		if call.Op == sandbox.Lookup || call.Op == sandbox.Read || call.Op == sandbox.API {
			continue
		}
		step := sandbox.Match{Op: call.Op, Kind: call.Kind, Name: call.Name}
		if at := random.FindStringIndex(call.Name); at != nil && withoutRandom(call.Name) != call.Name {
			step.Name, step.NamePrefix = "", call.Name[:at[0]]
		}
		inAWS := strings.HasPrefix(string(call.Kind), "aws:")
		canBeHalfDone := call.Op == sandbox.Update && inAWS ||
			call.Op == sandbox.Create && slices.Contains(waitedFor, call.Kind)
		for _, mode := range stepModes {
			if mode != halfDone || canBeHalfDone {
				all = append(all, failure{step, mode, false}, failure{step, mode, true})
			}
		}
	}
	slices.SortFunc(all, func(a, b failure) int { return cmp.Compare(fmt.Sprint(a, a.undo), fmt.Sprint(b, b.undo)) })
	return slices.Compact(all)
}

// failAndRecover makes an edit with a failure, and then retries or undoes it. It returns the program that the
// stack has arrived at, or nil.
func (t *trial) failAndRecover(e edit, f failure, preview harness.Result) program {
	before, unrecorded := t.fleet(), t.unrecorded()
	t.warnings = preview.Messages("warning")
	t.Cloud.ForgetCalls()
	failed := t.inject(f, e.after)
	t.tell("%s, having begun %q", f, begun(failed))
	r := run{preview, failed, lookupErrors[f.mode] != nil}
	if r.green() && !r.lookupsFailed {
		t.report("the same edit took other steps, or hid the failure", failed.Changes()...)
		return nil
	}
	if !r.lookupsFailed || len(t.Cloud.Calls(f.step)) > 0 { // Some lookups are made only in a preview.
		if t.failures[f.mode]++; r.green() {
			t.checkItWasSaid(f, preview, failed)
		}
	}
	t.checkRun(e.after, before, r, false)
	if f.mode == killed {
		t.recoverFromKill(e.after, failed, unrecorded)
	}
	if f.undo && !r.green() && !pastReturn(e, t.Cloud.Calls(sandbox.Match{})) {
		if t.isBetweenClusters() || t.holdsName(e.before) {
			if t.tell("finish the move"); !t.converge(e, e.after, f) {
				return nil
			}
		}
		t.tell("undo")
		afterFailure := t.fleet()
		if !t.converge(e, e.before, f) {
			return nil
		}
		if !replacedRole(failed) {
			t.checkNothingRolled(before, afterFailure, f)
		}
		return e.before
	}
	if t.tell("retry"); !t.converge(e, e.after, f) {
		return nil
	}
	return e.after
}

// begun lists the steps that a run has started on resources of the cloud.
func begun(result harness.Result) (steps []string) {
	for _, step := range result.Steps {
		if step.Op != "same" && step.Op != "read" && strings.HasPrefix(step.Type, "aws:") {
			steps = append(steps, step.String())
		}
	}
	return steps
}

// inject runs an update in which one step fails.
func (t *trial) inject(f failure, p program) harness.Result {
	ctx, kill := context.WithCancel(t.ctx)
	defer kill()
	switch f.mode {
	case denied:
		defer t.Cloud.Fail(f.step, sandbox.ErrDenied)()
	case halfDone:
		defer t.Cloud.FailPartially(f.step, sandbox.ErrQuota)()
	case throttled, forbidden:
		defer t.Cloud.Fail(f.step, lookupErrors[f.mode])()
	case killed:
		reached, lift := t.Cloud.Hang(f.step)
		defer lift()
		go func() {
			select {
			case <-reached:
				kill()
			case <-ctx.Done():
			}
		}()
		t.Checkpoints = true
		defer func() { t.Checkpoints = false }()
	}
	return t.pulumi(ctx, p, "up")
}

// converge runs a program until it is green, and checks where that has led.
func (t *trial) converge(e edit, p program, f failure) bool {
	findings := len(t.findings)
	// The cause has gone, so Auto Scaling makes up for the launches that failed.
	t.Cloud.ResumeLaunches()
	r := t.up(plain, p)
	if !r.green() && f.leavesStateAhead() {
		// The run that finds out that AWS has not done what the state says may fail, and the next must mend it.
		how := plain
		if t.deleteWhatFailed(r) || strings.Contains(strings.Join(r.errors(), " "), "--refresh") {
			how = refreshed
		}
		r = t.up(how, p)
	}
	if t.report("the stack does not recover", r.errors()...); r.green() {
		t.checkOutcome(e, p, r)
	}
	return len(t.findings) == findings
}
