package state

import (
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// The names and the shapes here are the stored format. fields_test.go pins them.

// The intent of every component.
var (
	// AWSVersion is the major version of pulumi-aws that its resources are on.
	AWSVersion = intent[Text]("awsVersion")
	// Defaults names its set, if its cluster is no Cluster of its stack.
	Defaults = intent[Text]("defaults")
	// DefaultsIfUntagged stands in for the birth tag of such a cluster, until Defaults is stored.
	DefaultsIfUntagged = intent[Text]("defaultsIfUntagged")
	// FoundCluster is the cluster that it found by its name.
	FoundCluster = intent[Location]("foundCluster")
	// Principal is the service as a role's trust policy spells it, where we would spell it otherwise.
	Principal = intent[Text]("principal")
	// takenOver means that it ran before it had a State, although it has no outputs.
	takenOver = intent[bool]("takenOver")
	// adopted means that another tool made it, or one of its children, and that the input adopt brought that in.
	adopted = intent[bool]("adopted")
	// Failures lists the ARNs of a child's failed creations. Their number is in its replacement trigger.
	Failures = intent[input.Value[[]string]]("failures")
)

// The intent of a Cluster.
var (
	// Birth is the set of defaults that it was created with, or "pulumi-eks".
	Birth             = intent[Text]("birth")
	Features          = intent[ClusterFeatures]("features")
	StartedInAutoMode = intent[Text]("startedInAutoMode")
	AutoModeRole      = intent[Choice]("autoModeRole")
	EncryptionKey     = intent[Choice]("encryptionKey")
	// LogGroup says whether the log group was created or imported, and what ends the name of its resource.
	LogGroup = intent[Choice]("logGroup")
	// FirstName is the name that it made up for its first cluster.
	FirstName = intent[Text]("firstName")
	// VPCBlocks are the VPC's main blocks, IPv4 and then IPv6, as the rules that admit them by default have them.
	VPCBlocks = intent[input.Value[[]string]]("vpcBlocks")
	// AdoptedEntries are the keys of accessEntries that the program had when it switched from pulumi-eks.
	AdoptedEntries = intent[input.Value[[]string]]("adoptedEntries")
	// OtherSecurityGroups are those that an adopted control plane came with, and that no input names.
	OtherSecurityGroups = intent[input.Value[[]string]]("otherSecurityGroups")
	// HadProvider means that it has had a Kubernetes provider.
	HadProvider = intent[bool]("hadKubernetesProvider")
	// CoreDNSReadyAt is the endpoint of the cluster on which that add-on has been ready.
	CoreDNSReadyAt = intent[Text]("coreDnsReadyAt")
	// CoreDNSTakeover says how far an upgrade has got in making an add-on of EKS's own copy.
	CoreDNSTakeover = intent[Text]("coreDnsTakeover")
)

// The intent of add-ons.
var (
	AddonVersion = intent[Choice]("addonVersion")
	AddonRefresh = intent[Text]("addonRefresh")
	// Installed means that a Cluster has installed a core add-on.
	Installed = intent[bool]("installed")
	// Configured means that EKS has taken a configuration for the add-on.
	Configured = intent[bool]("configured")
	// AdoptedConfiguration is a digest of the one that it was adopted with, for as long as the program states that.
	AdoptedConfiguration = intent[Text]("adoptedConfiguration")
	// Configuring means that the program gives the add-on a configuration, which EKS may yet refuse.
	Configuring = intent[bool]("configuring")
)

// The intent of a PodIdentity.
var (
	// NarrowPreset means that the preset was chosen under defaults.Set.NarrowControllers.
	NarrowPreset = intent[bool]("narrowPreset")
	// SessionPolicy means that its association has had one.
	SessionPolicy = intent[bool]("sessionPolicy")
)

// The intent of groups.
var (
	Image        = intent[Choice]("image")
	ImageRefresh = intent[Text]("imageRefresh")
	// ClusterImageRefresh is the imageRefresh of its Cluster.
	ClusterImageRefresh = intent[Text]("clusterImageRefresh")
	PinnedRelease       = intent[Text]("releaseVersion")
	Subnets             = intent[SubnetChoice]("subnets")
	// Options are those that it has had, and whose old value the AWS provider keeps when none is sent.
	Options  = intent[input.Value[[]string]]("options")
	Template = intent[TemplateInUse]("launchTemplate")
	// GivenTemplate is what one version of the program's own template holds. Only the latest can be looked up.
	GivenTemplate = intent[Choice]("givenTemplate")
	Profile       = intent[ProfileRole]("instanceProfile")
	// GivenProfile is the instance profile that it was given, and the role that this had.
	GivenProfile = intent[RoleInProfile]("givenProfile")
	// Swaps are the roles that have left its instances' profile, and that those may still hold.
	Swaps = intent[[]Swap]("swaps")
	// PassingRoles names those that only failed updates have put in its own profile.
	PassingRoles = intent[input.Value[[]string]]("passingRoles")
	// NodeRoles names the roles whose nodes it lets into the cluster.
	NodeRoles = intent[input.Value[[]string]]("nodeRoles")
	// SecurityGroup is the ID of the one that it has made for its nodes.
	SecurityGroup = intent[Text]("securityGroup")
	// OwnRules means that its security group has rules, which nodes outside the one that EKS makes need.
	OwnRules = intent[bool]("ownRules")
	// RestartedRolls counts the rolls that the AWS provider failed to start, and that a new template version did.
	RestartedRolls = intent[int]("restartedRolls")
)

// Outcomes.
var (
	// InCluster is where a component's add-ons, entries and associations are.
	InCluster = outcome[ClusterOf]("cluster")
	// Working has a digest for each add-on and Auto Scaling group that has been seen to work.
	Working = outcome[input.Value[[]string]]("working")
	// Entry is an access entry that the component needed.
	Entry   = outcome[EntryOf]("entry")
	Granted = outcome[Grant]("granted")
	// Account is the service account that a PodIdentity has associated.
	Account = outcome[Text]("serviceAccount")
	// ShortSyncPeriod means that a cluster's horizontal pod autoscaler runs more often than by default.
	ShortSyncPeriod = outcome[bool]("shortSyncPeriod")
	// Login is a digest of a cluster's identityProvider, or of how users sign in to its Argo CD.
	Login          = outcome[Text]("identityProvider")
	Protected      = outcome[bool]("deletionProtection")
	AddonNamespace = outcome[Text]("namespace")
	// Privileged means that the CNI's DaemonSet has a patch that makes it so.
	Privileged = outcome[bool]("privileged")
	Bounds     = outcome[GroupBounds]("bounds")
	Running    = outcome[RunningImage]("running")
	// ImageParameter is the path in SSM that the next preview will need.
	ImageParameter = outcome[Text]("imageParameter")
	// DevicePlugin names the one that a preview has said the group needs.
	DevicePlugin = outcome[Text]("devicePlugin")
	// AdmitsByDefault means that the private endpoint lets in clients whom the program does not list.
	AdmitsByDefault = outcome[bool]("admitsByDefault")
	// FormerRoles names the node roles that it stopped asking for. Their deletion may yet have failed.
	FormerRoles = outcome[input.Value[[]string]]("formerRoles")
	// Causes has a digest of each thing whose change disturbs its nodes.
	Causes = outcome[map[string]Text]("causes")
	// NodesJoined names the launch whose nodes were seen to join.
	NodesJoined = outcome[Choice]("nodesJoined")
)

// Location says where a cluster is, and what begins the names of the resources that components share in it.
type Location struct {
	Account Text `pulumi:"account"`
	Region  Text `pulumi:"region"`
	Prefix  Text `pulumi:"prefix"`
}

// ClusterOf is the EKS cluster that a component is in.
type ClusterOf struct {
	ARN Text `pulumi:"arn"`
	// Protector is the URN of its Cluster, if that has deletion protection.
	Protector Text `pulumi:"protector"`
}

// ClusterFeatures are what a cluster may once have had, and must keep or reset when the program stops asking for it.
type ClusterFeatures struct {
	// Name is a name that the program chose.
	Name bool `pulumi:"name"`
	// Turning Auto Mode off takes three explicit falses, and EKS needs its roles and policies to clean up after it.
	AutoMode     bool `pulumi:"autoMode"`
	AutoModeRole bool `pulumi:"autoModeRole"`
	// NodeRole is the default group's role, which other groups may have inherited.
	NodeRole bool `pulumi:"nodeRole"`
	// Deleting the key would destroy the cluster's secrets, and deleting the log group its audit trail.
	EncryptionKey      bool `pulumi:"encryptionKey"`
	LogGroup           bool `pulumi:"logGroup"`
	UpgradePolicy      bool `pulumi:"upgradePolicy"`
	ZonalShift         bool `pulumi:"zonalShift"`
	APIMode            bool `pulumi:"apiMode"`
	DeletionProtection bool `pulumi:"deletionProtection"`
	ScalingTier        bool `pulumi:"scalingTier"`
	RemoteNetworks     bool `pulumi:"remoteNetworks"`
	PublicAccessCIDRs  bool `pulumi:"publicAccessCidrs"`
	LogKey             bool `pulumi:"logKey"`
	RoutedEgress       bool `pulumi:"routedEgress"`
	// These are settings of Kubernetes's own components.
	EventTTL   bool `pulumi:"eventTtl"`
	NodePorts  bool `pulumi:"nodePorts"`
	Scoring    bool `pulumi:"scoring"`
	SyncPeriod bool `pulumi:"syncPeriod"`
	PodGC      bool `pulumi:"podGc"`
}

// With adds other features.
func (f ClusterFeatures) With(others ClusterFeatures) ClusterFeatures {
	return input.Read[ClusterFeatures](property.New(merge(input.Write(f).AsMap(), input.Write(others).AsMap())))
}

// SubnetChoice has the subnets of a group or a profile that does not list its own.
type SubnetChoice struct {
	From   input.Value[[]string] `pulumi:"from"`
	Chosen input.Value[[]string] `pulumi:"chosen"`
	// Whole means that they were not narrowed to the private ones.
	Whole bool `pulumi:"whole"`
}

// TemplateInUse describes a launch template of ours.
type TemplateInUse struct {
	ID Text `pulumi:"id"`
	// Version is the one that the group uses. Any later one launches the same but for its tags. Digest stands for
	// that as the AWS provider reports it, and Asked as it was sent.
	Version input.Value[int] `pulumi:"version"`
	Latest  input.Value[int] `pulumi:"latest"`
	Digest  Text             `pulumi:"digest"`
	Asked   Text             `pulumi:"asked"`
	// Options are those of the group's Options that the template has really had.
	Options input.Value[[]string] `pulumi:"options"`
}

// ProfileRole is the role in an instance profile of ours, and that profile's replacement trigger.
type ProfileRole struct {
	Name    Text `pulumi:"name"`
	ID      Text `pulumi:"id"`
	Trigger Text `pulumi:"trigger"`
	Path    Text `pulumi:"path"`
}

// RoleInProfile has the names of both.
type RoleInProfile struct {
	Profile Text `pulumi:"profile"`
	Role    Text `pulumi:"role"`
}

// Swap is a role that has left an instance profile.
type Swap struct {
	Role    Text `pulumi:"role"`
	Profile Text `pulumi:"profile"`
	// Instances had the profile at the time. They are absent until AWS could be asked.
	Instances input.Value[[]string] `pulumi:"instances"`
	// Until is when they will all have the new role, in RFC 3339.
	Until Text `pulumi:"until"`
}

// EntryOf describes an access entry.
type EntryOf struct {
	// Key has the names of its cluster and its stack, its principal, and how the cluster was known.
	Key  Text `pulumi:"key"`
	Type Text `pulumi:"type"`
	// RoleID is the unique ID of its role.
	RoleID Text `pulumi:"roleId"`
	// Foreign means that it is not this stack's.
	Foreign bool `pulumi:"foreign"`
}

// Grant is what an Access gave a principal. Its policies are ARNs.
type Grant struct {
	Principal       Text                  `pulumi:"principal"`
	Username        Text                  `pulumi:"username"`
	Policies        input.Value[[]string] `pulumi:"policies"`
	Namespaces      input.Value[[]string] `pulumi:"namespaces"`
	ClusterPolicies input.Value[[]string] `pulumi:"clusterPolicies"`
}

// GroupBounds are the least and the most nodes that a managed group may have.
type GroupBounds struct {
	Min input.Value[int] `pulumi:"min"`
	Max input.Value[int] `pulumi:"max"`
}

// RunningImage is what a group was found to boot. Its key stands for all that the answer depends on.
type RunningImage struct {
	Key     Text `pulumi:"key"`
	ID      Text `pulumi:"id,verbatim"`
	Release Text `pulumi:"release,verbatim"`
}

// SharedIntent is the content of a State that several components share.
type SharedIntent struct {
	// Ours names the entry or the add-on that the stack made. A lookup cannot tell who did.
	Ours         Text   `pulumi:"ours"`
	AddonVersion Choice `pulumi:"addonVersion"`
	AWSVersion   Text   `pulumi:"awsVersion"`
}
