package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/pulumieksgo/pulumi-eks-go/importer"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
)

var importCommand = subcommand{"import", "write a Pulumi project that adopts the cluster as it is", defineImport}

func defineImport(flags *pflag.FlagSet) action {
	dir := flags.String("out", "", "write the project to the folder `DIR`")
	return func(ctx context.Context, client *awsread.Client, cluster string) (int, error) {
		if *dir == "" {
			return unread, errors.New("name a folder for the project with --out")
		}
		report, err := importer.Import(ctx, client, cluster, *dir)
		if err == nil {
			_, err = fmt.Print(report)
		}
		return 0, err
	}
}
