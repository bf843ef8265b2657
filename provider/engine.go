package provider

import (
	"context"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
)

// reportOldEngine asks once in a deployment. The SDK asks too, but keeps the answer to itself.
// An engine that lacks the resource option replacementTrigger ignores it silently.
func reportOldEngine(s *component.Scope) {
	type key struct{}
	supported, err := component.SharedOrError(s.Run, key{}, func() (supported bool, _ error) {
		err := s.CallMonitor(func(ctx context.Context, monitor rpc.ResourceMonitorClient) error {
			response, err := monitor.SupportsFeature(ctx, &rpc.SupportsFeatureRequest{Id: "replacementTrigger"})
			supported = response.GetHasSupport()
			return err
		})
		return supported, err
	})
	s.Fail(err)
	if err == nil && !supported {
		s.Report(input.Refusal.At(input.Path("pulumi version"), "is too old to replace a node group or an access "+
			"entry when AWS requires it; install the Pulumi CLI %s or later", version.OldestCLI))
	}
}
