package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/auto/optpreview"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// deployment is a stack that one plugin has deployed to a sandbox of its own.
type deployment struct {
	*harness.Workspace
	plugin plugin
	stack  auto.Stack
	// resources counts those in the state.
	resources int
}

// pulumi-eks refuses to run without kubectl, though it has no use for it here.
const kubectl = `#!/bin/sh
echo '{"clientVersion":{"gitVersion":"v1.32.0"}}'
`

func deploy(ctx context.Context, p plugin, stack size) (*deployment, error) {
	w, err := harness.Open(harness.Options{
		NoPlugin: true, Env: []string{"PULUMI_SKIP_CHECKPOINTS=true"}, Sandbox: sandbox.Options{AWS: schemas.AWS6},
	})
	if err != nil {
		return nil, err
	}
	d := &deployment{Workspace: w, plugin: p}
	project, err := w.NewStack(ctx, "bench")
	err = errors.Join(err, d.enter(), d.writeLauncher(), d.writeProgram("kubectl", kubectl))
	if err == nil {
		err = d.update(ctx, project, stack)
	}
	if err == nil && p.replay != "" {
		err = d.record(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return d, nil
}

func (d *deployment) update(ctx context.Context, project *harness.Stack, stack size) (err error) {
	inProject := auto.WorkDir(project.Dir)
	d.stack, err = auto.SelectStackInlineSource(ctx, harness.StackName, "bench", program(stack), inProject)
	if err != nil {
		return err
	}
	if _, err := d.stack.Up(ctx); err != nil {
		return err
	}
	state, err := project.Export(ctx)
	d.resources = len(state.Resources)
	return err
}

// record makes a tape of one preview, and puts the plugin that replays it in the place of ours.
func (d *deployment) record(ctx context.Context) error {
	log, tape := filepath.Join(d.Dir, "grpc.log"), filepath.Join(d.Dir, "tape")
	if err := os.Setenv("PULUMI_DEBUG_GRPC", log); err != nil {
		return err
	}
	if _, err := d.stack.Preview(ctx); err != nil {
		return err
	}
	if printed, err := exec.CommandContext(ctx, d.plugin.replay, "cut", log, tape).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, printed)
	}
	d.Setenv("TAPE", tape)
	d.plugin.command = []string{d.plugin.replay}
	return d.writeLauncher()
}

// writeLauncher puts the plugin behind a script that notes each process that the engine starts.
func (d *deployment) writeLauncher() error {
	command := strings.Join(d.plugin.command, "' '")
	return d.writeProgram("pulumi-resource-eks",
		fmt.Sprintf("#!/bin/sh\necho $$ >>'%s'\nexec '%s' \"$@\"\n", d.pidFile(), command))
}

func (d *deployment) pidFile() string { return filepath.Join(d.Dir, "pids") }

func (d *deployment) writeProgram(name, script string) error {
	return os.WriteFile(filepath.Join(d.Dir, "bin", name), []byte(script), 0o700)
}

// enter takes on the workspace's environment, since the Automation API passes on this process's.
func (d *deployment) enter() (err error) {
	os.Clearenv()
	for _, variable := range d.Env() {
		name, value, _ := strings.Cut(variable, "=")
		err = errors.Join(err, os.Setenv(name, value))
	}
	return err
}

func (d *deployment) measure(ctx context.Context, run settings) (f figures, err error) {
	if err := errors.Join(d.enter(), os.WriteFile(d.pidFile(), nil, 0o600)); err != nil {
		return f, err
	}
	d.Cloud.ForgetCalls()
	d.Cloud.DelayLookups(run.delay)
	finished := make(chan error)
	began := time.Now()
	go func() {
		// A replay that left something out would show as a deletion.
		_, err := d.stack.Preview(ctx, optpreview.ExpectNoChanges())
		finished <- err
	}()
	// The engine kills its plugins, so they are sampled while they live.
	processes := map[string]usage{}
	for tick := time.Tick(10 * time.Millisecond); f[previewMS] == 0; {
		select {
		case <-tick:
			d.sample(processes)
		case err = <-finished:
			f[previewMS] = time.Since(began).Seconds() * 1000
		}
	}
	var program float64
	for _, used := range processes {
		f[cpuMS] += used.cpuMS
		f[summedMB] += used.peakMB
		f[memoryMB] += used.peakMB - used.mappedMB
		program = max(program, used.mappedMB)
	}
	// Processes of one program share its pages.
	f[memoryMB] += program
	invoked, direct := d.Cloud.Lookups(""), d.Cloud.Calls(sandbox.Match{Op: sandbox.API})
	calls := slices.Concat(invoked, direct)
	f[lookups], f[reads] = float64(len(invoked)), float64(len(direct))
	var arrivals []time.Duration
	for _, call := range calls {
		arrivals = append(arrivals, call.Arrived.Sub(began))
	}
	f[roundTrips] = float64(harness.RoundTrips(arrivals, run.delay))
	f[resources] = float64(d.resources)
	if run.trace {
		slices.SortFunc(calls, func(a, b sandbox.Call) int { return a.Arrived.Compare(b.Arrived) })
		for _, call := range calls {
			say("%5d ms  %s %v", call.Arrived.Sub(began).Milliseconds(), call.Name, call.Args)
		}
		say("%5.0f ms  %s is done", f[previewMS], d.plugin.name)
	}
	if err == nil {
		f[startMS], err = d.plugin.timeToPort(ctx)
	}
	return f, err
}

// usage is what a process has used so far. The pages of its program count towards both peakMB and mappedMB.
type usage struct{ cpuMS, peakMB, mappedMB float64 }

var memoryLines = regexp.MustCompile(`(?s)VmHWM:\s*(\d+).*RssFile:\s*(\d+)`)

func (d *deployment) sample(processes map[string]usage) {
	pids, _ := os.ReadFile(d.pidFile())
	for _, pid := range strings.Fields(string(pids)) {
		stat, _ := os.ReadFile("/proc/" + pid + "/stat")
		status, _ := os.ReadFile("/proc/" + pid + "/status")
		_, afterName, _ := strings.Cut(string(stat), ") ")
		fields, kilobytes := strings.Fields(afterName), memoryLines.FindStringSubmatch(string(status))
		if len(fields) == 0 || kilobytes == nil {
			continue
		}
		// utime and stime, in ticks of 10 ms; see proc_pid_stat(5).
		ticks := number(fields[11]) + number(fields[12])
		processes[pid] = usage{ticks * 10, number(kilobytes[1]) / 1024, number(kilobytes[2]) / 1024}
	}
}

func number(text string) float64 {
	parsed, _ := strconv.ParseFloat(text, 64)
	return parsed
}

// timeToPort is how long the engine must wait before it can talk to the plugin.
func (p plugin) timeToPort(ctx context.Context) (float64, error) {
	ctx, kill := context.WithCancel(ctx)
	defer kill()
	cmd := exec.CommandContext(ctx, p.command[0], append(p.command[1:], "127.0.0.1:1")...)
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return 0, err
	}
	began := time.Now()
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	_, err = bufio.NewReader(stdout).ReadString('\n')
	elapsed := time.Since(began)
	kill()
	_ = cmd.Wait()
	return elapsed.Seconds() * 1000, err
}
