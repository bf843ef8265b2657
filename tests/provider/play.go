package provider

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// Player plays one scenario in one world.
type Player struct {
	World World
	Run   string
	// Limit ends a run of the CLI. The provider can wait an hour for an answer that never comes.
	Limit time.Duration
	// Say is told of each run as it ends.
	Say func(format string, args ...any)
	// Transcript has each run, its result and its steps. It is the same in every world.
	Transcript []string

	projects []*project
}

// outcome is a run of the CLI, and the calls to AWS that it made.
type outcome struct {
	harness.Result
	calls []string
}

// Play plays a scenario to its end, or to the first thing that is wrong.
func (p *Player) Play(ctx context.Context, s Scenario) error {
	before, err := p.World.List(ctx)
	if err != nil {
		return err
	}
	if err := p.Deploy(ctx, s); err != nil {
		return err
	}
	for _, e := range s.Edits {
		if err := p.edit(ctx, e); err != nil {
			return fmt.Errorf("%s: %w", e.Name, err)
		}
	}
	if err := p.playFailures(ctx, s.Failures); err != nil {
		return err
	}
	for _, project := range slices.Backward(p.projects) {
		if _, err := p.succeed(ctx, project, "end", "destroy"); err != nil {
			return err
		}
	}
	return p.checkLeftovers(ctx, before, s.Keeps)
}

// Deploy plays the beginning of a scenario: its projects deploy, and preview empty before and after a refresh.
func (p *Player) Deploy(ctx context.Context, s Scenario) error {
	folders, err := s.folders(p.World.Workspace())
	if err != nil {
		return err
	}
	if err := p.happen(ctx, s.First.Meanwhile); err != nil {
		return err
	}
	for _, folder := range folders {
		project, err := openProject(ctx, p.World, p.Run, folder, p.projects)
		if err != nil {
			return err
		}
		p.projects, project.StockHost = append(p.projects, project), s.Example != ""
		if err := project.write(); err != nil {
			return err
		}
		if err := p.deploy(ctx, project); err != nil {
			return err
		}
	}
	return p.checkAWS(ctx, s.First)
}

func (p *Player) deploy(ctx context.Context, project *project) error {
	if _, err := p.succeed(ctx, project, "deploy", "preview"); err != nil {
		return err
	}
	for _, verb := range []string{"up", "refresh"} {
		if _, err := p.succeed(ctx, project, "deploy", verb); err != nil {
			return err
		}
		if err := p.settled(ctx, project, "deploy", "preview"); err != nil {
			return err
		}
	}
	return nil
}

func (p *Player) edit(ctx context.Context, e Edit) error {
	project := p.projects[e.Project]
	if err := p.happen(ctx, e.Meanwhile); err != nil {
		return err
	}
	undo, err := project.edit(e)
	if err != nil {
		return err
	}
	if e.Refused != "" {
		return errors.Join(p.refused(ctx, project, e), undo())
	}
	done, err := p.succeed(ctx, project, e.Name, "up")
	if err != nil {
		return err
	}
	if len(done.CloudChanges()) == 0 {
		return errors.New("the edit changed nothing in AWS")
	}
	return errors.Join(checkOrder(e.Order, done), p.checkAWS(ctx, e), p.settled(ctx, project, e.Name, "preview"))
}

func (p *Player) refused(ctx context.Context, project *project, e Edit) error {
	verb := "up"
	if e.Destroy {
		verb = "destroy"
	}
	before, err := p.World.List(ctx)
	if err != nil {
		return err
	}
	run, err := p.pulumi(ctx, project, verb, "--skip-preview=false")
	if err != nil {
		return err
	}
	p.note(e.Name, verb, run, nil)
	if run.Err == nil || !strings.Contains(run.Printed, e.Refused) {
		return fmt.Errorf("pulumi %s was not refused with %q\n%s", verb, e.Refused, run.Printed)
	}
	after, err := p.World.List(ctx)
	if changed := append(before.Beyond(after), after.Beyond(before)...); err == nil && len(changed) > 0 {
		err = fmt.Errorf("the refused run made or deleted %q", changed)
	}
	return err
}

func (p *Player) happen(ctx context.Context, event string) error {
	if event == "" {
		return nil
	}
	return p.World.Do(ctx, event)
}

// pulumi runs the CLI. A red run is an outcome, and no error.
func (p *Player) pulumi(ctx context.Context, project *project, verb string, args ...string) (outcome, error) {
	limited, cancel := context.WithTimeout(ctx, p.Limit)
	defer cancel()
	result, err := project.Run(limited, verb, append(args, "--suppress-outputs")...)
	if err = errors.Join(err, limited.Err()); err != nil {
		return outcome{}, fmt.Errorf("pulumi %s: %w\n%s", verb, err, result.Printed)
	}
	calls, err := p.World.Calls(ctx, result)
	return outcome{result, calls}, err
}

func (p *Player) note(occasion, command string, run outcome, steps []string) {
	line := fmt.Sprintf("%s: %s is %s", occasion, command, outcomeOf(run.Result))
	p.Say("%s", line)
	p.Transcript = append(p.Transcript, line)
	for _, step := range steps {
		p.Transcript = append(p.Transcript, "    "+step)
	}
}

// succeed is for a run that must be green.
func (p *Player) succeed(ctx context.Context, project *project, occasion string, args ...string) (outcome, error) {
	run, err := p.pulumi(ctx, project, args[0], args[1:]...)
	if err != nil {
		return run, err
	}
	command := strings.Join(args, " ")
	if p.note(occasion, command, run, stepsOf(run.Result)); run.Err != nil {
		return run, fmt.Errorf("pulumi %s: %w\n%s", command, run.Err, run.Printed)
	}
	return run, nil
}

// settled is for a run that must be green, and find nothing to do.
func (p *Player) settled(ctx context.Context, project *project, occasion string, args ...string) error {
	run, err := p.succeed(ctx, project, occasion, append(args, "--diff")...)
	if err == nil && len(run.Changes()) > 0 {
		err = fmt.Errorf("pulumi %s is not empty: %q\n%s", strings.Join(args, " "), run.Changes(), run.Printed)
	}
	return err
}
