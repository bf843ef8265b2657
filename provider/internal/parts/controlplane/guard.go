package controlplane

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

const managedEgress, routedEgress = "AWS_MANAGED", "CUSTOMER_ROUTED"

// planIgnored keeps an edit from replacing the cluster. For the inputs that a user may really mean to change,
// guard then refuses the edit, so this holds in an update with no preview too.
func planIgnored(a Spec, ever state.ClusterFeatures, auto autoMode, keyARN input.Value[string]) []string {
	ignored := []string{`tags["` + defaults.BirthTag + `"]`, "bootstrapSelfManagedAddons"}
	if a.AuthenticationMode.Absent() {
		// A running cluster keeps whichever mode it has.
		ignored = append(ignored, "accessConfig")
	} else {
		ignored = append(ignored, "accessConfig.bootstrapClusterCreatorAdminPermissions")
	}
	if ever.AutoMode && !auto.enabled {
		ignored = append(ignored, "computeConfig.nodeRoleArn", "computeConfig.nodePools")
	}
	if !ever.AutoMode {
		// EKS may describe such a cluster with three switches that are off, which the AWS provider would try to remove.
		ignored = append(ignored, "computeConfig", "storageConfig", "kubernetesNetworkConfig.elasticLoadBalancing")
	}
	if a.keepsMadeUpName(ever) {
		ignored = append(ignored, "name")
	}
	if (ever.RoutedEgress || a.EgressMode.Given) && a.EgressMode.V != routedEgress {
		// Someone may have switched it outside the program, and the AWS provider goes back by a replacement.
		ignored = append(ignored, "vpcConfig.controlPlaneEgressMode")
	}
	if a.mayReplace() {
		return ignored
	}
	ignored = append(ignored, "roleArn", "kubernetesNetworkConfig.ipFamily", "kubernetesNetworkConfig.serviceIpv4Cidr")
	if ever.Name && !a.keepsMadeUpName(ever) {
		ignored = append(ignored, "name")
	}
	if auto.enabled && auto.roleARN.Absent() || auto.roleInDoubt {
		// pulumi-eks sends a role even with no pools.
		ignored = append(ignored, "computeConfig.nodeRoleArn")
	}
	if keyARN.Absent() {
		ignored = append(ignored, "encryptionConfig")
	}
	return ignored
}

// guard compares the inputs with the cluster that the engine has just answered for.
func guard(s *component.Scope, spec Spec, plan clusterPlan, is actual) {
	if is.Name.Unknown {
		isNewName := s.Preview() && spec.Name.V != spec.Last.name().V
		s.Report(spec.checkNameIsFree(lookup.Cluster(s, spec.Name.If(isNewName))))
		return
	}
	if s.Preview() {
		s.Report(spec.checkStep(findBefore(s, spec.Args, is.Name)))
	}
	s.Report(spec.checkFixedAtBirth(is))
	if recorded := is.keyARN(); !recorded.Absent() {
		first := state.Choose(s, state.EncryptionKey, is.Endpoint, recorded)
		s.Report(spec.checkKeyStays(first, plan.keyARN))
	}
	if !spec.mayReplace() {
		s.Report(spec.checkNoReplacement(plan, is))
	}
}

func (is actual) keyARN() input.Value[string] { return is.state.Encryption.Provider.KeyARN }

func (a Args) checkNameIsFree(namesake input.Value[eks.LookupClusterResult]) (problems input.Problems) {
	if namesake.Known() {
		problems.Refuse(a.Name, "this account and region already have a cluster named %v; choose another name, "+
			"add an alias if this Cluster was renamed, or first finish the update that was replacing it. "+
			"If another tool made it, `pulumi-eks import` writes the program that adopts it", a.Name)
	}
	return problems
}

func (spec Spec) checkFixedAtBirth(is actual) (problems input.Problems) {
	warnIfChanged := func(given, recorded input.Value[bool]) {
		if input.Differ(given, recorded) {
			problems.Warn(given, "acts only when a cluster is created, and this one was created with %v", recorded)
		}
	}
	warnIfChanged(spec.CreatorIsAdmin, is.state.Access.CreatorIsAdmin)
	warnIfChanged(spec.SelfManagedAddons, is.state.SelfManagedAddons)
	if is.state.VPC.EgressMode.V == routedEgress && spec.EgressMode.V != routedEgress {
		problems.RefuseUnlessRunning(spec.EgressMode, "the cluster has %s, from which EKS has no way back; "+
			"set that, or create a new Cluster", routedEgress)
	}
	if input.Differ(spec.Network.VpcID, is.VpcID) {
		problems.Refuse(spec.placedBy(), "a cluster cannot leave its VPC, %v; "+
			"use subnets there, or create a new Cluster", is.VpcID)
	}
	return problems
}

// checkKeyStays refuses a change of key, which the AWS provider records without telling AWS.
// Going on could delete the key that the cluster's secrets still need.
func (a Args) checkKeyStays(first, now input.Value[string]) (problems input.Problems) {
	isNewKey := a.CreateEncryptionKey.V && now.Unknown
	if input.Differ(first, now) || first.Known() && isNewKey {
		problems.Refuse(a.EncryptionKeyARN, "EKS cannot change a cluster's key, which is %v; keep using it", first)
	}
	return problems
}

func (a Spec) checkNoReplacement(plan clusterPlan, is actual) (problems input.Problems) {
	refuseIfChanged := func(given, recorded input.Value[string]) {
		if input.Differ(given, recorded) {
			problems.Refuse(given, "the cluster has %v, and %s", recorded, a.whyNotReplaced())
		}
	}
	refuseIfChanged(a.Name, is.Name)
	refuseIfChanged(a.IPFamily, is.IPFamily)
	refuseIfChanged(a.ServiceCIDR.If(!planDescription(a.Args, is.ControlPlane).IPv6()), is.ServiceCIDR)

	isNewRole := plan.serviceRole.Ref.Known() && plan.serviceRole.Name.Unknown
	if input.Differ(plan.serviceRole.ARN, is.state.RoleARN) || isNewRole {
		problems.Refuse(a.ServiceRole, "the cluster's role is %v, and %s", is.state.RoleARN, a.whyNotReplaced())
	}
	if auto := plan.autoMode.V; auto.roleInDoubt {
		problems.Add(a.checkAutoModeRole(is.state.Compute.RoleARN, auto))
	}
	if plan.keyARN.Absent() && is.keyARN().Known() {
		problems.Refuse(a.EncryptionKeyARN, "the cluster's secrets are encrypted with %v, and %s",
			is.keyARN(), a.whyNotReplaced())
	}
	return problems
}
