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
	"strconv"
	"strings"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/auto"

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
	// The launcher notes each process that the engine starts.
	command := strings.Join(p.command, "' '")
	launcher := fmt.Sprintf("#!/bin/sh\necho $$ >>'%s'\nexec '%s' \"$@\"\n", d.pidFile(), command)
	project, err := w.NewStack(ctx, "bench")
	err = errors.Join(err,
		d.enter(),
		d.writeProgram("pulumi-resource-eks", launcher),
		d.writeProgram("kubectl", kubectl))
	if err == nil {
		err = d.update(ctx, project, stack)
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
		_, err := d.stack.Preview(ctx)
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
	calls := d.Cloud.Lookups("")
	f[lookups], f[roundTrips] = float64(len(calls)), float64(longestChain(calls, run.delay))
	f[resources] = float64(d.resources)
	if run.trace {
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
