package harness

import (
	"fmt"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// DialProvider connects to a sandbox's "aws" or "kubernetes" provider, for a test that stands in for the engine.
// Each connection is a provider instance with a configuration of its own.
func DialProvider(cloud *sandbox.Sandbox, pkg string) (*grpc.ClientConn, error) {
	for attachment := range strings.SplitSeq(cloud.DebugProviders(), ",") {
		if port, found := strings.CutPrefix(attachment, pkg+":"); found {
			return Dial(port)
		}
	}
	return nil, fmt.Errorf("the sandbox has no provider %s", pkg)
}

// Dial connects to a gRPC server on a loopback port.
func Dial(port string) (*grpc.ClientConn, error) {
	return grpc.NewClient("passthrough:///127.0.0.1:"+port, grpc.WithTransportCredentials(insecure.NewCredentials()))
}
