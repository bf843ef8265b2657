package controlplane

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/kms"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// lasting are the parts that stay once they have been asked for.
type lasting struct {
	autoModeRole role.Role
	keyARN       input.Value[string]
	logGroup     urn.URN
	// logGroupWaits means that the log group exists, and is imported only after the cluster is declared.
	logGroupWaits bool
}

// planFeatures lists what the program asks for now.
func planFeatures(spec Spec) memory.Features {
	return memory.Features{
		Name:          !spec.Name.Absent(),
		AutoMode:      spec.InAutoMode(),
		AutoModeRole:  spec.InAutoMode() && !input.IsFalse(spec.AutoMode.V.CreateNodeRole),
		NodeRole:      spec.CreatesNodeRole,
		UpgradePolicy: !spec.UpgradePolicy.V.SupportType.Absent(),
		ZonalShift:    !spec.ZonalShift.V.Enabled.Absent(),
		APIMode:       spec.AuthenticationMode.V == clusterinfo.API,
		EncryptionKey: input.MayBeTrue(spec.CreateEncryptionKey),
		LogGroup:      !spec.LogRetention.Absent(),

		DeletionProtection: input.MayBeTrue(spec.DeletionProtection),
		ScalingTier:        !spec.Scaling.V.Tier.Absent(),
		RemoteNetworks:     !spec.Hybrid.Absent(),
	}
}

// buildLasting remembers a part only once it exists, so that undoing an edit that AWS denied is enough.
func buildLasting(s *component.Scope, spec Spec) (lasting, memory.History) {
	asked := planFeatures(spec)
	parts := lasting{}.build(s, spec, asked)
	history := memory.Recall(s, memory.ClusterHistory(s.Name, asked, findAsked(s, spec)))
	history.Ever = resolveHad(s, spec, asked, history.Ever)
	return parts.build(s, spec, history.Ever.Without(asked)), history
}

// resolveHad forgets Auto Mode if only a failed update asked for it, and the cluster does not have it.
func resolveHad(s *component.Scope, spec Spec, asked, ever memory.Features) memory.Features {
	confirmed := asked.With(memory.Last(s, memory.ConfirmedFeatures))
	unconfirmed := ever.AutoMode && !confirmed.AutoMode || ever.AutoModeRole && !confirmed.AutoModeRole
	if s.HasRecord() && unconfirmed && input.IsFalse(clusterinfo.FindRunning(s, spec.Last.name()).AutoMode) {
		ever.AutoMode, ever.AutoModeRole = confirmed.AutoMode, confirmed.AutoModeRole
	}
	memory.Keep(s, memory.ConfirmedFeatures, ever.Words())
	return ever
}

// build adds the parts that are due.
func (parts lasting) build(s *component.Scope, spec Spec, due memory.Features) lasting {
	s.Parallel(
		func() {
			if due.AutoModeRole {
				parts.autoModeRole = buildKeptRole(s, spec, autoModeRole.WithExtra(spec.ExtraNodePolicies))
			}
		},
		func() {
			if due.EncryptionKey {
				parts.keyARN = declareKey(s, spec.Tags).Output("arn")
			}
		},
		func() {
			if due.LogGroup {
				parts.logGroup, parts.logGroupWaits = buildLogGroup(s, spec, spec.Name.V == spec.Last.name().V)
			}
		},
	)
	return parts
}

func declareKey(s *component.Scope, keyTags tags.Tags) component.Child {
	return component.New(s, kms.NewKey, s.Name+"-encryptionKey", &kms.KeyArgs{
		Description:       pulumi.String("Encrypts an EKS cluster's Kubernetes secrets"),
		EnableKeyRotation: pulumi.Bool(true),
		Tags:              output.StringMap(keyTags),
	})
}
