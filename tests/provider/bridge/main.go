// Command bridge serves the package aws as pulumi-aws does: Pulumi's Terraform bridge in front of
// terraform-provider-aws. pulumi-aws links the two into one program, which takes too long to build here, so this one
// runs a released binary of the provider.
//
//	bridge PROVIDER SCHEMA
//
// SCHEMA is a file with the Pulumi schema of the resources and lookups to serve. The command prints its port, for
// PULUMI_DEBUG_PROVIDERS, and ends when its standard input does.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
)

// maxMessage is the engine's own limit.
const maxMessage = 400 << 20

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "bridge:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: bridge PROVIDER SCHEMA")
	}
	schemaText, err := os.ReadFile(args[1])
	if err != nil {
		return err
	}
	terraform, stop, err := launch(args[0])
	if err != nil {
		return err
	}
	defer stop()
	provider, err := newProvider(context.Background(), terraform, schemaText)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	server := grpc.NewServer(grpc.MaxRecvMsgSize(maxMessage))
	rpc.RegisterResourceProviderServer(server, provider)
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // An error also means that the test has gone.
		server.Stop()
	}()
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	return server.Serve(listener)
}
