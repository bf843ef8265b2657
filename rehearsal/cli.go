package rehearsal

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func (s *session) findCLI(ctx context.Context) (err error) {
	if s.cli, err = exec.LookPath("pulumi"); err != nil {
		return fmt.Errorf("%w; install the Pulumi CLI, %v or later", err, version.OldestCLI)
	}
	printed, err := s.pulumi(ctx, s.dir, "version")
	if err != nil {
		return err
	}
	if found, _ := semver.ParseTolerant(printed); found.LT(semver.MustParse(version.OldestCLI)) {
		return fmt.Errorf("%s is version %s; upgrade it to %v or later",
			s.cli, strings.TrimSpace(printed), version.OldestCLI)
	}
	return nil
}

func (s *session) command(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, s.cli, append([]string{"--non-interactive"}, args...)...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = dir, s.env, 10*time.Second
	// Only the CLI itself can stop its plugins.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	return cmd
}

// pulumi runs a short command. Its error leaves out the arguments, which may hold secrets.
func (s *session) pulumi(ctx context.Context, dir string, args ...string) (string, error) {
	var complaint bytes.Buffer
	cmd := s.command(ctx, dir, args...)
	cmd.Stderr = &complaint
	printed, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("pulumi %s: %s", args[0], cmp.Or(strings.TrimSpace(complaint.String()), err.Error()))
	}
	return string(printed), nil
}

// outcome is what the engine had to say.
type outcome struct {
	errors, warnings []string
	// complaints are what the program or its host wrote to standard error.
	complaints []string
	// notes are the components' own, and changes the steps that the engine took or would take.
	notes   []string
	changes []Change
	// causes are those of each group that an update has finished.
	causes []causes
}

func (o *outcome) add(more outcome) {
	o.errors, o.warnings = append(o.errors, more.errors...), append(o.warnings, more.warnings...)
	o.notes, o.changes = append(o.notes, more.notes...), append(o.changes, more.changes...)
	o.causes = append(o.causes, more.causes...)
}

// operate runs up or destroy, with the preview that a user would get, and shows its progress.
func (s *session) operate(ctx context.Context, p *project, doing, verb string) (result outcome) {
	s.say("%s %s in the sandbox", doing, p.declared.Name)
	defer s.showProgress()()
	// The CLI begins its event log anew after the preview, so what that says needs a run of its own.
	if verb == "up" {
		if result = s.run(ctx, p, []string{"preview"}); len(result.errors) > 0 {
			return result
		}
	}
	done := s.run(ctx, p, []string{verb, "--yes", "--skip-preview"})
	// An update knows which of the preview's unknown values really change, but one that fails stops short.
	if len(done.errors) == 0 {
		result.changes, result.causes = done.changes, done.causes
		result.notes = slices.DeleteFunc(result.notes, isImpact)
		result.notes = append(result.notes, slices.DeleteFunc(done.notes, isNote)...)
	}
	result.add(outcome{errors: done.errors, warnings: done.warnings})
	return result
}

func (s *session) run(ctx context.Context, p *project, args []string) outcome {
	log := filepath.Join(s.dir, args[0]+"-"+p.declared.Name+".jsonl")
	var printed bytes.Buffer
	cmd := s.command(ctx, p.dir, append(args, "--event-log", log, "--color", "never", "--suppress-outputs")...)
	cmd.Env = append(slices.Clip(cmd.Env), "PULUMI_SKIP_CHECKPOINTS="+fmt.Sprint(len(s.Allowed) == 0))
	cmd.Stdout = &printed
	if s.Verbose {
		cmd.Stdout = io.MultiWriter(&printed, s.Progress)
	}
	cmd.Stderr = cmd.Stdout
	err := cmd.Run()
	result := readEvents(log)
	if err == nil {
		result.errors = nil // A program may log one and go on.
	} else if len(result.errors) == 0 {
		said := strings.Join(result.complaints, "\n")
		result.errors = []string{cmp.Or(said, plain(printed.String()), err.Error())}
	}
	return result
}

var colour = regexp.MustCompile("\x1b\\[[0-9;]*m")

// plain takes out the colours that the YAML host sends whatever it is told.
func plain(text string) string { return strings.TrimSpace(colour.ReplaceAllString(text, "")) }

func readEvents(log string) (result outcome) {
	text, _ := os.ReadFile(log) // A CLI that fails early writes none.
	for line := range bytes.Lines(text) {
		var event apitype.EngineEvent
		if json.Unmarshal(line, &event) != nil {
			continue
		}
		if step := event.ResourcePreEvent; step != nil {
			if change, isChange := changeOf(step.Metadata); isChange {
				result.changes = append(result.changes, change)
			}
		}
		if done := event.ResOutputsEvent; done != nil && done.Metadata.New != nil {
			if stored := causesOf(resource.URN(done.Metadata.URN), done.Metadata.New.Outputs); len(stored.digests) > 0 {
				result.causes = append(result.causes, stored)
			}
		}
		said := event.DiagnosticEvent
		if said == nil {
			continue
		}
		message, urn := plain(said.Message), resource.URN(said.URN)
		if urn.IsValid() && urn.Type() != resource.RootStackType && !strings.HasPrefix(message, urn.Name()+": ") {
			message = urn.Name() + ": " + message
		}
		switch {
		case said.Severity == "info" && !said.Ephemeral && urn.IsValid() && providerOf(urn) == "eks":
			result.notes = append(result.notes, message)
		case said.Severity == "info#err" && message != "":
			result.complaints = append(result.complaints, message)
		case said.Severity == "warning" && !strings.HasPrefix(message, "using pulumi-resource-eks from $PATH"):
			result.warnings = append(result.warnings, message)
		case said.Severity == "error" && message != "update failed" && message != "preview failed":
			result.errors = append(result.errors, message)
		}
	}
	return result
}

// showProgress says how far the sandbox has got whenever that changes, until it is stopped.
func (s *session) showProgress() (stop func()) {
	s.cloud.ForgetCalls()
	stopped, ticker := make(chan struct{}), time.NewTicker(2*time.Second)
	go func() {
		for last := ""; ; {
			select {
			case <-stopped:
				return
			case <-ticker.C:
			}
			if now := progressOf(s.cloud.Calls(sandbox.Match{})); now != last && !s.Verbose {
				s.say("  %s", now)
				last = now
			}
		}
	}()
	return func() {
		ticker.Stop()
		stopped <- struct{}{}
	}
}

func progressOf(calls []sandbox.Call) string {
	changes := slices.DeleteFunc(calls, func(c sandbox.Call) bool { return c.Kind == "" || c.Op == sandbox.Read })
	if len(changes) == 0 {
		return "planning"
	}
	last := changes[len(changes)-1]
	return fmt.Sprintf("%d steps, the last to %s the %s %s", len(changes), last.Op, last.Kind.Short(), last.Name)
}
