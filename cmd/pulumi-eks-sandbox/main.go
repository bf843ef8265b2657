// Command pulumi-eks-sandbox rehearses a Pulumi program on a model of AWS.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
	"github.com/pulumieksgo/pulumi-eks-go/rehearsal"
)

const usage = `Rehearse a Pulumi program on a model of AWS, and learn whether its nodes would join.

  pulumi-eks-sandbox up [DIR...]     deploy to a scratch stack, print the verdicts, destroy
  pulumi-eks-sandbox shell [DIR...]  keep the sandbox open, for any pulumi commands
  pulumi-eks-sandbox up --from FILE  run the program as an update of an exported stack; shell takes --from too
  pulumi-eks-sandbox verdict         in that shell, print the verdicts

No provider or backend that it starts can reach a real account or stack, but for those that you allow.
The program's own code is not confined: it runs as you, with your network and your files.

It exits with 1 if a group would not join or the program does not deploy, and with 2 if it could not be tried.

`

const joins, stranded, untried = 0, 1, 2

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// A reader that has gone, as head does, must not end the program before it has cleaned up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	status, err := run(ctx, os.Args[1:])
	if errors.Is(err, context.Canceled) {
		err = errors.New("a signal has ended the rehearsal")
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "pulumi-eks-sandbox:", rehearsal.Printable(err.Error()))
		status = untried
	}
	os.Exit(status)
}

func run(ctx context.Context, args []string) (status int, err error) {
	c, err := parse(args)
	if err != nil {
		return untried, err
	}
	var report rehearsal.Report
	switch c.verb {
	case "help":
		fmt.Print(usage, c.flags.FlagUsages())
		return 0, nil
	case "version":
		fmt.Println(version.Version)
		return 0, nil
	case "up":
		report, err = rehearsal.Up(ctx, c.Options)
	case "shell":
		report, err = rehearsal.Shell(ctx, c.Options)
	case "verdict":
		report, err = rehearsal.Verdict(c.IgnoredRules)
	default:
		err = fmt.Errorf("there is no command %q; see --help", c.verb)
	}
	if failed, isShells := errors.AsType[*exec.ExitError](err); isShells {
		status, err = failed.ExitCode(), nil
	}
	if err != nil {
		return untried, err
	}
	switch {
	case status != joins:
	case report.Untried:
		status = untried
	case !report.OK:
		status = stranded
	}
	if c.asJSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		return status, encoder.Encode(report)
	}
	fmt.Print(report)
	return status, nil
}
