package defaults

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Quirk is an oddity that some sets keep, since mending it would move the clusters that have them.
type Quirk struct {
	sets []string
	// warning is for a program that runs into the quirk. Those that contradict no input have none.
	warning string
}

// Has reports whether the set keeps a quirk.
func (s Set) Has(q Quirk) bool { return slices.Contains(q.sets, s.Name) }

// Warn explains the quirk at the input that it affects. The arguments fill in its warning.
func (q Quirk) Warn(at input.Source, args ...any) (problems input.Problems) {
	problems.Warn(at, q.warning, args...)
	return problems
}

// upstream is a quirk of pulumi-eks 3.9.1.
func upstream(warning string) Quirk { return Quirk{sets: []string{Classic.Name}, warning: warning} }

// before2 is a quirk of both sets of the first release.
func before2(warning string) Quirk {
	return Quirk{sets: []string{Classic.Name, Secure.Name}, warning: warning}
}

const (
	silent  = ""
	ignored = "has no effect, as in pulumi-eks; set defaults: secure on the cluster to apply it, or remove it"
)

// Inputs that are ignored or misread.
var (
	// EmptyOutputsAreSet: an output or a secret counts as set, whatever it holds.
	EmptyOutputsAreSet = upstream("counts as set although it is empty or false, as in pulumi-eks, " +
		"because it is an output or a secret; pass a plain value, or set defaults: secure on the cluster")
	// RolePathsMatchNobody: a role in roleMappings keeps its path, with which the authenticator never finds it.
	RolePathsMatchNobody = upstream("grants nothing, as in pulumi-eks, because aws-auth matches no role with a path; " +
		"write it as role/name, or set defaults: secure on the cluster")
	// IgnoresShorthand: nodeGroupOptions hides the Cluster's own inputs for its default group.
	IgnoresShorthand = upstream(ignored)
	// IgnoresGivenSecurityGroup: the default group always gets the Cluster's node security group.
	IgnoresGivenSecurityGroup = upstream(ignored)
	// IgnoresGivenProfile: the default group gets a role and a profile even if it is given a profile.
	IgnoresGivenProfile = upstream(ignored)
	// IgnoresOldGroupInputs: encryptRootBlockDevice and cloudFormationTags do nothing.
	IgnoresOldGroupInputs = upstream(ignored)
	// IgnoresCustomNetwork: the CNI's customNetworkConfig does nothing.
	IgnoresCustomNetwork = upstream(ignored)
	// IgnoresZeroCNIOptions: some of the CNI's options are left out when they are false or 0.
	IgnoresZeroCNIOptions = upstream(ignored)
	// KeepsDroppedOptions: nothing is sent for an option that was removed, so the AWS provider keeps its old value.
	KeepsDroppedOptions = upstream(silent)
	// DropsRoleWithItsGroup: the default role goes with the default group, though other groups may use it.
	DropsRoleWithItsGroup = upstream(silent)
)

// Tags.
var (
	// LeavesChildrenUntagged: the cluster's tags reach only some of what takes tags.
	LeavesChildrenUntagged = upstream(silent)
	// ClusterTagsWin: the cluster's tags beat more specific ones.
	ClusterTagsWin = upstream("loses to the same key in the cluster's tags; " +
		"write defaults: secure on the cluster to let it win")
	// RepeatsScalingGroupTags: an Auto Scaling group's tags are listed one set after another, not merged.
	RepeatsScalingGroupTags = upstream("is sent beside the Name tag of pulumi-eks; " +
		"set defaults: secure on the cluster to let yours win")
)

// Add-ons.
var (
	// HoldsNoAddonVersion: a core add-on takes the newest version on every update, and any other is left to EKS.
	HoldsNoAddonVersion = upstream("has no effect, since a classic cluster holds no add-on versions; " +
		"pin one, or set defaults: secure on the cluster")
	// KnowsOneCoreDNSLabel: a Fargate selector with labels counts for CoreDNS only if they are k8s-app: kube-dns.
	KnowsOneCoreDNSLabel = before2("pick CoreDNS, but the add-on is not set up for Fargate; " +
		"use the one label k8s-app: kube-dns, or set defaults: secure-v2 on the cluster")
	// InstallsCoreAddonsBlindly: a core add-on is installed whether or not it can run, and never uninstalled.
	InstallsCoreAddonsBlindly = upstream(silent)
)

// Images and launch templates.
var (
	// HoldsNoImage: a stock image is picked anew on every update.
	HoldsNoImage = upstream("has no effect, since a classic cluster's groups take the newest image on every update")
	// AssumesDefaultOS: an image of the user's is never looked at to learn its system.
	AssumesDefaultOS = upstream(silent)
	// IgnoresAccelerators: an instance type's GPU or Neuron device does not choose the image.
	IgnoresAccelerators = upstream(silent)
	// LeavesAMITypeToEKS: a managed group is sent an amiType only if the program states its system.
	LeavesAMITypeToEKS = upstream(ignored)
	// PinsImageWithUserData: any user data gives a managed group a custom image.
	PinsImageWithUserData = upstream(silent)
	// TemplateOnlyIfNeeded: a managed group has no launch template until an input needs one, which then replaces it.
	TemplateOnlyIfNeeded = upstream(silent)
	// GuessesDataDisk: a disk's size goes to a device that may not be the one that holds pods.
	GuessesDataDisk = upstream("applies to %s, as in pulumi-eks, though the image keeps its data on %s; " +
		"set defaults: secure on the cluster to resize that")
	// AbortsOnFailedLaunch: the wait for an Auto Scaling group ends at its first failed launch,
	// even one that only ran into IAM's delay.
	AbortsOnFailedLaunch = before2(silent)
	// LeavesDataDiskUnsized: a data disk is overridden with no size, which EC2 may take from its snapshot of 1 GiB.
	LeavesDataDiskUnsized = before2(silent)
	// OvercountsPods: under custom networking, a node keeps the pod limit that counts its first interface.
	OvercountsPods = before2("with custom networking these nodes have addresses for only %v pods, but take more; " +
		"set that as max-pods, or set defaults: secure-v2 on the cluster")
	// WritesUnquotedUserData: users' text goes into user data as it is.
	WritesUnquotedUserData = upstream(silent)
)

// The network.
var (
	// IgnoresPrivateSubnets: managed groups and Fargate start from all of the cluster's subnets.
	IgnoresPrivateSubnets = upstream(silent)
	// GivesPublicAddresses: a self-managed node gets a public address in any subnet.
	GivesPublicAddresses = upstream(silent)
	// TakesAnyGatewayAsPublic: a route to a VPN gateway makes a subnet public.
	TakesAnyGatewayAsPublic = upstream(silent)
	// IsolatesSelfManagedNodes: they stay out of the security group that EKS makes, which managed nodes are in.
	IsolatesSelfManagedNodes = upstream(silent)
	// OmitsIPv6Access: an IPv6 cluster gets no egress rules, and its CNI no policy.
	OmitsIPv6Access = upstream(silent)
	// OmitsResourceController: the cluster's role lacks the policy that Windows and security groups for pods need.
	OmitsResourceController = upstream(silent)
)

// SharesEntryTypes: Linux and Windows groups may share a role, and so an access entry.
var SharesEntryTypes = upstream(silent)

// Kubeconfigs.
var (
	// KubeconfigOmitsProxy: the proxy input is in no kubeconfig.
	KubeconfigOmitsProxy = upstream("applies only to writes to aws-auth; " +
		"set defaults: secure to put it in the kubeconfig too")
	// KubeconfigFollowsShell: the Kubernetes provider records the deployer's AWS_PROFILE, and no assumed role.
	KubeconfigFollowsShell = upstream(silent)
)

// CountsAsSet reports whether a value is an empty output or secret that the set nevertheless takes as set.
func CountsAsSet[T comparable](set Set, v input.Value[T]) bool {
	return input.IsEmptyOutput(v) && set.Has(EmptyOutputsAreSet)
}
