package controlplane

import (
	"strconv"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/kms"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Prerequisites exist before the cluster does.
type Prerequisites struct {
	History                   History
	ServiceRole, AutoModeRole role.Role
	SecurityGroup             SecurityGroup
	autoMode                  autoMode
	keyARN                    input.Value[string]
}

// planFeatures lists what the program asks for now.
func planFeatures(spec Spec) state.ClusterFeatures {
	hasUsualLogs := spec.LikelyDefaults().Logs.Retention > 0 && !input.NonEmpty(spec.WithDefaults().LogTypes).Absent()
	return state.ClusterFeatures{
		Name:          !spec.Name.Absent(),
		AutoMode:      spec.InAutoMode(),
		AutoModeRole:  spec.InAutoMode() && !input.IsFalse(spec.AutoMode.V.CreateNodeRole),
		NodeRole:      spec.CreatesNodeRole,
		UpgradePolicy: !spec.UpgradePolicy.V.SupportType.Absent(),
		ZonalShift:    !spec.ZonalShift.V.Enabled.Absent(),
		APIMode:       spec.AuthenticationMode.V == clusterinfo.API,
		EncryptionKey: input.MayBeTrue(spec.CreateEncryptionKey),
		LogGroup:      hasUsualLogs || !spec.LogRetention.Absent() || !spec.LogKeyARN.Absent(),
		LogKey:        !spec.LogKeyARN.Absent(),

		DeletionProtection: input.MayBeTrue(spec.DeletionProtection),
		ScalingTier:        !spec.Scaling.V.Tier.Absent(),
		RemoteNetworks:     !spec.Hybrid.Absent(),
		PublicAccessCIDRs:  !input.NonEmpty(spec.PublicAccessCIDRs).Absent(),
		RoutedEgress:       spec.EgressMode.V == routedEgress,
	}.With(spec.Settings.features())
}

// History is what a cluster's program has asked for, in this update or in any earlier one.
type History struct {
	Ever state.ClusterFeatures
	// StartedInAutoMode is about the first update that this plugin made.
	StartedInAutoMode bool
}

// resolveHistory forgets what only a failed update asked for and never brought about, so that undoing it is enough.
func resolveHistory(s *component.Scope, spec Spec) History {
	asked := planFeatures(spec).With(spec.features)
	had, tried := asked.With(state.Features.Settled(s)), state.Features.Last(s)
	if s.IsNew() {
		had = asked
	}
	ever := had.With(tried)
	if ever != had {
		isSaved := func(token, suffix string) bool { return s.SavedChild(token, s.Name+suffix).Len() > 0 }
		ever.EncryptionKey = had.EncryptionKey || isSaved("aws:kms/key:Key", "-encryptionKey")
		logs := readLogGroup(state.LogGroup.Last(s).Value)
		ever.LogGroup = had.LogGroup || isSaved(logGroupToken, "-logGroup"+logs.suffix)
		// The key that an imported log group has may still be its own.
		ever.LogKey = had.LogKey
		if input.IsFalse(clusterinfo.FindRunning(s, spec.Last.name()).AutoMode) {
			ever.AutoMode, ever.AutoModeRole = had.AutoMode, had.AutoModeRole
		}
	}
	state.Features.Set(s, ever)
	started := state.StartedInAutoMode.Last(s).Or(strconv.FormatBool(asked.AutoMode))
	state.StartedInAutoMode.Set(s, started)
	return History{Ever: ever, StartedInAutoMode: started.V == "true"}
}

// buildPrerequisites first makes those that stay once they have been asked for.
func buildPrerequisites(s *component.Scope, spec Spec, history History) (parts Prerequisites) {
	parts.History = history
	ever := history.Ever
	s.Parallel(
		func() {
			if ever.AutoModeRole {
				parts.AutoModeRole = buildKeptRole(s, spec, autoModeRole.WithExtra(spec.ExtraNodePolicies))
			}
		},
		func() {
			if ever.EncryptionKey {
				parts.keyARN = declareKey(s, spec.Tags).Output("arn")
			}
		},
	)
	s.Report(spec.checkOwnPools())
	parts.autoMode = resolveAutoMode(s, spec, ever, parts.AutoModeRole)
	s.Parallel(
		func() { parts.ServiceRole = buildServiceRole(s, spec, ever) },
		func() { parts.SecurityGroup = buildSecurityGroup(s, spec, parts.History) },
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

const serviceRoleDescription = "Lets EKS run the cluster's control plane"

var autoModeRole = role.Spec{
	Purpose:  "nodeRole",
	Service:  role.EC2,
	Policies: input.Of([]string{"AmazonEKSWorkerNodeMinimalPolicy", "AmazonEC2ContainerRegistryPullOnly"}),
}

func buildServiceRole(s *component.Scope, a Spec, ever state.ClusterFeatures) role.Role {
	if a.ServiceRole.Absent() {
		planned := planServiceRole(ever)
		if a.InAutoMode() && input.MayBeTrue(a.AutoMode.V.AllowCustomTags) {
			planned.Inline = map[string]input.Value[string]{"customTags": input.Of(customTagsPolicy)}
		}
		return buildKeptRole(s, a, planned)
	}
	given := role.ResolveRef(s, a.ServiceRole)
	s.Report(a.checkServiceRole(given))
	return given
}

func planServiceRole(ever state.ClusterFeatures) role.Spec {
	policies := []string{"AmazonEKSClusterPolicy"}
	if ever.AutoMode {
		policies = append(policies,
			"AmazonEKSComputePolicy", "AmazonEKSBlockStoragePolicy",
			"AmazonEKSLoadBalancingPolicy", "AmazonEKSNetworkingPolicy")
	}
	return role.Spec{
		Purpose:     "eksRole",
		Service:     role.EKS,
		Policies:    input.Of(policies),
		Description: input.Of(serviceRoleDescription),
	}
}

func (a Args) checkServiceRole(given role.Role) (problems input.Problems) {
	if given.Distrusts(role.EKS) {
		problems.Warn(a.ServiceRole, "its trust policy does not name EKS, which then cannot create the cluster; "+
			"allow sts:AssumeRole for eks.amazonaws.com")
	}
	return problems
}

// buildKeptRole creates a role whose replacement would replace the cluster.
func buildKeptRole(s *component.Scope, a Spec, spec role.Spec) role.Role {
	spec.Governance, spec.Tags = a.Governance, a.Tags
	spec.KeepPath = !a.mayReplace()
	kept := role.Build(s, spec)
	s.Report(a.checkRolePath(kept.Path))
	return kept
}

// checkRolePath passes over a path that the program has never given in rolePath, which comes from a transform.
func (a Spec) checkRolePath(kept input.Value[string]) (problems input.Problems) {
	stated := !a.RolePath.Absent() || a.Last.Facts.RolePath.Given
	if stated && !a.mayReplace() && input.Differ(a.RolePath.Or("/"), kept) {
		problems.Refuse(a.RolePath, "the cluster's role has the path %v, and %s", kept, a.whyNotReplaced())
	}
	return problems
}
