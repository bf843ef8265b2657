package cluster

import (
	"net/url"
	"slices"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"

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
	for _, class := range args.StorageClasses.V.Object.V {
		if _, err := class.objectMeta(); err != nil {
			problems.Refuse(class.Metadata, "must be Kubernetes object metadata, "+
				"with fields such as name, labels and annotations: %v", err)
		}
	}
	return problems
}

func isProxyURL(text string) bool {
	proxy, err := url.Parse(text)
	return err == nil && proxy.Host != "" && slices.Contains([]string{"http", "https", "socks5"}, proxy.Scheme)
}

// findCredentials says as whom the Kubernetes provider acts.
func findCredentials(
	s *component.Scope, args Args, cluster clusterinfo.Info, origin controlplane.Origin,
) clusterinfo.Credentials {
	if !classic.Is(cluster.Defaults()) || !args.Credentials.Absent() {
		return cluster.Credentials.V
	}
	return clusterinfo.Credentials{Profile: classic.FindProfile(s, origin.Adopted)}
}

// buildKubernetesProvider is on by default, although the provider probes the endpoint on every run:
// a program that passed an absent core.provider would deploy to whatever cluster its own kubeconfig names.
func buildKubernetesProvider(
	s *component.Scope, args Args, cluster clusterinfo.Info, plane controlplane.ControlPlane,
) component.Child {
	if had := resolveHadProvider(s, args); args.SkipProvider.V {
		if had {
			s.AddTransform(refuseDefaultProvider(s.Name))
		}
		return component.Child{}
	}
	if state.IsUnsettled(s) && lacksIdentifier(s) {
		s.Report(checkProxyStays(args.Proxy, cluster.Defaults(), plane.Last))
	}
	return component.NewKubernetesProvider(s, s.Name+"-eks-k8s", &kubernetes.ProviderArgs{
		Kubeconfig: output.String(cluster.Kubeconfig(findCredentials(s, args, cluster, plane.Origin))),
		// Without it, a new proxy or certificate authority would replace the provider and all that runs on it.
		// The endpoint, unlike the ARN, is another for a new cluster of the same name.
		ClusterIdentifier:      output.String(cluster.Endpoint),
		EnableConfigMapMutable: output.Bool(args.ConfigMapMutable),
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
