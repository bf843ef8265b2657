package sandbox

import (
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/server"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/sts"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// The types of the API. Each is documented where it is declared.
type (
	Call        = store.Call
	Group       = nodes.Group
	GroupKind   = nodes.GroupKind
	Image       = store.Image
	Issue       = store.Issue
	Kind        = kinds.Kind
	Match       = store.Match
	Object      = props.Object
	Op          = store.Op
	Provider    = store.Provider
	Rehearsal   = store.Rehearsal
	RemnantKind = store.RemnantKind
	Resource    = store.Resource
	Row         = access.Row
	Snapshot    = store.Snapshot
	Subnet      = store.Subnet
	Trigger     = kinds.Trigger
	Verdict     = observe.Verdict
)

// The kinds of resource.
const (
	AccessEntry             = kinds.AccessEntry
	AccessPolicyAssociation = kinds.AccessPolicyAssociation
	Addon                   = kinds.Addon
	AutoScalingGroup        = kinds.AutoScalingGroup
	AutoScalingTag          = kinds.AutoScalingTag
	Cluster                 = kinds.Cluster
	ConfigMap               = kinds.ConfigMap
	ConfigMapPatch          = kinds.ConfigMapPatch
	DHCPAssociation         = kinds.DHCPAssociation
	DHCPOptions             = kinds.DHCPOptions
	DaemonSetPatch          = kinds.DaemonSetPatch
	DefaultEBSKey           = kinds.DefaultEBSKey
	DefaultNetworkACL       = kinds.DefaultNetworkACL
	DefaultRouteTable       = kinds.DefaultRouteTable
	EBSEncryption           = kinds.EBSEncryption
	EC2Tag                  = kinds.EC2Tag
	EgressRule              = kinds.EgressRule
	ElasticIP               = kinds.ElasticIP
	EndpointRouteTable      = kinds.EndpointRouteTable
	EndpointSubnet          = kinds.EndpointSubnet
	EventRule               = kinds.EventRule
	EventTarget             = kinds.EventTarget
	ExclusivePolicies       = kinds.ExclusivePolicies
	FargateProfile          = kinds.FargateProfile
	GatewayAttachment       = kinds.GatewayAttachment
	HelmRelease             = kinds.HelmRelease
	Capability              = kinds.Capability
	IdentityProviderConfig  = kinds.IdentityProviderConfig
	IngressRule             = kinds.IngressRule
	InstanceProfile         = kinds.InstanceProfile
	InternetGateway         = kinds.InternetGateway
	KMSAlias                = kinds.KMSAlias
	KMSGrant                = kinds.KMSGrant
	KMSKey                  = kinds.KMSKey
	KMSKeyPolicy            = kinds.KMSKeyPolicy
	KeyPair                 = kinds.KeyPair
	LaunchTemplate          = kinds.LaunchTemplate
	LifecycleHook           = kinds.LifecycleHook
	LogGroup                = kinds.LogGroup
	MainRouteTable          = kinds.MainRouteTable
	NATGateway              = kinds.NATGateway
	Namespace               = kinds.Namespace
	NetworkACL              = kinds.NetworkACL
	NetworkACLAssociation   = kinds.NetworkACLAssociation
	NetworkACLRule          = kinds.NetworkACLRule
	NodeGroup               = kinds.NodeGroup
	OpenIDConnectProvider   = kinds.OpenIDConnectProvider
	PlacementGroup          = kinds.PlacementGroup
	PodIdentityAssociation  = kinds.PodIdentityAssociation
	Policy                  = kinds.Policy
	PolicyAttachment        = kinds.PolicyAttachment
	Queue                   = kinds.Queue
	QueuePolicy             = kinds.QueuePolicy
	Role                    = kinds.Role
	RolePolicy              = kinds.RolePolicy
	RolePolicyAttachment    = kinds.RolePolicyAttachment
	Route                   = kinds.Route
	RouteTable              = kinds.RouteTable
	RouteTableAssociation   = kinds.RouteTableAssociation
	SecurityGroup           = kinds.SecurityGroup
	SecurityGroupRule       = kinds.SecurityGroupRule
	StorageClass            = kinds.StorageClass
	VPC                     = kinds.VPC
	VPCEndpoint             = kinds.VPCEndpoint
	VPCRange                = kinds.VPCRange
	VPCSubnet               = kinds.VPCSubnet
)

// The changes that can force a replacement.
const (
	OnChange   = kinds.OnChange
	OnNewValue = kinds.OnNewValue
	OnRemoval  = kinds.OnRemoval
	OnceSet    = kinds.OnceSet
)

// The operations that are recorded, and that a fault can hit.
const (
	API    = store.API
	Create = store.Create
	Delete = store.Delete
	Lookup = store.Lookup
	Read   = store.Read
	Update = store.Update
	Write  = store.Write
)

// The kinds of group that are judged.
const (
	AutoMode    = nodes.AutoMode
	Fargate     = nodes.Fargate
	Karpenter   = nodes.Karpenter
	Managed     = nodes.Managed
	SelfManaged = nodes.SelfManaged
)

// The kinds of thing that a cluster can leave.
const (
	ClassicBalancer  = store.ClassicBalancer
	LoadBalancer     = store.LoadBalancer
	NetworkInterface = store.NetworkInterface
	Volume           = store.Volume
)

// What an account starts with.
const (
	Account           = store.Account
	CustomVPC         = network.CustomVPC
	DefaultNAT        = network.DefaultNAT
	DefaultVPC        = network.DefaultVPC
	DefaultVersion    = clusters.DefaultVersion
	Key               = sts.Key
	NATAddress        = network.NATAddress
	OtherCNI          = clusters.OtherCNI
	TokenCommand      = server.TokenCommand
	UnsupportedSubnet = network.UnsupportedSubnet
)

// The account's subnets, routes and permission sets.
var (
	DefaultSubnets    = network.DefaultSubnets
	IsolatedSubnets   = network.IsolatedSubnets
	ManualIPSubnets   = network.ManualIPSubnets
	PermissionSets    = assume.PermissionSets
	PrivateRouteTable = network.PrivateRouteTable
	PrivateRoutes     = network.PrivateRoutes
	PrivateSubnets    = network.PrivateSubnets
	PublicRouteTable  = network.PublicRouteTable
	PublicRoutes      = network.PublicRoutes
	PublicSubnets     = network.PublicSubnets
)

// Replacements lists the changes that replace a resource.
var Replacements = kinds.Replacements
