// Command pulumi-resource-eks is the Pulumi plugin for the eks package.
package main

import (
	"fmt"
	"os"

	"github.com/pulumieksgo/pulumi-eks-go/provider"
)

func main() {
	if err := provider.Serve(); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}
