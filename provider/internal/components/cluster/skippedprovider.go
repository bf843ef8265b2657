package cluster

import (
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// resolveHadProvider reports whether core.provider has ever been there for the program to use.
// It outlasts the update that skips the provider, since the Cluster may get to its end in one that then fails.
func resolveHadProvider(s *component.Scope, args Args) bool {
	last := component.Previous[struct {
		Core struct {
			Provider input.Value[input.Ref] `pulumi:"provider"`
		} `pulumi:"core"`
	}](s)
	has := !args.SkipProvider.V || last.Core.Provider.Given
	return state.Ever(s, state.HadProvider, has)
}

// refuseDefaultProvider stops the resources that are still given core.provider. Pulumi takes an absent provider
// for the default one, and would delete them to make them again in whatever cluster the deployer's kubeconfig names.
func refuseDefaultProvider(cluster string) component.Transform {
	return func(r *rpc.TransformRequest) error {
		inKubernetes := r.GetCustom() && strings.HasPrefix(r.GetType(), "kubernetes:")
		if !inKubernetes || !isDefault(r.GetOptions().GetProvider()) {
			return nil
		}
		return fmt.Errorf("skipKubernetesProvider has removed core.provider from %s, and %s has no other provider, "+
			"so it would go to whatever cluster your kubeconfig names; turn skipKubernetesProvider off, "+
			"or give that resource a provider of its own", cluster, r.GetName())
	}
}

// isDefault takes the engine's "urn::id" of a provider. A component may pass the default one on explicitly.
func isDefault(reference string) bool {
	provider := urn.URN(reference[:max(0, strings.LastIndex(reference, urn.NameDelimiter))])
	return !provider.IsValid() || strings.HasPrefix(provider.Name(), "default")
}
