// Package defaults is the table of what a cluster gets where its program does not say.
//
// Better defaults would roll or replace the nodes of a running cluster, so a cluster's set is fixed when it is born,
// and a released set is frozen. Better defaults are a new set.
package defaults

import "github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"

// BirthTag is on every cluster that this plugin creates, and names its set.
// Changes to it are ignored, so a cluster that pulumi-eks made never gets it.
const BirthTag = "pulumi-eks-go/defaults"

// Set is one row of the table.
type Set struct {
	Name     string
	Volume   Volume
	Metadata Metadata
	Refresh  Refresh
	// PrefixModePods is a node's pod limit where the CNI assigns prefixes. Zero leaves the limit to the image.
	PrefixModePods int
	// AcceleratedDisk is the disk of a node with GPUs or Neuron devices, in GiB. Zero leaves it to the image.
	AcceleratedDisk int

	PublicAddresses bool // a self-managed node gets a public address in any subnet
	IsolateNodes    bool // self-managed nodes stay out of the security group that EKS makes

	KeepVersions       bool // images and add-ons stay as they are until Kubernetes is upgraded or they are refreshed
	ResetDropped       bool // a removed option is sent as its default, since the AWS provider would keep its value
	KeepNodeRole       bool // the default role outlasts the default group, since other groups may use it
	TagChildren        bool // the cluster's tags reach all that takes tags
	PrivateSubnets     bool // managed groups and Fargate start from the cluster's private subnets
	IPv6Access         bool // an IPv6 cluster gets egress rules, and its CNI a policy
	ResourceController bool // the cluster's role gets the policy that Windows and security groups for pods need
	DetectAccelerators bool // an instance type's GPU or Neuron device chooses the image
	DetectOS           bool // an image of the user's is looked at to learn its system
	TrackCoreAddons    bool // a core add-on is installed only where it can run, and uninstalled when it is turned off
	SendAMIType        bool // a managed group is sent an amiType even if the program states no system
	AlwaysTemplate     bool // a managed group has a launch template before any input needs one
	ProxyInKubeconfig  bool

	OutlastFailedLaunch bool // the wait for an Auto Scaling group goes on, as a launch may only have met IAM's delay
	SizeDataDisk        bool // a data disk is sent its size, which EC2 may otherwise take from a snapshot of 1 GiB
	CustomNetworkPods   bool // under custom networking, a node's pod limit leaves out its first interface
	AnyCoreDNSLabel     bool // a Fargate selector may pick CoreDNS by other labels than k8s-app: kube-dns

	PrivateEndpoint bool // the cluster has a private endpoint beside the public one
	Logs            Logs
	// SpecificTagsWin has clusterTags and clusterSecurityGroupTags win over tags even if the program names no set.
	SpecificTagsWin bool

	// NarrowControllers has Cluster Autoscaler find only the groups that ask for it, keeps the load balancer controller
	// from other regions' user pools, and has the termination handler leave a rebalance to Auto Scaling.
	NarrowControllers bool

	SparesAdopted bool // a managed group that another tool made gets no launch template and no tags that it lacks
}

// Logs is the default of the control plane's logs.
type Logs struct {
	Types []string
	// Retention is in days. Zero is for ever, and leaves the log group to EKS.
	Retention int
	// Keep means that the log group outlives the cluster.
	Keep bool
}

// Volume is the default of a node's volumes. A zero field is left to the image.
type Volume struct {
	Type      string
	Encrypted bool
}

// Metadata is the default of the instance metadata service. A zero field is left to EC2.
type Metadata struct {
	Tokens       string
	HopLimit     int
	InstanceTags string
}

// Refresh is the default pace of an instance refresh, in percent of the group.
type Refresh struct{ MinHealthy, MaxHealthy int }

// Classic has the values of pulumi-eks 3.9.1, for the clusters that it made. Package classic has its oddities.
var Classic = Set{Name: "classic", Refresh: Refresh{MinHealthy: 50}, PublicAddresses: true, IsolateNodes: true}

// Secure keeps pods from their node's credentials, encrypts disks, and starts new nodes before it stops old ones.
var Secure = Set{
	Name:           "secure",
	Volume:         Volume{Type: "gp3", Encrypted: true},
	Metadata:       Metadata{Tokens: "required", HopLimit: 1},
	Refresh:        Refresh{MinHealthy: 100, MaxHealthy: 110},
	PrefixModePods: 110,

	KeepVersions: true, ResetDropped: true, KeepNodeRole: true, TagChildren: true,
	PrivateSubnets: true, IPv6Access: true, ResourceController: true, ProxyInKubeconfig: true,
	DetectAccelerators: true, DetectOS: true, TrackCoreAddons: true, SendAMIType: true, AlwaysTemplate: true,
}

// SecureV2 is Secure with what would have rolled its nodes. Tags stay out of instance metadata whatever the account's
// default, since a tag's key with a slash, such as the cluster's own, would fail the launch.
var SecureV2 = func() Set {
	set := Secure
	set.Name, set.Metadata.InstanceTags, set.AcceleratedDisk = "secure-v2", "disabled", 80
	set.OutlastFailedLaunch, set.SizeDataDisk, set.CustomNetworkPods, set.AnyCoreDNSLabel = true, true, true, true
	return set
}()

// SecureV3 is SecureV2 with a safer control plane and narrower controllers. Its nodes are the same, so moving to it
// rolls none.
var SecureV3 = func() Set {
	set := SecureV2
	set.Name, set.PrivateEndpoint, set.NarrowControllers, set.SpecificTagsWin = "secure-v3", true, true, true
	set.Logs = Logs{Types: []string{"audit", "authenticator"}, Retention: 90, Keep: true}
	return set
}()

// Imported is for what another tool made, to which it adds nothing. A group that is new in such a cluster is as in
// any other.
var Imported = func() Set {
	set := SecureV2
	set.Name, set.SparesAdopted, set.NarrowControllers, set.SpecificTagsWin = "imported", true, true, true
	return set
}()

// ForNewClusters is the set that a cluster gets unless its program names another.
var ForNewClusters = SecureV3

// Advice is how a message tells of the way out of an older set.
var Advice = "set defaults: " + ForNewClusters.Name + " on the cluster"

var sets = []Set{Classic, Secure, SecureV2, SecureV3, Imported}

// Named returns the set with a name. A cluster with no birth tag has none, and is classic.
func Named(name string) Set {
	for _, set := range sets {
		if set.Name == name {
			return set
		}
	}
	return Classic
}

// CheckName refuses the name of a set that a later release made. Taking it for another would roll the nodes.
func CheckName(name string) (problems input.Problems) {
	if Named(name).Name != name {
		problems.Refuse(input.Path("defaults"), "the cluster has the defaults %q, which this release of the plugin "+
			"does not know; use the release that deployed it, or a later one", name)
	}
	return problems
}
