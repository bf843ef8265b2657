package cluster

import (
	"encoding/json"
	"strconv"
	"strings"

	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

func (c *builder) declareStorageClasses() {
	classes := c.StorageClasses.V.Object
	if volumeType := c.StorageClasses.V.Simple; volumeType.Known() {
		classes = input.Of(map[string]StorageClass{volumeType.V: {Type: volumeType, Default: input.Of(true)}})
	}
	c.storageClasses = map[string]input.Value[input.Ref]{}
	for _, key := range input.Keys(classes) {
		class := classes.V[key]
		metadata, _ := class.objectMeta()
		c.storageClasses[key] = component.NewKubernetes(c.s, "kubernetes:storage.k8s.io/v1:StorageClass", strings.ToLower(c.s.Name)+"-"+key, pulumi.Map{
			"provisioner":          pulumi.String("kubernetes.io/aws-ebs"),
			"metadata":             output.As[metav1.ObjectMetaPtrInput](metadata),
			"parameters":           output.StringMap(class.parameters()),
			"allowVolumeExpansion": output.Bool(class.AllowVolumeExpansion),
			"mountOptions":         output.Strings(class.MountOptions),
			"reclaimPolicy":        output.String(class.ReclaimPolicy),
			"volumeBindingMode":    output.String(class.VolumeBindingMode),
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

// parameters leaves out a plain false or 0, as pulumi-eks does. A change to any parameter replaces the class.
func (class StorageClass) parameters() input.Value[map[string]string] {
	return tags.Merge(
		tags.One("type", class.Type),
		tags.One("zones", input.Map(class.Zones, func(zones []string) string { return strings.Join(zones, ", ") })),
		tags.One("iopsPerGb", input.Map(class.IOPSPerGB.If(class.IOPSPerGB.Unknown || class.IOPSPerGB.V != 0 || input.IsEmptyOutput(class.IOPSPerGB)), strconv.Itoa)),
		tags.One("encrypted", input.Map(class.Encrypted.If(input.MayBeTrue(class.Encrypted) || input.IsEmptyOutput(class.Encrypted)), strconv.FormatBool)),
		tags.One("kmsKeyId", class.KMSKeyID),
	)
}
