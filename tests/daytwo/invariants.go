package daytwo

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// checkAccess reports whoever lost access at any call to the sandbox since the last check: a running node, or a
// person who is let in by the programs at both ends of the edit.
func (t *trial) checkAccess(updated stackName) {
	lost := slices.Concat(
		t.Cloud.AccessLosses(), t.Cloud.PermissionLosses(), t.far.Cloud.AccessLosses(), t.far.Cloud.PermissionLosses(),
	)
	lost = slices.DeleteFunc(lost, func(loss string) bool { return t.wasWarnedAtSetUp(loss, updated) })
	for _, grant := range t.Cloud.Revocations() {
		name, _, _ := strings.Cut(grant, ":")
		clusterStays := slices.ContainsFunc(t.Cloud.Resources(sandbox.Cluster), func(r sandbox.Resource) bool {
			return r.ID == name
		})
		grantedBy := func(p program) bool { return slices.Contains(t.fresh(p).grants, withoutRandom(grant)) }
		if clusterStays && grantedBy(t.from) && grantedBy(t.to) {
			lost = append(lost, grant)
		}
	}
	if !announcesGap(t.warnings) {
		t.report("access was lost", lost...)
	}
}

// checkRun checks what must hold of any update, given the groups that there were before it. A whole one is green, and
// has no target.
func (t *trial) checkRun(p program, before fleet, r run, whole bool) {
	t.checkAccess(edited)
	t.warnedOfOwner = t.warnedOfOwner || slices.ContainsFunc(r.update.Messages("warning"), isAboutAnotherStack)
	t.report("the impact is not what was said", impactFaults(p, before, t.fleet(), r, whole)...)
	t.checkFarRegion()
	t.checkSecrets()
	if !r.lookupsFailed { // Its preview had the answers.
		t.checkPreviewWasKept(r)
	}
}

// checkPreviewWasKept compares each resource's step with its preview. With unknown values a preview must assume
// the worst, so an update may turn out to be no change, and a replacement an update.
func (t *trial) checkPreviewWasKept(r run) {
	announced, done := changesByURN(r.preview), changesByURN(r.update)
	var surprises []string
	for urn, step := range done {
		if was := announced[urn].Op; step.Op != was && (step.Op != "update" || was != "replace") {
			surprises = append(surprises, fmt.Sprintf("%s, where the preview had %q", step, was))
		}
	}
	for urn, step := range announced {
		if certain := step.Op != "update" && step.Op != "replace"; certain && r.green() && done[urn].Op == "" {
			surprises = append(surprises, step.String()+" was only in the preview")
		}
	}
	slices.Sort(surprises)
	t.report("the update is not its preview", surprises...)
}

func changesByURN(result harness.Result) map[string]harness.Step {
	changes := map[string]harness.Step{}
	for _, step := range result.Steps {
		if slices.Contains([]string{"create", "update", "delete", "replace", "import"}, step.Op) {
			// Generated names differ between the two, and are all that tells a successor from what it follows.
			changes[fmt.Sprint(withoutRandom(step.URN), step.Op == "delete")] = step
		}
	}
	return changes
}

// moves lists a run's changes to the cloud, but for the tags that follow a component's name and roll nothing.
func moves(result harness.Result) []string {
	return slices.DeleteFunc(result.CloudChanges(), retagged.MatchString)
}

// The rerun of an update that failed names no input.
var retagged = regexp.MustCompile(`^update (Cluster|SecurityGroup) \S+( \[tags\])?$`)

// checkRefusal checks that an edit gets no further than its preview.
func (t *trial) checkRefusal(e edit) {
	preview := t.pulumi(t.ctx, e.after, "preview")
	if preview.Err == nil {
		t.report("the preview accepts an edit that cannot be made", e.refused)
	}
}

// checkOutcome follows the green run that ends an edit, or undoes it.
func (t *trial) checkOutcome(e edit, p program, r run) {
	if !e.keepsCloud {
		t.checkArrival(p)
		return
	}
	// A fresh deployment would have other names, or other subnets.
	t.report("something moved that nobody asked to move", slices.DeleteFunc(moves(r.update), t.isRetained)...)
	t.checkSettled(p, t.inventory(p))
}

// checkArrival compares the cloud with what a whole program asks for.
func (t *trial) checkArrival(p program) {
	t.updateLaterStack(p)
	inventory := t.inventory(p)
	t.report("green, but broken", append(t.Cloud.Failures(), t.stranded(p)...)...)
	differences := slices.DeleteFunc(difference(inventory, t.fresh(p).inventory), t.keptOnPurpose)
	t.report("green, but not what a fresh deployment has", differences...)
	t.checkSettled(p, inventory)
}

// checkSettled checks that the next preview is empty and that a destroy leaves nothing. Many stories end in the
// same state, which is checked once.
func (t *trial) checkSettled(p program, inventory []string) {
	fingerprint, findings := t.fingerprint(p, inventory), len(t.findings)
	if t.settled[fingerprint] {
		return
	}
	next := t.pulumi(t.ctx, p, "preview")
	t.report("the next preview is not empty", append(errorsOf(next), next.Changes()...)...)
	t.branch(func() {
		t.destroyAll(p)
		t.report("a destroy leaves something", t.leftovers(p)...)
	})
	t.settled[fingerprint] = len(t.findings) == findings
}

// checkNothingRolled follows an undo. The fleets are those before the edit and after its failure.
func (t *trial) checkNothingRolled(before, failed fleet, f failure) {
	var rolled []string
	now := t.fleet()
	for id, group := range before {
		if is, exists := now[id]; (!exists || is.rolls != group.rolls) && !rollHadBegun(id, before, failed, f) {
			rolled = append(rolled, group.name)
		}
	}
	t.report("an undone failure rolled nodes", rolled...)
}
