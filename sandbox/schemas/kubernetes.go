package schemas

import (
	"cmp"
	"reflect"
	"strings"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	appsv1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apps/v1"
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	storagev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/storage/v1"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// KubernetesVersion is the version of pulumi-kubernetes that the schema describes.
const KubernetesVersion = "4.32.0"

const kubernetesRoot = "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"

// Kubernetes returns the schema of the pulumi-kubernetes resources that an EKS program uses.
func Kubernetes() schema.PackageSpec {
	const folders = `{"apps/v1": "apps/v1", "core/v1": "core/v1", "meta/v1": "meta/v1",
		"storage.k8s.io/v1": "storage/v1"}`
	b := newBuilder(schema.PackageSpec{
		Name:    "kubernetes",
		Version: KubernetesVersion,
		Language: map[string]schema.RawMessage{
			"csharp": []byte(`{"compatibility": "kubernetes20", "dictionaryConstructors": true,
				"respectSchemaVersion": true, "namespaces": {
				"apps/v1": "Apps.V1", "core/v1": "Core.V1", "meta/v1": "Meta.V1", "storage.k8s.io/v1": "Storage.V1"}}`),
			"go": []byte(`{"importBasePath": "` + kubernetesRoot + `", "internalModuleName": "utilities",
				"generateResourceContainerTypes": true, "generateExtraInputTypes": true, "respectSchemaVersion": true,
				"moduleToPackage": ` + folders + `, "packageImportAliases": {
				"` + kubernetesRoot + `/apps/v1": "appsv1", "` + kubernetesRoot + `/core/v1": "corev1",
				"` + kubernetesRoot + `/meta/v1": "metav1", "` + kubernetesRoot + `/storage/v1": "storagev1"}}`),
			"java": []byte(`{"packages": {
				"apps/v1": "apps.v1", "core/v1": "core.v1", "meta/v1": "meta.v1", "storage.k8s.io/v1": "storage.v1"}}`),
			"nodejs": []byte(`{"compatibility": "kubernetes20", "disableUnionOutputTypes": true,
				"respectSchemaVersion": true, "moduleToPackage": ` + folders + `}`),
			"python": []byte(`{"compatibility": "kubernetes20", "respectSchemaVersion": true,
				"moduleNameOverrides": ` + folders + `}`),
		},
	}, kubernetesToken)
	b.spec.Provider = new(resource[kubernetes.Provider, kubernetes.ProviderArgs](b))
	b.spec.Resources = map[string]schema.ResourceSpec{
		"kubernetes:apps/v1:DaemonSetPatch":         resource[appsv1.DaemonSetPatch, appsv1.DaemonSetPatchArgs](b),
		"kubernetes:core/v1:ConfigMap":              resource[corev1.ConfigMap, corev1.ConfigMapArgs](b),
		"kubernetes:core/v1:ConfigMapPatch":         resource[corev1.ConfigMapPatch, corev1.ConfigMapPatchArgs](b),
		"kubernetes:core/v1:Namespace":              resource[corev1.Namespace, corev1.NamespaceArgs](b),
		"kubernetes:helm.sh/v3:Release":             helmRelease(b),
		"kubernetes:storage.k8s.io/v1:StorageClass": resource[storagev1.StorageClass, storagev1.StorageClassArgs](b),
	}
	return b.spec
}

// helmRelease has the usual inputs of a release. Its package in the SDK imports every API group of Kubernetes,
// which would add minutes to a first build.
func helmRelease(b *builder) schema.ResourceSpec {
	type release struct {
		Chart           string         `pulumi:"chart"`
		Compat          *string        `pulumi:"compat"`
		Name            *string        `pulumi:"name"`
		Namespace       *string        `pulumi:"namespace"`
		Version         *string        `pulumi:"version"`
		CreateNamespace *bool          `pulumi:"createNamespace"`
		SkipAwait       *bool          `pulumi:"skipAwait"`
		Timeout         *int           `pulumi:"timeout"`
		RepositoryOpts  map[string]any `pulumi:"repositoryOpts"`
		Values          any            `pulumi:"values"`
	}
	object := b.object(reflect.TypeFor[release]())
	return schema.ResourceSpec{
		ObjectTypeSpec: object, InputProperties: object.Properties, RequiredInputs: object.Required,
	}
}

// kubernetesToken gives "kubernetes:meta/v1:ObjectMeta".
func kubernetesToken(t reflect.Type) string {
	group := strings.Replace(module(t, kubernetesRoot), "storage/", "storage.k8s.io/", 1)
	return "kubernetes:" + cmp.Or(group, "index") + ":" + t.Name()
}
