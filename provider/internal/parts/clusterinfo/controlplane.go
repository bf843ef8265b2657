package clusterinfo

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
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

// Region comes from the cluster's ARN.
func (c ControlPlane) Region() input.Value[string] {
	return input.Map(c.ARN, func(text string) string { return arn.Parse(text).Region })
}

// standIn lets a first preview measure a policy before the cluster has a name.
var standIn = policy.Site{Partition: "aws", Region: "us-west-2", Account: "111122223333", Cluster: "cluster"}

// Policy writes a document for the cluster. While that or a source is unknown, V has one of about the same length.
func (c ControlPlane) Policy(write func(policy.Site) []policy.Statement, sources ...input.Source) input.Value[string] {
	site := standIn
	if parsed := arn.Parse(c.ARN.V); c.ARN.Known() && c.Name.Known() {
		site = policy.Site{
			Partition: parsed.Partition, Region: parsed.Region, Account: parsed.AccountID, Cluster: c.Name.V,
		}
	}
	return input.Value[string]{
		V:    policy.Document(write(site)...),
		Meta: input.Join(slices.Concat(sources, []input.Source{c.ARN, c.Name})...),
	}
}
