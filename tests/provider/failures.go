package provider

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// maxReruns allows for a run that finds out what AWS lacks, one that does the work, and a last one that refreshes.
const maxReruns = 3

// playFailures goes on after a green update that hid its failure, so that one run shows them all.
func (p *Player) playFailures(ctx context.Context, failures []Failure) error {
	var hidden []error
	n := 0
	for _, template := range failures {
		for i, mode := range template.Modes() {
			n++
			value := strconv.Itoa(n)
			if template.Values != nil {
				value = template.Values[i]
			}
			f, err := template.with(value)
			if err != nil {
				return err
			}
			f.Name = fmt.Sprintf("%s (%s)", f.Name, mode)
			if err = p.playFailure(ctx, f, mode); err == nil {
				continue
			}
			if hidden = append(hidden, fmt.Errorf("%s: %w", f.Name, err)); !errors.Is(err, errNotInAWS) {
				return errors.Join(hidden...)
			}
		}
	}
	return errors.Join(hidden...)
}

func (p *Player) playFailure(ctx context.Context, f Failure, mode Mode) error {
	project := p.projects[f.Project]
	if err := p.fail(ctx, project, f, mode); err != nil {
		return err
	}
	if err := p.rerun(ctx, project, f); err != nil {
		return err
	}
	verdict := p.checkAWS(ctx, f.Edit)
	if verdict == nil {
		// An empty preview would prove nothing here, since the state may claim what AWS lacks.
		return p.settled(ctx, project, f.Name, "up", "--refresh")
	}
	// The next failure starts from a state that is true.
	_, err := p.succeed(ctx, project, f.Name+" was hidden", "up", "--refresh")
	return errors.Join(verdict, err)
}

// fail makes the edit while the fault is in place.
func (p *Player) fail(ctx context.Context, project *project, f Failure, mode Mode) error {
	undo, err := project.edit(f.Edit)
	if err != nil {
		return err
	}
	// Otherwise the check after the rerun would prove nothing.
	if err := p.checkAWS(ctx, f.Edit); errors.Is(err, errNotInAWS) == f.Undo {
		return errors.Join(errors.New("at first AWS must lack the edit, or have what an undo goes back to"), err)
	}
	lift, err := p.World.Inject(ctx, f, mode)
	if err != nil {
		return err
	}
	run, err := p.pulumi(ctx, project, "up")
	if err = errors.Join(err, lift()); err != nil {
		return err
	}
	_, kind := f.Subject()
	if p.note(f.Name, "up", run, stepsOfKind(run.Result, kind)); run.Err == nil {
		return fmt.Errorf("the update is green although its step failed; it called %q\n%s", run.calls, run.Printed)
	}
	if f.Undo {
		return undo()
	}
	return nil
}

// rerun runs the update until it is green, and does as each red one says.
func (p *Player) rerun(ctx context.Context, project *project, f Failure) error {
	_, kind := f.Subject()
	var run outcome
	for i := 1; i <= maxReruns; i++ {
		var flags []string
		if f.Refresh || i == maxReruns || strings.Contains(run.Printed, "--refresh") {
			flags = []string{"--refresh"}
		}
		var err error
		if run, err = p.pulumi(ctx, project, "up", flags...); err != nil {
			return err
		}
		p.note(f.Name, strings.Join(append([]string{"up"}, flags...), " "), run, stepsOfKind(run.Result, kind))
		if run.Err == nil && !slices.ContainsFunc(run.Changes(), isReplacement) {
			return nil
		}
		if run.Err == nil {
			return checkOrder(f.Order, run)
		}
		if err := p.happen(ctx, f.Remedy); err != nil {
			return err
		}
	}
	return fmt.Errorf("the update is still red after %d reruns\n%s", maxReruns, run.Printed)
}

func isReplacement(change string) bool { return strings.HasPrefix(change, "replace ") }
