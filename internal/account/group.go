package account

import (
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

// Kind is a way of running pods.
type Kind string

// The kinds of group.
const (
	ManagedGroup Kind = "managed"
	SelfManaged  Kind = "self-managed"
	Fargate      Kind = "Fargate"
	AutoMode     Kind = "Auto Mode"
	// Karpenter stands for any controller that launches instances outside a group.
	Karpenter Kind = "Karpenter"
)

// IsScaled reports whether an Auto Scaling group launches the nodes, from a template that can be read.
func (k Kind) IsScaled() bool { return k == ManagedGroup || k == SelfManaged }

// Group is a set of nodes, in the same terms for every kind.
type Group struct {
	Name string
	Kind Kind
	// Size is the desired number of nodes.
	Size                    int
	Subnets, SecurityGroups Fact[[]string]
	// Associated describes those of the security groups that its VPC does not own. One is absent if it is gone, or if
	// it is another VPC's and has not been associated with this one.
	Associated map[string]Fact[SecurityGroup] `json:",omitempty"`
	// OwnRules means that the nodes are also in a security group of this update's, whose rules let them reach the
	// control plane and the internet.
	OwnRules bool
	// Proxied means that the nodes send their requests through a proxy.
	Proxied bool

	// Profile names the instance profile, if the group has one of its own, and Role is the one in that.
	Profile string
	Role    Fact[Role]
	Entry   Fact[Entry]
	// PodRoles are all those of the cluster's service accounts, for Karpenter's nodes. Where nobody has asked, the
	// rules do without them.
	PodRoles Fact[[]Role]

	// Launch is absent if the launch template, or that version of it, is gone.
	Launch Fact[Launch]
	// Labels and Taints are those that EKS gives a managed group.
	Labels map[string]string
	Taints []string

	// Live is absent if the group's Auto Scaling group is gone, and pending for a group that does not exist yet.
	Live Fact[Live]
}

// Launch is what a group's next instance would be.
type Launch struct {
	Image Fact[Image]
	// Merged means that EKS picks the image, and adds its own bootstrap to the user data.
	Merged bool
	// UserData is decoded. It is absent if the controller that launches the nodes writes it.
	UserData Fact[string]
	Types    []InstanceType
	// PublicAddress is nil where the subnet decides.
	PublicAddress *bool
	// Interfaces is the number of network interfaces at launch, if the template sets any.
	Interfaces int
	NoMetadata bool
	// Devices are those that the template maps, and Keys encrypt the volumes, by what the template calls them.
	Devices []string
	Keys    map[string]Fact[Key]
	// Tags are all that an instance gets.
	Tags Fact[map[string]string]
}

// Image is a machine image. OS and Version are empty if its name does not tell them.
type Image struct {
	boot.Image
	ID, Name, Arch, State string
	// Stock means that AWS or Canonical built it, so that nothing but user data starts kubelet.
	Stock   bool
	Devices []string
}

// InstanceType is one of a group's.
type InstanceType struct {
	Name string
	// Hardware is absent if there is no such type in the region.
	Hardware Fact[Hardware]
	Zones    Fact[[]string]
	// Quota is absent if none is known to count the type, or if its capacity is reserved.
	Quota Fact[Quota]
}

// Hardware describes an instance type.
type Hardware struct {
	Archs []string
	Xen   bool
	VCPUs int
}

// Quota limits the vCPUs that may run at once in a region.
type Quota struct {
	Code, Name string
	VCPUs      int
}

// Live is how a group that exists is doing.
type Live struct {
	// Status and Issues are those that EKS gives it.
	Status string
	Issues []Issue
	// ScalingGroup launches the instances, as the service-linked role Launcher.
	ScalingGroup, Launcher string
	LaunchSuspended        bool
	// LastLaunch is the newest scaling activity, and absent if there has been none.
	LastLaunch Fact[Activity]
	Instances  Fact[[]Instance]
}

// Activity is a launch or a termination by an Auto Scaling group.
type Activity struct {
	Status, Message string
	Started         time.Time
}

// Instance is one that is starting or running.
type Instance struct {
	ID, Type, Image, Subnet, ProfileARN string
	SecurityGroups                      []string
	Tags                                map[string]string
	Launched                            time.Time
	HasPublicAddress                    bool
	// HasPodAddresses means that a CNI has added addresses to its interfaces.
	HasPodAddresses bool
	Impaired        Fact[bool]
	// Console is read only of a few instances that are not Ready.
	Console Fact[string]
	// Node is absent if the instance has not registered.
	Node Fact[Node]
}

// Node is what the Kubernetes API shows of an instance. Message is that of its Ready condition.
type Node struct {
	Name    string
	Ready   bool
	Message string
}
