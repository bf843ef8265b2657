package cluster

import (
	"net/url"
	"os"
	"slices"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

func (args Args) checkKubernetes() input.Problems {
	problems := role.CheckARN(args.Credentials.V.RoleARN)
	if args.Proxy.Known() && !isProxyURL(args.Proxy.V) {
		problems.RefuseIfStrict(args.Proxy, "must be a URL, such as http://proxy.example.com:3128")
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
	s *component.Scope, args Args, cluster clusterinfo.Info, origin memory.Origin,
) clusterinfo.Credentials {
	if !cluster.Defaults().Has(defaults.KubeconfigFollowsShell) || !args.Credentials.Absent() {
		return cluster.Credentials.V
	}
	// pulumi-eks records the deployer's profile, and dropping it would update the provider.
	ambient := input.NonZero(input.Of(os.Getenv("AWS_PROFILE"))).If(origin.Adopted)
	return clusterinfo.Credentials{Profile: input.First(ambient, s.Config("aws:profile"))}
}

// buildKubernetesProvider is on by default, although the provider probes the endpoint on every run:
// a program that passed an absent core.provider would deploy to whatever cluster its own kubeconfig names.
func buildKubernetesProvider(
	s *component.Scope, args Args, cluster clusterinfo.Info, origin memory.Origin,
) component.Child {
	if args.Proxy.Given && cluster.Defaults().Has(defaults.KubeconfigOmitsProxy) {
		s.Report(defaults.KubeconfigOmitsProxy.Warn(args.Proxy))
	}
	if args.SkipProvider.V {
		return component.Child{}
	}
	return component.New(s, kubernetes.NewProvider, s.Name+"-eks-k8s", &kubernetes.ProviderArgs{
		Kubeconfig:             output.String(cluster.Kubeconfig(findCredentials(s, args, cluster, origin))),
		EnableConfigMapMutable: output.Bool(args.ConfigMapMutable),
	})
}
