package engine

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

func TestSkippingTheProviderIsRefusedWhileAResourceUsesIt(t *testing.T) {
	t.Parallel()
	h := start(t)
	// YAML cannot pass an output as a provider.
	program := func(skip, hasWorkload bool) string {
		return runInstead(t, func(ctx *pulumi.Context) error {
			var cluster struct {
				pulumi.ResourceState
				Core pulumi.MapOutput `pulumi:"core"`
			}
			inputs := pulumi.Map{"skipDefaultNodeGroup": pulumi.Bool(true), "skipKubernetesProvider": pulumi.Bool(skip)}
			err := ctx.RegisterRemoteComponentResource("eks:index:Cluster", "prod", inputs, &cluster)
			if err != nil || !hasWorkload {
				return err
			}
			ctx.Export("declared", cluster.Core.ApplyT(func(core map[string]any) (bool, error) {
				var options []pulumi.ResourceOption
				if provider, present := core["provider"].(pulumi.ProviderResource); present {
					options = append(options, pulumi.Provider(provider))
				}
				object := pulumi.Map{"metadata": pulumi.Map{"name": pulumi.String("shop")}}
				workload := new(pulumi.CustomResourceState)
				return true, ctx.RegisterResource(string(sandbox.Namespace), "shop", object, workload, options...)
			}))
			return nil
		})
	}
	h.Up(resources(" {}"), program(false, true))

	h.RequireFailure(h.TryPreview("", program(true, true)), "skipKubernetesProvider", "shop has no other provider")
	for range 2 {
		refused := h.TryUp("", program(true, true))
		h.RequireFailure(refused, "skipKubernetesProvider")
		changesOnly(t, refused)
	}
	changesOnly(t, h.Up("", program(true, false)), "delete Namespace shop")
}
