// Command aws plays the harmless scenarios on a real AWS account, with the user's credentials and pulumi-aws.
// `make test-aws` runs it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"syscall"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/tests/provider"
)

// runLimit allows for the slowest run, which builds a cluster and its nodes and then deletes the old ones.
const runLimit = 90 * time.Minute

var (
	account = flag.String("account", "", "the id of the account in which it may spend money")
	only    = flag.String("only", "", "a pattern that chooses scenarios by name")
	clean   = flag.String("clean", "", "the id of an earlier run, whose leftovers are all that is to be deleted")
)

func main() {
	flag.Parse()
	// Neither a second Ctrl-C nor a closed terminal or pipe may end the clean-up.
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	if err := run(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "test-aws:", err)
		os.Exit(1)
	}
}

func say(format string, args ...any) { fmt.Printf(format+"\n", args...) }

func run(ctx context.Context) (err error) {
	id := *clean
	var scenarios []provider.Scenario
	if id == "" {
		id = provider.NewRun()
		if scenarios, err = choose(id); err != nil {
			return err
		}
		announce(scenarios)
	}
	region := os.Getenv("AWS_REGION")
	if *account == "" || region == "" {
		return errors.New("nothing was started: set AWS_REGION, and run `make test-aws ACCOUNT=<the account's id>`")
	}
	world, err := provider.OpenReal(id, *account, region)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, world.Close()) }()
	switch actual, err := world.ID(ctx); {
	case err != nil:
		return fmt.Errorf("nothing was started, since AWS did not say whose credentials these are: %w", err)
	case actual != *account:
		return fmt.Errorf("nothing was started: the credentials are for the account %s, not %s", actual, *account)
	case *clean != "":
		return cleanUp(world)
	}
	say("Every name will have %s in it. If this process is killed, run: %s\n", id, cleanCommand(id))
	for _, s := range scenarios {
		if err := play(ctx, world, s); err != nil {
			return err
		}
	}
	say("%d passed, 0 failed", len(scenarios))
	return nil
}

func choose(id string) ([]provider.Scenario, error) {
	pattern, err := regexp.Compile(*only)
	if err != nil {
		return nil, fmt.Errorf("ONLY: %w", err)
	}
	all, err := provider.Scenarios(id)
	all = slices.DeleteFunc(all, func(s provider.Scenario) bool {
		return s.OnAWS == nil || !pattern.MatchString(s.Name)
	})
	if err == nil && len(all) == 0 {
		err = fmt.Errorf("no harmless scenario matches ONLY=%s", *only)
	}
	return all, err
}

func announce(scenarios []provider.Scenario) {
	say("This makes real clusters and nodes in the default VPC, one scenario at a time, and deletes them.")
	say("The times are estimates, and the prices those of on-demand capacity in us-east-1.\n")
	minutes, dollars := 0, 0.0
	for _, s := range scenarios {
		say("  %-20s %4d minutes  $%.2f", s.Name, s.OnAWS.Minutes, s.OnAWS.Dollars())
		minutes, dollars = minutes+s.OnAWS.Minutes, dollars+s.OnAWS.Dollars()
	}
	say("  %-20s %4d minutes  $%.2f\n", "in all", minutes, dollars)
}

// play cleans up after a scenario however that ends, a panic included.
func play(ctx context.Context, world *provider.Real, s provider.Scenario) (err error) {
	defer func() {
		if ctx.Err() != nil {
			// A child inherits this, and so survives a second signal that comes before it has its own process group.
			signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		}
		err = errors.Join(err, cleanUp(world))
	}()
	player := provider.Player{World: world, Run: world.Run, Limit: runLimit, Say: func(format string, args ...any) {
		say("%s %s: %s", time.Now().Format(time.TimeOnly), s.Name, fmt.Sprintf(format, args...))
	}}
	if err := player.Play(ctx, s); err != nil {
		say("%s: %v", s.Name, err) // The clean-up may take long.
		return fmt.Errorf("%s did not pass", s.Name)
	}
	return nil
}

func cleanUp(world *provider.Real) error {
	say("Deleting whatever is left of %s. A cluster takes several minutes.", world.Run)
	deleted, err := world.Clean(context.Background())
	if err != nil {
		return fmt.Errorf("RESOURCES MAY BE LEFT, AND COST MONEY. Remove the cause, and run: %s\n%w",
			cleanCommand(world.Run), err)
	}
	for _, id := range deleted {
		say("  deleted %s", id)
	}
	return nil
}

func cleanCommand(id string) string {
	return fmt.Sprintf("make test-aws ACCOUNT=%s CLEAN=%s", *account, id)
}
