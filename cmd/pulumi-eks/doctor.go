package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"github.com/pulumieksgo/pulumi-eks-go/doctor"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/internal/judge"
)

var doctorCommand = subcommand{"doctor", "say whether each group's nodes would join, and if not, why not", defineDoctor}

func defineDoctor(flags *pflag.FlagSet) action {
	options := doctor.Options{Progress: func(text string) { fmt.Fprintln(os.Stderr, awsread.Clean(text)) }}
	flags.StringSliceVar(&options.Groups, "group", nil, "report only on the group `NAME`")
	flags.StringSliceVar(&options.Ignored, "ignore-rule", nil, "switch the rule `ID` off")
	flags.BoolVar(&options.SkipKubernetes, "skip-kubernetes", false, "leave the Kubernetes API alone")
	asJSON := flags.Bool("json", false, "print the report as JSON")
	saveTo := flags.String("save", "", "write what was read to `FILE`, for a rehearsal")
	return func(ctx context.Context, client *awsread.Client, cluster string) (status int, err error) {
		for _, id := range options.Ignored {
			if _, exists := judge.Find(id); !exists {
				return unread, fmt.Errorf("--ignore-rule: there is no rule %q; a finding has its ID in brackets", id)
			}
		}
		options.Cluster = cluster
		report, err := doctor.Examine(ctx, client, options)
		if err != nil {
			return unread, err
		}
		if report.Outcome == judge.DoesNotJoin {
			status = 1
		}
		if *asJSON {
			_, err = os.Stdout.Write(indented(report))
		} else {
			_, err = fmt.Print(report)
		}
		if err == nil && *saveTo != "" {
			err = os.WriteFile(*saveTo, indented(report.Facts), 0o600)
		}
		return status, err
	}
}

func indented(value any) []byte {
	text, _ := json.MarshalIndent(value, "", "  ") // Both values are plain data.
	return append(text, '\n')
}
