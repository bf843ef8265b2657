package clusterinfo

import (
	"slices"
	"sync"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Described is a control plane, with what else EKS says of it.
type Described struct {
	ControlPlane
	VpcID     input.Value[string]
	SubnetIDs input.Value[[]string]
	// AutoModeRoleARN comes from a lookup alone.
	AutoModeRoleARN input.Value[string]
	// Birth is the birth tag: absent on a cluster that something else made.
	Birth input.Value[string]
}

// State is the part of an aws:eks/cluster:Cluster's outputs that we read.
type State struct {
	ID       input.Value[string]        `pulumi:"id"`
	ARN      input.Value[string]        `pulumi:"arn"`
	RoleARN  input.Value[string]        `pulumi:"roleArn"`
	Endpoint input.Value[string]        `pulumi:"endpoint"`
	Version  input.Value[input.Version] `pulumi:"version"`
	Tags     tags.Tags                  `pulumi:"tags"`
	CA       struct {
		Data input.Value[string] `pulumi:"data"`
	} `pulumi:"certificateAuthority"`
	Identities input.Value[[]struct {
		OIDCs []struct {
			Issuer string `pulumi:"issuer"`
		} `pulumi:"oidcs"`
	}] `pulumi:"identities"`
	Access struct {
		Mode           input.Value[Mode] `pulumi:"authenticationMode"`
		CreatorIsAdmin input.Value[bool] `pulumi:"bootstrapClusterCreatorAdminPermissions"`
	} `pulumi:"accessConfig"`
	Network struct {
		IPFamily input.Value[string] `pulumi:"ipFamily"`
		IPv4CIDR input.Value[string] `pulumi:"serviceIpv4Cidr"`
		IPv6CIDR input.Value[string] `pulumi:"serviceIpv6Cidr"`
	} `pulumi:"kubernetesNetworkConfig"`
	VPC struct {
		ID              input.Value[string]   `pulumi:"vpcId"`
		SubnetIDs       input.Value[[]string] `pulumi:"subnetIds"`
		SecurityGroup   input.Value[string]   `pulumi:"clusterSecurityGroupId"`
		PublicEndpoint  input.Value[bool]     `pulumi:"endpointPublicAccess"`
		PrivateEndpoint input.Value[bool]     `pulumi:"endpointPrivateAccess"`
		EgressMode      input.Value[string]   `pulumi:"controlPlaneEgressMode"`
	} `pulumi:"vpcConfig"`
	Compute struct {
		Enabled input.Value[bool]   `pulumi:"enabled"`
		RoleARN input.Value[string] `pulumi:"nodeRoleArn"`
	} `pulumi:"computeConfig"`
	Encryption struct {
		Provider struct {
			KeyARN input.Value[string] `pulumi:"keyArn"`
		} `pulumi:"provider"`
	} `pulumi:"encryptionConfig"`
	SelfManagedAddons input.Value[bool] `pulumi:"bootstrapSelfManagedAddons"`
	Remote            RemoteNetworks    `pulumi:"remoteNetworkConfig"`
	// IsNew means that this update has just created the cluster.
	IsNew bool
}

// RemoteNetworks are where a cluster's hybrid nodes and their pods are.
type RemoteNetworks struct {
	Nodes remoteNetwork `pulumi:"remoteNodeNetworks"`
	Pods  remoteNetwork `pulumi:"remotePodNetworks"`
}

type remoteNetwork struct {
	CIDRs input.Value[[]string] `pulumi:"cidrs"`
}

// FindDescribed describes a cluster of this stack from its resource's outputs.
func FindDescribed(s *component.Scope, state State) Described {
	return state.describe(sync.OnceValue(func() Described { return FindRunning(s, state.ID.Expected()) }))
}

// describe asks the running cluster for what a preview leaves unknown although the update does not change it,
// so that an edit to one tag does not show every node rolling.
func (state State) describe(running func() Described) (d Described) {
	d.Name = state.ID.Expected()
	d.SubnetIDs = state.VPC.SubnetIDs.Expected()
	d.AutoMode = state.Compute.Enabled
	d.PublicEndpoint, d.PrivateEndpoint = state.VPC.PublicEndpoint, state.VPC.PrivateEndpoint

	type text = input.Value[string]
	d.ARN = knownOr(state.ARN, func() text { return running().ARN })
	d.Endpoint = knownOr(state.Endpoint, func() text { return running().Endpoint })
	d.CA = knownOr(state.CA.Data, func() text { return running().CA })
	// EKS rotates the CA by itself, which the state learns only from a refresh.
	if !state.IsNew && input.Equal(d.Endpoint, running().Endpoint) && input.NonZero(running().CA).Known() {
		d.CA.V = running().CA.V
	}
	d.Issuer = knownOr(state.issuer(), func() text { return running().Issuer })
	d.Mode = knownOr(state.Access.Mode, func() input.Value[Mode] { return running().Mode })
	d.VpcID = knownOr(state.VPC.ID, func() text { return running().VpcID })
	d.PrimarySecurityGroupID = knownOr(state.VPC.SecurityGroup, func() text { return running().PrimarySecurityGroupID })
	d.IPFamily = knownOr(state.Network.IPFamily, func() text { return running().IPFamily })
	cidr := state.Network.IPv4CIDR
	if d.IPv6() {
		cidr = state.Network.IPv6CIDR
	}
	d.ServiceCIDR = knownOr(cidr, func() text { return running().ServiceCIDR })

	d.Version = state.Version
	if d.Version.Absent() {
		d.Version = running().Version
	}
	d.Birth = input.NonZero(input.Of(state.Tags.V[defaults.BirthTag]))
	if d.Birth.Absent() && (state.Tags.Unknown || d.Name.Unknown) {
		d.Birth = running().Birth
	}
	return d
}

func (state State) issuer() input.Value[string] {
	issuer := first(first(state.Identities.V).OIDCs).Issuer
	return input.NonZero(input.Part(state.Identities, issuer))
}

func knownOr[T any](v input.Value[T], fallback func() input.Value[T]) input.Value[T] {
	if v.Known() {
		return v
	}
	return fallback()
}

// FindRunning describes a cluster as it is now. All of it is unknown if the name is, or if there is no such cluster.
func FindRunning(s *component.Scope, name input.Value[string]) Described {
	return describeFound(lookup.Cluster(s, name).Expected().After(name.Deps...))
}

func describeFound(found input.Value[eks.LookupClusterResult]) Described {
	cluster := found.V
	addresses := first(cluster.KubernetesNetworkConfigs)
	cidr := addresses.ServiceIpv4Cidr
	if addresses.IpFamily == "ipv6" {
		cidr = addresses.ServiceIpv6Cidr
	}
	return Described{
		ControlPlane: ControlPlane{
			Name:                   input.Part(found, cluster.Name),
			ARN:                    input.Part(found, cluster.Arn),
			Endpoint:               input.Part(found, cluster.Endpoint),
			CA:                     input.Part(found, first(cluster.CertificateAuthorities).Data),
			Issuer:                 input.Part(found, first(first(cluster.Identities).Oidcs).Issuer),
			Version:                input.Part(found, input.Version(cluster.Version)),
			Mode:                   input.Part(found, Mode(first(cluster.AccessConfigs).AuthenticationMode)),
			IPFamily:               input.Part(found, addresses.IpFamily),
			ServiceCIDR:            input.Part(found, cidr),
			PrimarySecurityGroupID: input.Part(found, cluster.VpcConfig.ClusterSecurityGroupId),
			PublicEndpoint:         input.Part(found, cluster.VpcConfig.EndpointPublicAccess),
			PrivateEndpoint:        input.Part(found, cluster.VpcConfig.EndpointPrivateAccess),
			AutoMode:               input.Part(found, first(cluster.ComputeConfigs).Enabled),
		},
		AutoModeRoleARN: input.NonZero(input.Part(found, first(cluster.ComputeConfigs).NodeRoleArn)),
		VpcID:           input.Part(found, cluster.VpcConfig.VpcId),
		SubnetIDs:       input.Part(found, slices.Sorted(slices.Values(cluster.VpcConfig.SubnetIds))),
		Birth:           input.NonZero(input.Part(found, cluster.Tags[defaults.BirthTag])),
	}
}

// first unwraps a block that the AWS provider gives as a list.
func first[T any](list []T) (item T) {
	if len(list) > 0 {
		item = list[0]
	}
	return item
}
