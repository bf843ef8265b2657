// Package defaults holds every difference between new clusters and those that pulumi-eks made.
// Better defaults would roll or replace the nodes of a running cluster, so a cluster's set is fixed when it is born.
package defaults

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// BirthTag is on every cluster that this plugin creates, and names its set. Changes to it are ignored,
// so a cluster that pulumi-eks made never gets it.
const BirthTag = "pulumi-eks-go/defaults"

// Set is one set of choices. False always means "as pulumi-eks 3.9.1 does".
type Set struct {
	Name           string
	Volume         Volume
	Metadata       Metadata
	Refresh        Refresh
	PrefixModePods int

	// Strict refuses inputs that are wrong but that pulumi-eks accepts, instead of warning.
	Strict bool
	// HonourEveryInput gives effect to the inputs that pulumi-eks ignores or misreads.
	HonourEveryInput bool
	// TagEverything puts the cluster's tags on all that takes tags, and lets the most specific tag win.
	TagEverything bool

	// HoldVersions keeps the images and add-on versions that we pick, instead of taking the newest on every run.
	HoldVersions bool
	// ManageCoreAddons installs a core add-on only where it can run and is needed, and removes it when switched off.
	ManageCoreAddons bool

	// EKSPicksImage leaves the image and the bootstrap of a managed group to EKS wherever it can.
	EKSPicksImage bool
	// AlwaysTemplate gives every managed group a launch template, so that later edits roll it and do not replace it.
	AlwaysTemplate bool
	// DetectAccelerator picks the GPU or Neuron image for instance types that have the hardware.
	DetectAccelerator bool
	// QuoteUserData keeps users' text as text in user data, and sets the pod limit that the CNI's mode allows.
	QuoteUserData bool
	// RequireIMDSv2 requires session tokens and keeps pods away from the node's credentials.
	RequireIMDSv2 bool
	// EncryptDisks makes every volume encrypted gp3.
	EncryptDisks bool
	// LaunchFirst has an instance refresh start new nodes before it stops old ones.
	LaunchFirst bool

	// PrivateNodes puts nodes in private subnets if there are any, and lets the subnet decide on public addresses.
	PrivateNodes bool
	// ShareSecurityGroup puts self-managed nodes in the security group that EKS makes, so that all nodes reach each other.
	ShareSecurityGroup bool
	// CompleteNetwork adds the rules and policies that IPv6, Windows and security groups for pods need.
	CompleteNetwork bool
	// ExplicitKubeconfig writes the proxy input and the AWS provider's identity into kubeconfigs, and nothing from the deployer's shell.
	ExplicitKubeconfig bool
}

// Secure is for new clusters.
var Secure = Set{
	Name:           "secure",
	Volume:         Volume{Type: "gp3", Encrypted: true},
	Metadata:       Metadata{Tokens: "required", HopLimit: 1},
	Refresh:        Refresh{MinHealthy: 100, MaxHealthy: 110},
	PrefixModePods: 110,
	Strict:         true, HonourEveryInput: true, TagEverything: true,
	HoldVersions: true, ManageCoreAddons: true,
	EKSPicksImage: true, AlwaysTemplate: true, DetectAccelerator: true, QuoteUserData: true,
	RequireIMDSv2: true, EncryptDisks: true, LaunchFirst: true,
	PrivateNodes: true, ShareSecurityGroup: true, CompleteNetwork: true, ExplicitKubeconfig: true,
}

// Classic is for clusters that pulumi-eks made.
var Classic = Set{Name: "classic", Refresh: Refresh{MinHealthy: 50}}

// Named returns the set with a name. A cluster with no birth tag has none, and is classic.
func Named(name string) Set {
	if name == Secure.Name {
		return Secure
	}
	return Classic
}

// TakenAsSet reports, with a warning, whether an input.IsEmptyOutput value counts as set. It does unless HonourEveryInput is.
func TakenAsSet[T comparable](problems *input.Collector, set Set, v input.Value[T]) bool {
	taken := input.IsEmptyOutput(v) && !set.HonourEveryInput
	if taken {
		problems.Warn(v, "counts as set although it is empty or false, as in pulumi-eks, because it is an output or a secret; "+
			"pass a plain value, or set defaults: secure on the cluster")
	}
	return taken
}

// Ignored is the warning for an input that has no effect unless HonourEveryInput is set.
const Ignored = "has no effect, as in pulumi-eks; set defaults: secure on the cluster to apply it, or remove it"

// Volume is the default of a node's volumes.
type Volume struct {
	Type      string
	Encrypted bool
}

// Metadata is the default of the instance metadata service.
type Metadata struct {
	Tokens   string
	HopLimit int
}

// Refresh is the default pace of an instance refresh.
type Refresh struct{ MinHealthy, MaxHealthy int }

// ForNewClusters is the set that a cluster gets unless its program names another.
var ForNewClusters = Secure
