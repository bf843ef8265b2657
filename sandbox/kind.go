package sandbox

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Kind is the type token of a resource.
type Kind string

// The resources that the sandbox can make.
const (
	Role                    Kind = "aws:iam/role:Role"
	RolePolicy              Kind = "aws:iam/rolePolicy:RolePolicy"
	RolePolicyAttachment    Kind = "aws:iam/rolePolicyAttachment:RolePolicyAttachment"
	Policy                  Kind = "aws:iam/policy:Policy"
	InstanceProfile         Kind = "aws:iam/instanceProfile:InstanceProfile"
	OpenIDConnectProvider   Kind = "aws:iam/openIdConnectProvider:OpenIdConnectProvider"
	SecurityGroup           Kind = "aws:ec2/securityGroup:SecurityGroup"
	SecurityGroupRule       Kind = "aws:ec2/securityGroupRule:SecurityGroupRule"
	LaunchTemplate          Kind = "aws:ec2/launchTemplate:LaunchTemplate"
	KeyPair                 Kind = "aws:ec2/keyPair:KeyPair"
	PlacementGroup          Kind = "aws:ec2/placementGroup:PlacementGroup"
	RouteTableAssociation   Kind = "aws:ec2/routeTableAssociation:RouteTableAssociation"
	EC2Tag                  Kind = "aws:ec2/tag:Tag"
	AutoScalingGroup        Kind = "aws:autoscaling/group:Group"
	AutoScalingTag          Kind = "aws:autoscaling/tag:Tag"
	LifecycleHook           Kind = "aws:autoscaling/lifecycleHook:LifecycleHook"
	Cluster                 Kind = "aws:eks/cluster:Cluster"
	NodeGroup               Kind = "aws:eks/nodeGroup:NodeGroup"
	Addon                   Kind = "aws:eks/addon:Addon"
	AccessEntry             Kind = "aws:eks/accessEntry:AccessEntry"
	AccessPolicyAssociation Kind = "aws:eks/accessPolicyAssociation:AccessPolicyAssociation"
	FargateProfile          Kind = "aws:eks/fargateProfile:FargateProfile"
	PodIdentityAssociation  Kind = "aws:eks/podIdentityAssociation:PodIdentityAssociation"
	KMSKey                  Kind = "aws:kms/key:Key"
	LogGroup                Kind = "aws:cloudwatch/logGroup:LogGroup"
	IdentityProviderConfig  Kind = "aws:eks/identityProviderConfig:IdentityProviderConfig"
	VPCEndpoint             Kind = "aws:ec2/vpcEndpoint:VpcEndpoint"
	Queue                   Kind = "aws:sqs/queue:Queue"
	QueuePolicy             Kind = "aws:sqs/queuePolicy:QueuePolicy"
	EventRule               Kind = "aws:cloudwatch/eventRule:EventRule"
	EventTarget             Kind = "aws:cloudwatch/eventTarget:EventTarget"
	Namespace               Kind = "kubernetes:core/v1:Namespace"
	HelmRelease             Kind = "kubernetes:helm.sh/v3:Release"
	ConfigMapPatch          Kind = "kubernetes:core/v1:ConfigMapPatch"
	ConfigMap               Kind = "kubernetes:core/v1:ConfigMap"
	StorageClass            Kind = "kubernetes:storage.k8s.io/v1:StorageClass"
	DaemonSetPatch          Kind = "kubernetes:apps/v1:DaemonSetPatch"
)

// The resources with which a program builds its own network and roles.
const (
	VPC                Kind = "aws:ec2/vpc:Vpc"
	VPCRange           Kind = "aws:ec2/vpcIpv4CidrBlockAssociation:VpcIpv4CidrBlockAssociation"
	VPCSubnet          Kind = "aws:ec2/subnet:Subnet"
	InternetGateway    Kind = "aws:ec2/internetGateway:InternetGateway"
	GatewayAttachment  Kind = "aws:ec2/internetGatewayAttachment:InternetGatewayAttachment"
	NATGateway         Kind = "aws:ec2/natGateway:NatGateway"
	RouteTable         Kind = "aws:ec2/routeTable:RouteTable"
	DefaultRouteTable  Kind = "aws:ec2/defaultRouteTable:DefaultRouteTable"
	MainRouteTable     Kind = "aws:ec2/mainRouteTableAssociation:MainRouteTableAssociation"
	Route              Kind = "aws:ec2/route:Route"
	EndpointRouteTable Kind = "aws:ec2/vpcEndpointRouteTableAssociation:VpcEndpointRouteTableAssociation"
	EndpointSubnet     Kind = "aws:ec2/vpcEndpointSubnetAssociation:VpcEndpointSubnetAssociation"
	IngressRule        Kind = "aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule"
	EgressRule         Kind = "aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule"
	PolicyAttachment   Kind = "aws:iam/policyAttachment:PolicyAttachment"
	ExclusivePolicies  Kind = "aws:iam/rolePolicyAttachmentsExclusive:RolePolicyAttachmentsExclusive"
)

// Kinds lists every kind.
func Kinds() []Kind { return slices.Sorted(maps.Keys(behaviours)) }

// Short returns the last part of the token, such as "NodeGroup".
func (k Kind) Short() string { return string(k[strings.LastIndex(string(k), ":")+1:]) }

func (k Kind) pkg() string {
	pkg, _, _ := strings.Cut(string(k), ":")
	return pkg
}

func (k Kind) inKubernetes() bool { return k.pkg() == "kubernetes" }

// usesSDK tells the kinds that the AWS provider writes with Terraform's SDK from those on its newer framework.
func (k Kind) usesSDK() bool {
	onFramework := []Kind{PodIdentityAssociation, IngressRule, EgressRule, ExclusivePolicies}
	return !k.inKubernetes() && !slices.Contains(onFramework, k)
}

// behaviour is how the provider and AWS treat one kind. Paths are those of Object.
type behaviour struct {
	// autoName is the input that gets a generated name when neither it nor its prefix is given.
	autoName string
	// patterns, conflicts and exactlyOne are what the provider checks before it plans.
	patterns   map[string]*regexp.Regexp
	conflicts  [][2]string
	exactlyOne [][]string
	// defaults apply to an absent input whose block is present.
	defaults Object
	// computed lists the lists and nested fields that AWS fills in and that keep their value when dropped. The
	// schema tells which other attributes do.
	computed []string
	// sticky lists the nested fields that keep their value when dropped, and are otherwise left empty. A "*" pairs
	// the items of a list by their index.
	sticky []string
	// sets lists the lists whose order does not count. They may have a "*" too.
	sets []string
	// deleteFirst makes a replacement delete the original first, whatever its name.
	deleteFirst bool
	// rewires means that the kind shapes a VPC, which is worked out anew after each change.
	rewires bool

	// plan refuses or amends a plan.
	plan func(*change) error

	// inV7 amends a copy of all this for pulumi-aws v7.
	inV7 func(*behaviour)

	// id names a new resource.
	id func(*change) string
	// taken is the error code for a second resource with the same id. Without one, the second takes over.
	taken string
	// save checks a creation or an update as AWS does, and completes change.next.
	save func(*change) error
	// await says what a saved resource is still waiting for.
	await func(*change) error
	// remove refuses a deletion, or does what AWS does along with it.
	remove func(*Sandbox, *record) error
}

var behaviours map[Kind]*behaviour

// The table is filled here because behaviours refer to the store, which refers to the table.
func init() {
	behaviours = map[Kind]*behaviour{
		Role: &role, RolePolicy: &rolePolicy, RolePolicyAttachment: &rolePolicyAttachment, Policy: &policy,
		InstanceProfile: &instanceProfile, OpenIDConnectProvider: &openIDConnectProvider,
		SecurityGroup: &securityGroup, SecurityGroupRule: &securityGroupRule, LaunchTemplate: &launchTemplate,
		KeyPair: &keyPair, PlacementGroup: &placementGroup, EC2Tag: &ec2Tag,
		RouteTableAssociation: &routeTableAssociation,
		AutoScalingGroup:      &autoScalingGroup, AutoScalingTag: &autoScalingTag, LifecycleHook: &lifecycleHook,
		Cluster: &cluster, NodeGroup: &nodeGroup, Addon: &addon, AccessEntry: &accessEntry,
		AccessPolicyAssociation: &accessPolicyAssociation, FargateProfile: &fargateProfile,
		PodIdentityAssociation: &podIdentityAssociation, KMSKey: &kmsKey, LogGroup: &logGroup,
		IdentityProviderConfig: &identityProviderConfig, VPCEndpoint: &vpcEndpoint,
		Queue: &queue, QueuePolicy: &queuePolicy, EventRule: &eventRule, EventTarget: &eventTarget,
		VPC: &ownVPC, VPCRange: &vpcRange, VPCSubnet: &ownSubnet, NATGateway: &natGateway,
		InternetGateway: &internetGateway, GatewayAttachment: &gatewayAttachment,
		RouteTable: &routeTable, DefaultRouteTable: &defaultRouteTable, MainRouteTable: &mainTableAssociation,
		Route: &route, IngressRule: &singleRule, EgressRule: &singleRule,
		EndpointRouteTable: endpointMember("routeTableId"), EndpointSubnet: endpointMember("subnetId"),
		PolicyAttachment: &policyAttachment, ExclusivePolicies: &exclusivePolicies, ConfigMapPatch: &configMapPatch,
		Namespace: &kubernetesObject, HelmRelease: &helmRelease,
		ConfigMap: &kubernetesObject, StorageClass: &kubernetesObject, DaemonSetPatch: &daemonSetPatch,
	}
}

// behaviour returns how this provider treats a kind.
func (p Provider) behaviour(kind Kind) *behaviour {
	b := *behaviours[kind]
	if p.isV7() && b.inV7 != nil {
		b.patterns, b.defaults = maps.Clone(b.patterns), maps.Clone(b.defaults)
		b.computed, b.conflicts = slices.Clip(b.computed), slices.Clip(b.conflicts)
		b.inV7(&b)
	}
	return &b
}

// below returns the paths of some fields of a block.
func below(block string, fields ...string) []string {
	for i, field := range fields {
		fields[i] = block + "." + field
	}
	return fields
}

// idFrom names a resource after some of its attributes.
func idFrom(separator string, paths ...string) func(*change) string {
	return func(c *change) string {
		parts := make([]string, len(paths))
		for i, path := range paths {
			parts[i] = c.next.Str(path)
		}
		return strings.Join(parts, separator)
	}
}

// freshID names a resource as EC2 does.
func freshID(prefix string) func(*change) string {
	return func(c *change) string { return prefix + "-" + c.fresh(17) }
}

func matching(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

var anyARN = matching(`arn:aws(-[a-z]+)*:[a-z0-9-]+:[a-z0-9-]*:(aws|\d{12})?:.+`)
