package daytwo

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// trial is the story of one stack: what was run, and which invariants that broke.
type trial struct {
	*world
	// programs are all that the stack has been given, the last of them last.
	programs []program
	// from and to are the programs between which the stack is at the moment.
	from, to program
	// warnings are what the previews said on the way from one to the other.
	warnings []string
	// warnedOfOwner is set once a group has been told that another stack has its entry.
	warnedOfOwner bool
	// firstCalls are what the cloud had been asked when the last edit's first update ended.
	firstCalls []sandbox.Call
	story      []string
	findings   []string
	failures   map[failureMode]int
}

func (t *trial) tell(format string, args ...any) {
	t.story = append(t.story, fmt.Sprintf(format, args...))
}

// report notes a broken invariant, if there are details of one.
func (t *trial) report(invariant string, details ...string) {
	if len(details) > 0 {
		finding := invariant + "\n  after: " + strings.Join(t.story, "; ") + "\n    " + strings.Join(details, "\n    ")
		t.findings = append(t.findings, finding)
	}
}

// begin starts the story again from a program's fresh deployment, and tells whether that works.
func (t *trial) begin(p program) bool {
	if !t.deploys(p) {
		return false
	}
	t.restore(t.fresh(p).snapshot)
	t.programs, t.story = []program{p}, []string{"deploy"}
	t.warnedOfOwner = slices.ContainsFunc(t.fresh(p).warnings, isAboutAnotherStack)
	if !strings.Contains(p.String(), `"defaults":"classic"`) { // Those follow the newest image.
		t.Cloud.PublishReleases()
	}
	return true
}

// deploys checks that a program works when it is new.
func (t *trial) deploys(p program) bool {
	d := t.fresh(p)
	problems := append(errorsOf(d.result), d.faults...)
	t.report("a fresh deployment does not work: "+p.String(), problems...)
	return len(problems) == 0
}

// aim says where the next runs lead.
func (t *trial) aim(from, to program) {
	t.from, t.to, t.warnings = from, to, nil
	t.programs = append(slices.Clip(t.programs), to)
}

// branch runs a part of the story, and then goes back to where it began.
func (t *trial) branch(part func()) {
	saved, was := t.snapshot(), *t
	part()
	t.restore(saved)
	was.findings = t.findings
	*t = was
}

// style is a way to run an update.
type style string

const (
	plain     style = "up"
	refreshed style = "up --refresh"
	planned   style = "up --plan"
)

// run is a preview, and the update that followed it.
type run struct {
	preview, update harness.Result
	// lookupsFailed is about the update alone.
	lookupsFailed bool
}

func (r run) green() bool { return r.update.Err == nil }

// up previews and updates, and checks what must hold of any run.
func (t *trial) up(how style, p program, args ...string) (r run) {
	t.tell("%s", strings.Join(append([]string{string(how)}, args...), " "))
	before := t.fleet()
	switch how {
	case planned:
		plan := filepath.Join(t.Dir, "plan.json")
		r.preview = t.pulumi(t.ctx, p, "preview", "--save-plan", plan)
		if r.update.Err = r.preview.Err; r.green() {
			r.update = t.pulumi(t.ctx, p, "up", "--plan", plan)
		}
	case refreshed:
		r.preview, r.update = t.previewAndUp(p, append(args, "--refresh")...)
	default:
		r.preview, r.update = t.previewAndUp(p, args...)
	}
	t.warnings = append(slices.Clip(t.warnings), r.preview.Messages("warning")...)
	t.firstCalls = t.calls()
	whole := r.green() && len(args) == 0
	if t.checkRun(p, before, r, whole); whole {
		t.finish(p, r)
	}
	if t.clearArgoCD(r) {
		r.update = t.up(refreshed, p, args...).update
	}
	return r
}

// finish follows a whole update with those that it asks for. Old instances go in between.
func (t *trial) finish(p program, last run) {
	if announcesSecondUpdate(last.preview) {
		last = t.again(p)
	}
	if last.green() && keepsForOldInstances(last) {
		t.again(p) // While they run, this must keep it all too.
		t.tell("the old instances go")
		t.turnOver()
		t.again(p)
	}
	t.turnOver()
}

func (t *trial) again(p program) (r run) {
	t.tell("again")
	before := t.fleet()
	r.preview, r.update = t.previewAndUp(p)
	t.checkRun(p, before, r, r.green())
	t.report("the next update fails", r.errors()...)
	return r
}

// errors returns what a run that is not green said.
func (r run) errors() []string {
	if r.preview.Err != nil {
		return errorsOf(r.preview)
	}
	return errorsOf(r.update)
}

func errorsOf(result harness.Result) []string {
	if result.Err == nil {
		return nil
	}
	if messages := result.Messages("error"); len(messages) > 0 {
		return messages
	}
	return []string{result.Printed}
}

// tryEdit makes an edit with no failure, and then with each of the failures that choose picks.
func (t *trial) tryEdit(e edit, choose func(ofSteps, ofLookups []failure) []failure) {
	if !t.begin(e.before) || !e.invalid && !t.deploys(e.after) {
		return
	}
	if e.meanwhile != "" {
		t.tell("%s", e.meanwhile)
		events[e.meanwhile](t.Cloud)
	}
	t.tell("%s", e.name)
	t.aim(e.before, e.after)
	if e.refused != "" {
		t.checkRefusal(e)
		return
	}
	var clean run
	var failures []failure
	t.branch(func() {
		before := t.fleet()
		if clean = t.up(plain, e.after); e.keepsNodes {
			disturbed := disturbances(e.after, before, t.fleet())
			t.report("nodes were replaced for nothing", slices.Sorted(maps.Keys(disturbed))...)
		}
		failures = choose(failuresOf(t.firstCalls), lookupFailuresOf(t.firstCalls))
		t.report("the edit fails", clean.errors()...)
		if clean.green() {
			t.checkOutcome(e, e.after, clean)
		}
	})
	if len(t.findings) > 0 {
		return // Each failure would show the same again.
	}
	for _, f := range failures {
		t.branch(func() { t.failAndRecover(e, f, clean.preview) })
	}
}
