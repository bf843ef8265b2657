// Package kinds names the resources that the sandbox can make, and says which changes replace them.
package kinds

import (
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
	Capability              Kind = "aws:eks/capability:Capability"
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
	GroupAssociation   Kind = "aws:vpc/securityGroupVpcAssociation:SecurityGroupVpcAssociation"
	PolicyAttachment   Kind = "aws:iam/policyAttachment:PolicyAttachment"
	ExclusivePolicies  Kind = "aws:iam/rolePolicyAttachmentsExclusive:RolePolicyAttachmentsExclusive"
)

// The resources that can keep nodes from launching, or from reaching what they need.
const (
	DefaultNetworkACL     Kind = "aws:ec2/defaultNetworkAcl:DefaultNetworkAcl"
	NetworkACL            Kind = "aws:ec2/networkAcl:NetworkAcl"
	NetworkACLRule        Kind = "aws:ec2/networkAclRule:NetworkAclRule"
	NetworkACLAssociation Kind = "aws:ec2/networkAclAssociation:NetworkAclAssociation"
	DHCPOptions           Kind = "aws:ec2/vpcDhcpOptions:VpcDhcpOptions"
	DHCPAssociation       Kind = "aws:ec2/vpcDhcpOptionsAssociation:VpcDhcpOptionsAssociation"
	ElasticIP             Kind = "aws:ec2/eip:Eip"
	KMSAlias              Kind = "aws:kms/alias:Alias"
	KMSGrant              Kind = "aws:kms/grant:Grant"
	KMSKeyPolicy          Kind = "aws:kms/keyPolicy:KeyPolicy"
	DefaultEBSKey         Kind = "aws:ebs/defaultKmsKey:DefaultKmsKey"
	EBSEncryption         Kind = "aws:ebs/encryptionByDefault:EncryptionByDefault"
)

// Short returns the last part of the token, such as "NodeGroup".
func (k Kind) Short() string { return string(k[strings.LastIndex(string(k), ":")+1:]) }

func (k Kind) Pkg() string {
	pkg, _, _ := strings.Cut(string(k), ":")
	return pkg
}

func (k Kind) InKubernetes() bool { return k.Pkg() == "kubernetes" }

// UsesSDK tells the kinds that the AWS provider writes with Terraform's SDK from those on its newer framework.
func (k Kind) UsesSDK() bool {
	onFramework := []Kind{
		PodIdentityAssociation, Capability, IngressRule, EgressRule, GroupAssociation, ExclusivePolicies,
	}
	return !k.InKubernetes() && !slices.Contains(onFramework, k)
}
