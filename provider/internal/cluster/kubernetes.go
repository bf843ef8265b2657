package cluster

import (
	"net/url"
	"os"
	"slices"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

func (c *builder) checkKubernetes() {
	role.CheckARN(c.s.Collector, c.Credentials.V.RoleARN)
	if proxy, err := url.Parse(c.Proxy.V); c.Proxy.Known() && (err != nil || proxy.Host == "" || !slices.Contains([]string{"http", "https", "socks5"}, proxy.Scheme)) {
		c.s.RefuseIfStrict(c.Proxy, "must be a URL, such as http://proxy.example.com:3128")
	}
	if c.SkipProvider.V {
		for _, needsProvider := range []input.Source{c.StorageClasses, c.ConfigMapMutable, c.CNI.V.Privileged.If(c.CNI.V.Privileged.V)} {
			c.s.Exclusive(c.SkipProvider, needsProvider)
		}
	}
	for _, class := range c.StorageClasses.V.Object.V {
		if _, err := class.objectMeta(); err != nil {
			c.s.Refuse(class.Metadata, "must be Kubernetes object metadata, with fields such as name, labels and annotations: %v", err)
		}
	}
}

// providerCredentials say as whom the Kubernetes provider acts.
func (c *builder) providerCredentials() clusterinfo.Credentials {
	if c.set.ExplicitKubeconfig || !c.Credentials.Absent() {
		return c.info.Credentials.V
	}
	// pulumi-eks records the deployer's profile, and dropping it would update the provider.
	ambient := input.NonZero(input.Of(os.Getenv("AWS_PROFILE"))).If(c.adopted)
	return clusterinfo.Credentials{Profile: input.First(ambient.If(ambient.Given), c.s.Config("aws:profile"))}
}

// declareKubernetesProvider is on by default, although the provider probes the endpoint on every run:
// a program that passed an absent core.provider would deploy to whatever cluster its own kubeconfig names.
func (c *builder) declareKubernetesProvider() {
	if c.Proxy.Given && !c.set.ExplicitKubeconfig {
		c.s.Warn(c.Proxy, "applies only to writes to aws-auth; set defaults: secure to put it in the kubeconfig too")
	}
	if !c.SkipProvider.V {
		c.kubernetes = component.New(c.s, kubernetes.NewProvider, c.s.Name+"-eks-k8s", &kubernetes.ProviderArgs{
			Kubeconfig:             output.String(c.info.Kubeconfig(c.providerCredentials())),
			EnableConfigMapMutable: output.Bool(c.ConfigMapMutable),
		})
	}
}
