package harness

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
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

// AWSRelease is the pulumi-aws that SANDBOX_AWS asks the tests to run on.
func AWSRelease() (string, error) {
	switch major := os.Getenv("SANDBOX_AWS"); major {
	case "", "7":
		return schemas.AWS7, nil
	case "6":
		return schemas.AWS6, nil
	default:
		return "", fmt.Errorf("SANDBOX_AWS is %q; set it to 6 or 7", major)
	}
}

// AWSReleases lists the versions of the providers that the state has for components' AWS resources.
func (h *T) AWSReleases() []string {
	h.t.Helper()
	versions, used := map[string]string{}, map[string]bool{}
	for _, r := range h.State().Resources {
		versions[string(r.URN)+"::"+string(r.ID)] = sandbox.Object(r.Inputs).Str("version")
		if r.Type.Package() == "aws" && strings.Contains(string(r.URN), "eks:index:") {
			used[versions[r.Provider]] = true
		}
	}
	return slices.Sorted(maps.Keys(used))
}
