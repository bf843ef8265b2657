// Command replay is the floor of a preview: a plugin that decides nothing and asks AWS nothing, and only sends
// the engine what ours sent in an earlier preview.
//
//	replay cut LOG TAPE    makes a tape from the log of that preview (PULUMI_DEBUG_GRPC)
//	TAPE=… replay ENGINE   serves it
package main

import (
	"fmt"
	"os"

	sdk "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 3 && args[0] == "cut" {
		return cut(args[1], args[2])
	}
	return sdk.Main("eks", func(*sdk.HostClient) (rpc.ResourceProviderServer, error) {
		recorded, err := load(os.Getenv("TAPE"))
		return &player{tape: recorded}, err
	})
}
