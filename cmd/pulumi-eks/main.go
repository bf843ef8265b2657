// Command pulumi-eks works on live EKS clusters. It only reads.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path"
	"syscall"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/spf13/pflag"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
)

// subcommand takes the name of one cluster.
type subcommand struct {
	name, summary string
	// define adds its flags, and returns what runs it once they are parsed.
	define func(*pflag.FlagSet) action
}

// action returns the exit status. With an error, that is unread.
type action func(ctx context.Context, client *awsread.Client, cluster string) (status int, err error)

var subcommands = []subcommand{doctorCommand, importCommand}

// unread is the exit status of a command that could not do its work.
const unread = 2

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status, err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "pulumi-eks:", awsread.Clean(err.Error()))
		status = unread
	}
	os.Exit(status)
}

func run(ctx context.Context, args []string) (int, error) {
	if len(args) == 0 {
		printUsage()
		return unread, nil
	}
	for _, command := range subcommands {
		if command.name == args[0] {
			return command.run(ctx, args[1:])
		}
	}
	switch args[0] {
	case "help", "--help", "-h":
		printUsage()
	case "version", "--version":
		fmt.Println(version.Version)
	default:
		return unread, fmt.Errorf("there is no command %q; see --help", args[0])
	}
	return 0, nil
}

func printUsage() {
	fmt.Print("Work on a live EKS cluster, whoever made it. Nothing in AWS is changed.\n\n")
	for _, command := range subcommands {
		fmt.Printf("  pulumi-eks %s CLUSTER  %s\n", command.name, command.summary)
	}
	fmt.Print("\nEach command has its own --help.\n")
}

func (command subcommand) run(ctx context.Context, args []string) (int, error) {
	flags := pflag.NewFlagSet(command.name, pflag.ContinueOnError)
	flags.SortFlags, flags.Usage = false, func() {}
	settings := awsread.Settings{Patient: true}
	flags.StringVar(&settings.Region, "region", "", "the cluster's `REGION`, if not the environment's or profile's")
	flags.StringVar(&settings.Profile, "profile", "", "act as the AWS profile `NAME`")
	act := command.define(flags)
	switch err := flags.Parse(args); {
	case errors.Is(err, pflag.ErrHelp):
		fmt.Printf("pulumi-eks %s CLUSTER: %s.\n\n%s", command.name, command.summary, flags.FlagUsages())
		return 0, nil
	case err != nil:
		return unread, fmt.Errorf("%w; see --help", err)
	case flags.NArg() != 1 || flags.Arg(0) == "":
		return unread, fmt.Errorf("name one cluster, as in `pulumi-eks %s production`", command.name)
	}
	cluster := flags.Arg(0)
	// kubectl's contexts, and so many a clipboard, have the ARN.
	if parsed, err := arn.Parse(cluster); err == nil {
		cluster, settings.Region = path.Base(parsed.Resource), cmp.Or(settings.Region, parsed.Region)
	}
	client, err := awsread.New(ctx, settings)
	if err != nil {
		return unread, err
	}
	if client.Region() == "" {
		return unread, errors.New("no region is set; pass --region, or set AWS_REGION")
	}
	return act(ctx, client, cluster)
}
