package clusterinfo

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Mode is a cluster's authentication mode.
type Mode string

// The modes, in the only order in which a cluster can pass through them.
const (
	ConfigMap Mode = "CONFIG_MAP"
	Mixed     Mode = "API_AND_CONFIG_MAP"
	API       Mode = "API"
)

// Step is the mode's place in that order.
func (m Mode) Step() int { return slices.Index([]Mode{ConfigMap, Mixed, API}, m) }

// ControlPlane describes the EKS cluster itself. Its name is known exactly when the cluster exists.
type ControlPlane struct {
	Name                   input.Value[string]        `pulumi:"name"`
	ARN                    input.Value[string]        `pulumi:"arn"`
	Endpoint               input.Value[string]        `pulumi:"endpoint"`
	CA                     input.Value[string]        `pulumi:"certificateAuthority"`
	Issuer                 input.Value[string]        `pulumi:"issuer"`
	Version                input.Value[input.Version] `pulumi:"version"`
	Mode                   input.Value[Mode]          `pulumi:"authenticationMode"`
	IPFamily               input.Value[string]        `pulumi:"ipFamily"`
	ServiceCIDR            input.Value[string]        `pulumi:"serviceCidr"`
	PrimarySecurityGroupID input.Value[string]        `pulumi:"primarySecurityGroupId"`
	PublicEndpoint         input.Value[bool]          `pulumi:"publicEndpoint"`
	PrivateEndpoint        input.Value[bool]          `pulumi:"privateEndpoint"`
	AutoMode               input.Value[bool]          `pulumi:"autoMode"`
}

// IPv6 reports whether the cluster is known to give pods IPv6 addresses.
func (c ControlPlane) IPv6() bool { return c.IPFamily.V == "ipv6" }

// Region comes from the cluster's ARN, which reads arn:partition:eks:region:account:cluster/name.
func (c ControlPlane) Region() input.Value[string] {
	return input.Map(c.ARN, func(arn string) string {
		_, afterService, _ := strings.Cut(arn, ":eks:")
		region, _, _ := strings.Cut(afterService, ":")
		return region
	})
}

// Described is a control plane, with what else EKS says of it.
type Described struct {
	ControlPlane
	VpcID     input.Value[string]
	SubnetIDs input.Value[[]string]
	// Birth is the birth tag: absent on a cluster that something else made.
	Birth input.Value[string]
}

// State is the part of an aws:eks/cluster:Cluster's outputs that we read.
type State struct {
	ID       input.Value[string]        `pulumi:"id"`
	Name     input.Value[string]        `pulumi:"name"`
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
	} `pulumi:"vpcConfig"`
	Compute struct {
		Enabled input.Value[bool] `pulumi:"enabled"`
	} `pulumi:"computeConfig"`
	Encryption struct {
		Provider struct {
			KeyARN input.Value[string] `pulumi:"keyArn"`
		} `pulumi:"provider"`
	} `pulumi:"encryptionConfig"`
	SelfManagedAddons input.Value[bool] `pulumi:"bootstrapSelfManagedAddons"`
}

// Describe reads a cluster of this stack. A preview of an update may leave outputs unknown that the
// update does not change. Those come from the running cluster, so that an edit to one tag does not show every node rolling.
func (state State) Describe(s *component.Scope) Described {
	network, name := state.Network, state.ID.Expected()
	issuer := input.Value[string]{Meta: state.Identities.Meta}.If(state.Identities.Unknown)
	for _, identity := range state.Identities.V {
		for _, oidc := range identity.OIDCs {
			issuer = input.Derive(func() string { return oidc.Issuer }, state.Identities)
		}
	}
	var live *Described
	running := func() Described {
		if live == nil {
			live = new(describeRunning(s, name))
		}
		return *live
	}
	d := Described{SubnetIDs: state.VPC.SubnetIDs.Expected()}
	d.Name, d.AutoMode = name, state.Compute.Enabled
	d.PublicEndpoint, d.PrivateEndpoint = state.VPC.PublicEndpoint, state.VPC.PrivateEndpoint
	d.ARN = knownOr(state.ARN, func() input.Value[string] { return running().ARN })
	d.Endpoint = knownOr(state.Endpoint, func() input.Value[string] { return running().Endpoint })
	d.CA = knownOr(state.CA.Data, func() input.Value[string] { return running().CA })
	d.Issuer = knownOr(issuer, func() input.Value[string] { return running().Issuer })
	d.Mode = knownOr(state.Access.Mode, func() input.Value[Mode] { return running().Mode })
	d.IPFamily = knownOr(network.IPFamily, func() input.Value[string] { return running().IPFamily })
	d.ServiceCIDR = knownOr(input.First(network.IPv6CIDR.If(d.IPv6()), network.IPv4CIDR.If(!d.IPv6())),
		func() input.Value[string] { return running().ServiceCIDR })
	d.PrimarySecurityGroupID = knownOr(state.VPC.SecurityGroup, func() input.Value[string] { return running().PrimarySecurityGroupID })
	d.VpcID = knownOr(state.VPC.ID, func() input.Value[string] { return running().VpcID })
	if d.Version = state.Version; d.Version.Absent() {
		d.Version = running().Version
	}
	if d.Birth = birthTag(state.Tags.V); d.Birth.Absent() && (state.Tags.Unknown || name.Unknown) {
		d.Birth = running().Birth
	}
	return d
}

func knownOr[T any](v input.Value[T], fallback func() input.Value[T]) input.Value[T] {
	if v.Known() {
		return v
	}
	return fallback()
}

func birthTag(all map[string]string) input.Value[string] {
	return input.NonZero(input.Of(all[defaults.BirthTag]))
}

// describeRunning looks a cluster up. All of it is unknown if the name is, or if there is no such cluster.
func describeRunning(s *component.Scope, name input.Value[string]) Described {
	found := lookup.Cluster(s, name).Expected().After(name.Deps...)
	cluster := found.V
	network, access := first(cluster.KubernetesNetworkConfigs), first(cluster.AccessConfigs)
	text := func(content string) input.Value[string] {
		return input.Map(found, func(eks.LookupClusterResult) string { return content })
	}
	cidr := network.ServiceIpv4Cidr
	if network.IpFamily == "ipv6" {
		cidr = network.ServiceIpv6Cidr
	}
	return Described{
		ControlPlane: ControlPlane{
			Name: text(cluster.Name), ARN: text(cluster.Arn), Endpoint: text(cluster.Endpoint),
			CA: text(first(cluster.CertificateAuthorities).Data), Issuer: text(first(first(cluster.Identities).Oidcs).Issuer),
			IPFamily: text(network.IpFamily), ServiceCIDR: text(cidr), PrimarySecurityGroupID: text(cluster.VpcConfig.ClusterSecurityGroupId),
			Version:         input.Derive(func() input.Version { return input.Version(cluster.Version) }, found),
			Mode:            input.Derive(func() Mode { return Mode(access.AuthenticationMode) }, found),
			PublicEndpoint:  input.Derive(func() bool { return cluster.VpcConfig.EndpointPublicAccess }, found),
			PrivateEndpoint: input.Derive(func() bool { return cluster.VpcConfig.EndpointPrivateAccess }, found),
			AutoMode:        input.Derive(func() bool { return first(cluster.ComputeConfigs).Enabled }, found),
		},
		VpcID:     text(cluster.VpcConfig.VpcId),
		SubnetIDs: input.Derive(func() []string { return slices.Sorted(slices.Values(cluster.VpcConfig.SubnetIds)) }, found),
		Birth:     input.NonZero(text(cluster.Tags[defaults.BirthTag])),
	}
}

// Running describes the cluster of that name as it is now.
func Running(s *component.Scope, name input.Value[string]) ControlPlane {
	return describeRunning(s, name).ControlPlane
}

// first unwraps a data source's block, which is always a list.
func first[T any](list []T) (item T) {
	if len(list) > 0 {
		item = list[0]
	}
	return item
}
