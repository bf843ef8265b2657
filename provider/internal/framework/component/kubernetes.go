package component

import (
	"strings"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/utilities"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// NewKubernetesProvider registers a provider for a cluster.
func NewKubernetesProvider(s *Scope, name string, args *kubernetes.ProviderArgs) Child {
	return newChild(s, false, kubernetes.NewProvider, name, args)
}

// NewKubernetes registers a Kubernetes object by its token, such as kubernetes:apps/v1:DaemonSetPatch.
// The SDK's typed constructors would link the whole core API, and grow the plugin by a fifth for three small objects.
func NewKubernetes(s *Scope, token, name string, object pulumi.Map, options ...pulumi.ResourceOption) Child {
	apiVersion, kind, _ := strings.Cut(strings.TrimPrefix(token, "kubernetes:"), ":")
	object["apiVersion"] = pulumi.String(strings.TrimPrefix(apiVersion, "core/"))
	object["kind"] = pulumi.String(strings.TrimSuffix(kind, "Patch"))
	return newChild(s, false, byToken(token), name, object, utilities.PkgResourceDefaultOpts(options)...)
}

// SystemObject is the metadata of an object in kube-system that EKS also writes, so that ours must win a conflict.
func SystemObject(name string) metav1.ObjectMetaArgs {
	return metav1.ObjectMetaArgs{
		Name: pulumi.String(name), Namespace: pulumi.String("kube-system"),
		Annotations: pulumi.StringMap{"pulumi.com/patchForce": pulumi.String("true")},
	}
}
