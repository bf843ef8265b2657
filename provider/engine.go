package provider

import (
	"context"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// oldestCLI brought the resource option replacementTrigger, which an older one ignores without a word.
const oldestCLI = "3.208.0"

// reportOldEngine asks once in a deployment. The SDK asks too, but keeps the answer to itself.
func reportOldEngine(s *component.Scope) {
	type key struct{}
	type answer struct {
		supported bool
		err       error
	}
	got := component.Shared(s.Run, key{}, func() answer {
		var supported bool
		err := s.CallMonitor(func(ctx context.Context, monitor rpc.ResourceMonitorClient) error {
			response, err := monitor.SupportsFeature(ctx, &rpc.SupportsFeatureRequest{Id: "replacementTrigger"})
			supported = response.GetHasSupport()
			return err
		})
		return answer{supported, err}
	})
	s.Fail(got.err)
	if got.err == nil && !got.supported {
		var problems input.Problems
		problems.Refuse(input.Path("pulumi version"), "is too old to replace a node group or an access entry "+
			"when AWS requires it; install the Pulumi CLI %s or later", oldestCLI)
		s.Report(problems)
	}
}
