package cluster

import (
	"encoding/json"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	storagev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/storage/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

func (c *builder) checkKubernetes() {
	role.CheckARN(c.s.Problems, c.Credentials.V.RoleARN)
	if proxy, err := url.Parse(c.Proxy.V); c.Proxy.Known() && (err != nil || proxy.Host == "" || !slices.Contains([]string{"http", "https", "socks5"}, proxy.Scheme)) {
		c.s.Doubt(c.Proxy, "must be a URL, such as http://proxy.example.com:3128")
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

func (c *builder) declareStorageClasses() {
	classes := c.StorageClasses.V.Object
	if volumeType := c.StorageClasses.V.Simple; volumeType.Known() {
		classes = input.Of(map[string]StorageClass{volumeType.V: {Type: volumeType, Default: input.Of(true)}})
	}
	c.storageClasses = map[string]input.Value[input.Ref]{}
	for _, key := range input.Keys(classes) {
		class := classes.V[key]
		metadata, _ := class.objectMeta()
		c.storageClasses[key] = component.New(c.s, storagev1.NewStorageClass, strings.ToLower(c.s.Name)+"-"+key, &storagev1.StorageClassArgs{
			Provisioner:          pulumi.String("kubernetes.io/aws-ebs"),
			Metadata:             output.As[metav1.ObjectMetaPtrInput](metadata),
			Parameters:           output.StringMap(class.parameters()),
			AllowVolumeExpansion: output.Bool(class.AllowVolumeExpansion),
			MountOptions:         output.Strings(class.MountOptions),
			ReclaimPolicy:        output.String(class.ReclaimPolicy),
			VolumeBindingMode:    output.String(class.VolumeBindingMode),
		}, output.Provider(c.kubernetes.Ref()), output.DependsOn(c.granted...)).Ref()
	}
}

func (class StorageClass) objectMeta() (meta input.Value[metav1.ObjectMeta], err error) {
	meta = input.Derive(func() (decoded metav1.ObjectMeta) {
		decoder := json.NewDecoder(strings.NewReader(output.JSON(class.Metadata.V)))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(&decoded)
		if class.Default.V {
			decoded.Annotations = tags.Merge(input.Of(decoded.Annotations), tags.One("storageclass.kubernetes.io/is-default-class", input.Of("true"))).V
		}
		return decoded
	}, class.Metadata, class.Default)
	return meta, err
}

// parameters leaves out false and 0, which mean the same to the provisioner as nothing.
func (class StorageClass) parameters() input.Value[map[string]string] {
	return tags.Merge(
		tags.One("type", class.Type),
		tags.One("zones", input.Map(class.Zones, func(zones []string) string { return strings.Join(zones, ", ") })),
		tags.One("iopsPerGb", input.Map(class.IOPSPerGB.If(class.IOPSPerGB.Unknown || class.IOPSPerGB.V != 0), strconv.Itoa)),
		tags.One("encrypted", input.Map(class.Encrypted.If(input.MayBeTrue(class.Encrypted)), strconv.FormatBool)),
		tags.One("kmsKeyId", class.KMSKeyID),
	)
}
