package cluster

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

func (args Args) checkKubernetes() input.Problems {
	problems := role.CheckARN(args.Credentials.V.RoleARN)
	if args.Proxy.Known() && !isProxyURL(args.Proxy.V) {
		problems.RefuseUnlessRunning(args.Proxy, "must be a URL, such as http://proxy.example.com:3128")
	}
	needProvider := []input.Source{args.StorageClasses, args.ConfigMapMutable, input.IfTrue(args.CNI.V.Privileged)}
	for _, needsProvider := range needProvider {
		problems.Exclusive(input.IfTrue(args.SkipProvider), needsProvider)
	}
	return problems
}

func isProxyURL(text string) bool {
	proxy, err := url.Parse(text)
	return err == nil && proxy.Host != "" && slices.Contains([]string{"http", "https", "socks5"}, proxy.Scheme)
}

// findCredentials says as whom the Kubernetes provider acts.
func (c spec) findCredentials(s *component.Scope) clusterinfo.Credentials {
	if !classic.Is(c.info.Defaults()) || !c.Credentials.Absent() {
		return c.info.Credentials.V
	}
	return clusterinfo.Credentials{Profile: classic.FindProfile(s, c.plane.Adopted)}
}

// buildKubernetesProvider is on by default, although the provider probes the endpoint on every run:
// a program that passed an absent core.provider would deploy to whatever cluster its own kubeconfig names.
func (c spec) buildKubernetesProvider(s *component.Scope) component.Child {
	// This outlasts the update that skips the provider, since the Cluster may get to its end in one that then fails.
	has := !c.SkipProvider.V || component.Previous[Outputs](s).Core.V.Provider.Given
	if had := state.Ever(s, state.HadProvider, has); c.SkipProvider.V {
		if had {
			s.AddTransform(refuseDefaultProvider(s.Name))
		}
		return component.Child{}
	}
	if state.IsUnsettled(s) && lacksIdentifier(s) {
		s.Report(checkProxyStays(c.Proxy, c.info.Defaults(), c.plane.Last))
	}
	return component.NewKubernetesProvider(s, s.Name+"-eks-k8s", &kubernetes.ProviderArgs{
		Kubeconfig: output.String(c.info.Kubeconfig(c.findCredentials(s))),
		// Without it, a new proxy or certificate authority would replace the provider and all that runs on it.
		// The endpoint, unlike the ARN, is another for a new cluster of the same name.
		ClusterIdentifier:      output.String(c.info.Endpoint),
		EnableConfigMapMutable: output.Bool(c.ConfigMapMutable),
	})
}

func lacksIdentifier(s *component.Scope) bool {
	saved := s.SavedChild("pulumi:providers:kubernetes", s.Name+"-eks-k8s")
	return saved.Len() > 0 && saved.Get("clusterIdentifier").IsNull()
}

// checkProxyStays is for a provider that has no clusterIdentifier yet, which protects it only from the next update on.
func checkProxyStays(proxy input.Value[string], set defaults.Set, last controlplane.LastUpdate) input.Problems {
	var problems input.Problems
	was := last.Facts.Proxy.If(defaults.Named(last.Defaults.V).ProxyInKubeconfig)
	now := proxy.If(set.ProxyInKubeconfig)
	if last.EKSCluster.Given && !now.Unknown && was.V != now.V {
		problems.Refuse(proxy, "would change in the kubeconfig, which in the first update with this release of the "+
			"plugin replaces the Kubernetes provider and all that runs on it; run one update without this edit first")
	}
	return problems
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
