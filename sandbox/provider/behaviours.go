package provider

import (
	"maps"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/autoscaling"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/eks"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/events"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/iam"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/kms"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/kubernetes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/logs"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Kinds lists every kind.
func Kinds() []kinds.Kind { return slices.Sorted(maps.Keys(Behaviours)) }

// Behaviours has every kind that is modelled.
var Behaviours = map[kinds.Kind]*store.Behaviour{
	kinds.AutoScalingGroup: &autoscaling.Group,
	kinds.AutoScalingTag:   &autoscaling.Tag,
	kinds.LifecycleHook:    &autoscaling.LifecycleHook,

	kinds.SecurityGroup:         &ec2.SecurityGroup,
	kinds.SecurityGroupRule:     &ec2.SecurityGroupRule,
	kinds.LaunchTemplate:        &ec2.LaunchTemplate,
	kinds.KeyPair:               &ec2.KeyPair,
	kinds.PlacementGroup:        &ec2.PlacementGroup,
	kinds.EC2Tag:                &ec2.Tag,
	kinds.RouteTableAssociation: &ec2.RouteTableAssociation,
	kinds.VPCEndpoint:           &ec2.VPCEndpoint,
	kinds.VPC:                   &ec2.VPC,
	kinds.VPCRange:              &ec2.VPCRange,
	kinds.VPCSubnet:             &ec2.Subnet,
	kinds.NATGateway:            &ec2.NATGateway,
	kinds.InternetGateway:       &ec2.InternetGateway,
	kinds.GatewayAttachment:     &ec2.GatewayAttachment,
	kinds.RouteTable:            &ec2.RouteTable,
	kinds.DefaultRouteTable:     &ec2.DefaultRouteTable,
	kinds.MainRouteTable:        &ec2.MainTableAssociation,
	kinds.Route:                 &ec2.Route,
	kinds.IngressRule:           &ec2.SingleRule,
	kinds.GroupAssociation:      &ec2.GroupAssociation,
	kinds.EgressRule:            &ec2.SingleRule,
	kinds.EndpointRouteTable:    ec2.EndpointMember("routeTableId"),
	kinds.EndpointSubnet:        ec2.EndpointMember("subnetId"),
	kinds.NetworkACL:            &ec2.NetworkACL,
	kinds.DefaultNetworkACL:     &ec2.DefaultNetworkACL,
	kinds.NetworkACLRule:        &ec2.NetworkACLRule,
	kinds.NetworkACLAssociation: &ec2.NetworkACLAssociation,
	kinds.DHCPOptions:           &ec2.DHCPOptions,
	kinds.DHCPAssociation:       &ec2.DHCPAssociation,
	kinds.ElasticIP:             &ec2.ElasticIP,
	kinds.DefaultEBSKey:         &ec2.DefaultEBSKey,
	kinds.EBSEncryption:         &ec2.EBSEncryption,

	kinds.Cluster:                 &eks.Cluster,
	kinds.NodeGroup:               &eks.NodeGroup,
	kinds.Addon:                   &eks.Addon,
	kinds.AccessEntry:             &eks.AccessEntry,
	kinds.AccessPolicyAssociation: &eks.AccessPolicyAssociation,
	kinds.FargateProfile:          &eks.FargateProfile,
	kinds.PodIdentityAssociation:  &eks.PodIdentityAssociation,
	kinds.Capability:              &eks.Capability,
	kinds.IdentityProviderConfig:  &eks.IdentityProviderConfig,

	kinds.Queue:       &events.Queue,
	kinds.QueuePolicy: &events.QueuePolicy,
	kinds.EventRule:   &events.EventRule,
	kinds.EventTarget: &events.EventTarget,

	kinds.Role:                  &iam.Role,
	kinds.RolePolicy:            &iam.RolePolicy,
	kinds.RolePolicyAttachment:  &iam.RolePolicyAttachment,
	kinds.Policy:                &iam.Policy,
	kinds.InstanceProfile:       &iam.InstanceProfile,
	kinds.OpenIDConnectProvider: &iam.OpenIDConnectProvider,
	kinds.PolicyAttachment:      &iam.PolicyAttachment,
	kinds.ExclusivePolicies:     &iam.ExclusivePolicies,

	kinds.KMSKey:       &kms.Key,
	kinds.KMSKeyPolicy: &kms.KeyPolicy,
	kinds.KMSAlias:     &kms.Alias,
	kinds.KMSGrant:     &kms.Grant,

	kinds.ConfigMapPatch: &kubernetes.ConfigMapPatch,
	kinds.Namespace:      &kubernetes.Object,
	kinds.HelmRelease:    &kubernetes.HelmRelease,
	kinds.ConfigMap:      &kubernetes.Object,
	kinds.StorageClass:   &kubernetes.Object,
	kinds.DaemonSetPatch: &kubernetes.DaemonSetPatch,

	kinds.LogGroup: &logs.Group,
}

// behaviourOf returns how this provider treats a kind.
func behaviourOf(p store.Provider, kind kinds.Kind) *store.Behaviour {
	b := *Behaviours[kind]
	if p.IsV7() && b.InV7 != nil {
		b.Patterns, b.Defaults = maps.Clone(b.Patterns), maps.Clone(b.Defaults)
		b.Computed, b.Conflicts = slices.Clip(b.Computed), slices.Clip(b.Conflicts)
		b.InV7(&b)
	}
	return &b
}
