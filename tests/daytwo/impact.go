package daytwo

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// impactLine matches what a component says of its group's nodes: its name, a verb and a count.
var impactLine = regexp.MustCompile(`(?m)^(\S+): (rolls|replaces) (\d+|its) nodes?,.*`)

// announcement is one such line.
type announcement struct {
	text, verb, count string
	// position is its place among the run's diagnostics.
	position int
}

// announcements returns a run's lines by component.
func announcements(result harness.Result) map[string][]announcement {
	said := map[string][]announcement{}
	for i, d := range result.Diagnostics {
		for _, line := range impactLine.FindAllStringSubmatch(d.Message, -1) {
			said[line[1]] = append(said[line[1]], announcement{line[0], line[2], line[3], i})
		}
	}
	return said
}

// disturbance is what a run did to a component's nodes, in the words that its line must have.
type disturbance struct {
	verb string
	size int
}

// disturbances compares two fleets. A group that is gone was replaced if its component still has one.
func disturbances(p program, before, after fleet) map[string]disturbance {
	done := map[string]disturbance{}
	for id, old := range before {
		now, stays := after[id]
		switch owner := p.ownerOf(old.name); {
		case stays && now.rolls != old.rolls && old.kind == sandbox.NodeGroup:
			done[p.ownerOf(now.name)] = disturbance{"rolls", old.size}
		case stays && now.rolls != old.rolls:
			done[p.ownerOf(now.name)] = disturbance{"replaces", old.size}
		case !stays && len(after.of(p, owner)) > 0:
			done[owner] = disturbance{"replaces", old.size}
		}
	}
	return done
}

// impactFaults holds a run's lines against what it did to the groups. Whatever was disturbed must have had its line, in
// the preview and again before the change. If the run was whole, no other group may have had one.
func impactFaults(p program, before, after fleet, r run, whole bool) (faults []string) {
	done := disturbances(p, before, after)
	for phase, result := range map[string]harness.Result{"preview": r.preview, "update": r.update} {
		said := announcements(result)
		for name, d := range done {
			fault := d.faultIn(said[name], r.lookupsFailed && phase == "update")
			if phase == "update" {
				change := firstChangeOfGroup(p, name, result)
				if !change.Ended && !r.green() {
					continue // The CLI was killed before its log had got that far.
				}
				if fault == "" && len(said[name]) > 0 && said[name][0].position >= change.SaidBefore {
					fault = "said so only after the change"
				}
			}
			if fault != "" && !wasUnderWay(before.of(p, name)) {
				did := fmt.Sprintf("%s %s %d nodes", name, d.verb, d.size)
				faults = append(faults, did+", and the "+phase+" "+fault)
			}
		}
		for name, lines := range said {
			_, happened := done[name]
			if whole && !happened && (phase == "update" || !dependsOnUnknowns(p, name, result)) {
				faults = append(faults, fmt.Sprintf("nothing came of the %s's %q", phase, lines[0].text))
			}
		}
	}
	slices.Sort(faults)
	return faults
}

// faultIn says what is wrong with a component's lines. A group with no nodes needs none.
func (d disturbance) faultIn(lines []announcement, mayLackCount bool) string {
	switch {
	case len(lines) == 0 && d.size == 0:
		return ""
	case len(lines) == 0:
		return "did not say so"
	case len(lines) > 1:
		return fmt.Sprintf("has %d lines for it", len(lines))
	}
	line := lines[0]
	counts := line.count == strconv.Itoa(d.size) || mayLackCount && line.count == "its"
	if !counts || line.verb != d.verb {
		return fmt.Sprintf("said %q", line.text)
	}
	return ""
}

// firstChangeOfGroup returns the first step that changes a component's group, if there is one.
func firstChangeOfGroup(p program, component string, result harness.Result) harness.Step {
	for _, step := range result.Steps {
		changes := step.Op == "update" || strings.HasPrefix(step.Op, "create") || strings.HasPrefix(step.Op, "delete")
		if changes && slices.Contains(groupKinds, sandbox.Kind(step.Type)) && p.ownerOf(step.Name) == component {
			return step
		}
	}
	return harness.Step{}
}

// ownerOf names the component that a resource is named after, if the program has it.
func (p program) ownerOf(resource string) (owner string) {
	for _, name := range slices.Sorted(maps.Keys(p)) { // Of two that match, the longer comes later.
		if p[name].isComponent() && strings.HasPrefix(resource+"-", name+"-") {
			owner = name
		}
	}
	return owner
}
