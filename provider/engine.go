package provider

import (
	"context"
	"errors"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// oldestCLI brought the resource option replacementTrigger, which an older one ignores without a word.
const oldestCLI = "3.208.0"

// reportOldEngine asks once in a deployment. The SDK asks too, but keeps the answer to itself.
func reportOldEngine(s *component.Scope, monitor string) (isOld bool) {
	type key struct{}
	type answer struct {
		supported bool
		err       error
	}
	got := component.Shared(s.Run, key{}, func() answer {
		supported, err := supports(s.Ctx.Context(), monitor, "replacementTrigger")
		return answer{supported, err}
	})
	s.Fail(got.err)
	if got.err == nil && !got.supported {
		var problems input.Problems
		problems.RefuseIfNew(input.Path("pulumi version"), "is too old to replace a node group or an access entry "+
			"when AWS requires it; install the Pulumi CLI %s or later", oldestCLI)
		s.Report(problems)
	}
	return !got.supported
}

func supports(ctx context.Context, monitor, feature string) (_ bool, err error) {
	plain := grpc.WithTransportCredentials(insecure.NewCredentials())
	connection, err := grpc.NewClient(monitor, plain, rpcutil.GrpcChannelOptions())
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, connection.Close()) }()
	request := &rpc.SupportsFeatureRequest{Id: feature}
	response, err := rpc.NewResourceMonitorClient(connection).SupportsFeature(ctx, request)
	return response.GetHasSupport(), err
}
