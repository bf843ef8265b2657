package cluster

import (
	"encoding/json"
	"strconv"
	"strings"

	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// The provisioners of EBS volumes. Kubernetes hands the last one's work to the first.
const (
	ebsDriver      = "ebs.csi.aws.com"
	autoModeDriver = "ebs.csi.eks.amazonaws.com"
	inTree         = "kubernetes.io/aws-ebs"
)

// checkStorageClasses lets any class pass beside ordinary nodes, which a cluster in Auto Mode shows by its CNI.
func (args Args) checkStorageClasses() (problems input.Problems) {
	classes := planStorageClasses(args)
	needsAddon := false
	for _, key := range input.Keys(classes) {
		class := classes.V[key]
		isAuto := class.Provisioner.V == autoModeDriver
		if needsAddon = needsAddon || !isAuto && !class.Provisioner.Unknown; isAuto && !args.InAutoMode() {
			problems.Refuse(class.Provisioner, "is Auto Mode's, which is off; use %s", ebsDriver)
		}
		if _, err := class.objectMeta(); err != nil {
			problems.Refuse(class.Metadata, "must be Kubernetes object metadata, "+
				"with fields such as name, labels and annotations: %v", err)
		}
		if class.isCSI() && class.KMSKeyID.Given && input.IsFalse(class.Encrypted) {
			problems.Refuse(class.KMSKeyID, "needs encrypted volumes; remove %s", class.Encrypted.Path)
		}
	}
	if !args.AutoMode.V.Enabled.V || !needsAddon {
		return problems
	}
	severity := input.Mistake
	if args.CNI.Given && !input.IsFalse(args.CNI.V.Enabled) {
		severity = input.Warning
	}
	problems.Raise(severity, args.StorageClasses, "are for the EBS CSI add-on, whose volumes Auto Mode's nodes "+
		"cannot mount; for those, give a class the provisioner %s", autoModeDriver)
	return problems
}

func (class StorageClass) isCSI() bool { return class.Provisioner.Or(inTree).V != inTree }

// planStorageClasses reads a volume type on its own as the default class, of that type.
func planStorageClasses(args Args) input.Value[map[string]StorageClass] {
	if volumeType := args.StorageClasses.V.Simple; volumeType.Known() {
		return input.Of(map[string]StorageClass{volumeType.V: {Type: volumeType, Default: input.Of(true)}})
	}
	return args.StorageClasses.V.Object
}

func declareStorageClasses(
	s *component.Scope, classes input.Value[map[string]StorageClass], provider pulumi.ResourceOption, after []urn.URN,
) map[string]input.Value[input.Ref] {
	const token = "kubernetes:storage.k8s.io/v1:StorageClass"
	declared := map[string]input.Value[input.Ref]{}
	for _, key := range input.Keys(classes) {
		class := classes.V[key]
		metadata, _ := class.objectMeta()
		declared[key] = component.NewKubernetes(s, token, strings.ToLower(s.Name)+"-"+key, pulumi.Map{
			"provisioner":          output.String(class.Provisioner.Or(inTree)),
			"allowedTopologies":    output.As[pulumi.Input](class.planTopologies()),
			"metadata":             output.As[metav1.ObjectMetaPtrInput](metadata),
			"parameters":           output.StringMap(class.planParameters()),
			"allowVolumeExpansion": output.Bool(class.AllowVolumeExpansion),
			"mountOptions":         output.Strings(class.MountOptions),
			"reclaimPolicy":        output.String(class.ReclaimPolicy),
			"volumeBindingMode":    output.String(class.VolumeBindingMode.OrIf(class.isCSI(), "WaitForFirstConsumer")),
		}, provider, output.DependsOn(after...)).Ref()
	}
	return declared
}

func (class StorageClass) objectMeta() (meta input.Value[metav1.ObjectMeta], err error) {
	meta = input.Derive(func() (decoded metav1.ObjectMeta) {
		decoder := json.NewDecoder(strings.NewReader(output.JSON(class.Metadata.V)))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(&decoded)
		if class.Default.V {
			isDefault := tags.One("storageclass.kubernetes.io/is-default-class", input.Of("true"))
			decoded.Annotations = tags.Merge(input.Of(decoded.Annotations), isDefault).V
		}
		return decoded
	}, class.Metadata, class.Default)
	return meta, err
}

// planParameters leaves out a plain false or 0, as pulumi-eks does. A change to any parameter replaces the class.
func (class StorageClass) planParameters() input.Value[map[string]string] {
	if class.isCSI() {
		return tags.Merge(
			tags.One("type", class.Type),
			tags.One("iopsPerGB", input.Map(input.NonZero(class.IOPSPerGB), strconv.Itoa)),
			tags.One("encrypted", input.Map(class.Encrypted.Or(true), strconv.FormatBool)),
			tags.One("kmsKeyId", class.KMSKeyID),
		)
	}
	return tags.Merge(
		tags.One("type", class.Type),
		tags.One("zones", input.Map(class.Zones, func(zones []string) string { return strings.Join(zones, ", ") })),
		tags.One("iopsPerGb", input.Map(withoutPlainZero(class.IOPSPerGB), strconv.Itoa)),
		tags.One("encrypted", input.Map(withoutPlainZero(class.Encrypted), strconv.FormatBool)),
		tags.One("kmsKeyId", class.KMSKeyID),
	)
}

// planTopologies is how a CSI driver is told its zones, and how Auto Mode's keeps to its own nodes.
func (class StorageClass) planTopologies() input.Value[any] {
	var expressions []any
	if len(class.Zones.V) > 0 {
		expressions = append(expressions, map[string]any{"key": "topology.kubernetes.io/zone", "values": class.Zones.V})
	}
	if class.Provisioner.V == autoModeDriver {
		expressions = append(expressions,
			map[string]any{"key": "eks.amazonaws.com/compute-type", "values": []any{"auto"}})
	}
	topologies := input.Derive(func() any {
		return []any{map[string]any{"matchLabelExpressions": expressions}}
	}, class.Zones, class.Provisioner)
	return topologies.If(class.isCSI() && (topologies.Unknown || len(expressions) > 0))
}

func withoutPlainZero[T comparable](v input.Value[T]) input.Value[T] {
	if input.IsEmptyOutput(v) {
		return v
	}
	return input.NonZero(v)
}
